package toml

// This is the one file that uses go-toml's unstable parser, whose interface may change in any release.

import (
	"errors"
	"fmt"
	"sort"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

const deepestNesting = 20

// treeBuilder turns the parser's expressions into nodes. It keeps the first mistake.
type treeBuilder struct {
	file       string
	lineStarts []int // offsets into the text
	err        error
}

func parseTree(file, text string) (*node, error) {
	builder := treeBuilder{file: file, lineStarts: lineStarts(text)}
	var parser unstable.Parser
	parser.Reset([]byte(text))

	root := newTable(1)
	current := root
	for builder.err == nil && parser.NextExpression() {
		expression := parser.Expression()
		switch expression.Kind {
		case unstable.KeyValue:
			builder.assign(current, expression, 0)
		case unstable.Table, unstable.ArrayTable:
			current = builder.openHeader(root, expression)
		default:
		}
	}
	if parser.Error() != nil {
		return nil, syntaxError(file, text)
	}
	return root, builder.err
}

func lineStarts(text string) []int {
	starts := []int{0}
	for i := range len(text) {
		if text[i] == '\n' {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// lineOf returns the line of something parsed, or otherwise if the parser kept no place for it.
func (b *treeBuilder) lineOf(parsed *unstable.Node, otherwise int) int {
	if parsed.Raw.Length == 0 {
		return otherwise
	}
	return sort.SearchInts(b.lineStarts, int(parsed.Raw.Offset)+1)
}

// fail keeps a mistake, and returns an empty table for the caller to carry on with.
func (b *treeBuilder) fail(line int, problem string) *node {
	if b.err == nil {
		b.err = &text.Error{File: b.file, Line: line, Problem: problem}
	}
	return newTable(line)
}

// followKey follows a dotted key such as page.expect, and returns its last part and the table that it belongs in.
func (b *treeBuilder) followKey(table *node, expression *unstable.Node) (parent *node, key string, line int) {
	parts := expression.Key()
	for parts.Next() {
		key = words.Key(string(parts.Node().Data))
		line = b.lineOf(parts.Node(), table.line)
		if !parts.IsLast() {
			table = b.innerTable(table, key, line)
		}
	}
	return table, key, line
}

// innerTable returns the table under a key, and makes one if there is none. Of several, it returns the last.
func (b *treeBuilder) innerTable(table *node, key string, line int) *node {
	inner := table.fields[key]
	switch {
	case inner == nil:
		inner = newTable(line)
		table.set(key, inner)
	case len(inner.items) > 0:
		inner = inner.items[len(inner.items)-1]
	}
	if inner.kind != tableKind {
		return b.fail(line, words.Quote(key)+" is a value, and cannot also be a table")
	}
	return inner
}

// openHeader returns the new table that a [header] or a [[header]] starts.
func (b *treeBuilder) openHeader(root *node, expression *unstable.Node) *node {
	parent, key, line := b.followKey(root, expression)
	oneOfSeveral := expression.Kind == unstable.ArrayTable
	existing := parent.fields[key]
	if existing != nil && (!oneOfSeveral || existing.kind != listKind) {
		return b.fail(line, words.Quote(key)+" is given twice; for several of a kind, head each with [["+key+"]]")
	}

	table := newTable(line)
	if !oneOfSeveral {
		parent.set(key, table)
		return table
	}
	if existing == nil {
		parent.set(key, newList(line))
	}
	list := parent.fields[key]
	list.items = append(list.items, table)
	return table
}

func (b *treeBuilder) assign(table *node, expression *unstable.Node, depth int) {
	parent, key, line := b.followKey(table, expression)
	if parent.fields[key] != nil {
		b.fail(line, words.Quote(key)+" is given twice")
	}
	parent.set(key, b.value(expression.Value(), line, depth))
}

func (b *treeBuilder) value(parsed *unstable.Node, line, depth int) *node {
	if depth > deepestNesting {
		return b.fail(line, "the lists and tables are nested too deeply")
	}
	children := parsed.Children()
	switch parsed.Kind {
	case unstable.InlineTable:
		table := newTable(b.lineOf(parsed, line))
		for children.Next() {
			b.assign(table, children.Node(), depth+1)
		}
		return table
	case unstable.Array:
		list := newList(line)
		for children.Next() {
			item := children.Node()
			list.items = append(list.items, b.value(item, b.lineOf(item, line), depth+1))
		}
		return list
	case unstable.Integer, unstable.Float:
		return &node{kind: numberKind, line: line, text: string(parsed.Data)}
	default:
		return &node{kind: textKind, line: line, text: string(parsed.Data)}
	}
}

// syntaxError has the decoder find the place, which the bare parser does not give.
func syntaxError(file, source string) error {
	err := toml.Unmarshal([]byte(source), &struct{}{})
	decodeError, placed := errors.AsType[*toml.DecodeError](err)
	if !placed {
		return &text.Error{File: file, Line: 1, Problem: "this is not valid TOML"}
	}
	line, _ := decodeError.Position()
	lines := strings.Split(source, "\n")
	index := min(max(line, 1), len(lines)) - 1
	found := strings.TrimSpace(lines[index])
	cause := words.Shorten(strings.TrimPrefix(err.Error(), "toml: "), 100)
	problem := fmt.Sprintf("this is not valid TOML: %s, in %s", cause, words.Quote(found))
	return &text.Error{File: file, Line: line, Problem: problem}
}
