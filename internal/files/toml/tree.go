package toml

import "fixstep/internal/words"

type kind int

const (
	textKind   kind = iota // also true, false and dates
	numberKind             // written with no quotes
	listKind               // also a series of [[tables]]
	tableKind              // also an { inline = "table" }
)

// node is a TOML value that remembers its line. Decoding into structs would
// forget the lines, and most mistakes show only after decoding.
type node struct {
	kind   kind
	line   int
	text   string           // of a text or number
	items  []*node          // of a list
	keys   []string         // of a table, in the file's order and as words.Key spells them
	fields map[string]*node // of a table
}

func newTable(line int) *node {
	return &node{kind: tableKind, line: line, fields: map[string]*node{}}
}

func newList(line int) *node {
	return &node{kind: listKind, line: line}
}

func (n *node) set(key string, value *node) {
	n.keys = append(n.keys, key)
	n.fields[key] = value
}

// String describes a value for a message.
func (n *node) String() string {
	switch n.kind {
	case tableKind:
		return "a table"
	case listKind:
		return "a list of " + words.Count(len(n.items), "value")
	default:
		return words.Quote(n.text)
	}
}
