// Package toml reads TOML as people type it, and gives each mistake its line.
//
// Reading a value never returns an error. The file keeps its first mistake and
// hands back a harmless value, so a reader can go straight on and ask Err at the end.
package toml

import (
	"fmt"
	"slices"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// document is what the tables of one file share.
type document struct {
	file   string
	source string
	err    error
}

// Table reads typed values out of one table of a file.
type Table struct {
	document *document
	node     *node
}

// Parse returns the top table of a file.
func Parse(file, text string) (Table, error) {
	text, err := withoutStrayBytes(file, text)
	if err != nil {
		return Table{}, err
	}
	root, err := parseTree(file, forgive(text))
	if err != nil {
		return Table{}, err
	}
	return Table{document: &document{file: file, source: text}, node: root}, nil
}

// File returns the name of the table's file.
func (t Table) File() string { return t.document.file }

// Source returns the whole text of the table's file, as it was written.
func (t Table) Source() string { return t.document.source }

// Err returns the first mistake found in any table of the file.
func (t Table) Err() error { return t.document.err }

// Keys returns the table's keys, in the file's order.
func (t Table) Keys() []string { return t.node.keys }

// Has reports whether a key is given.
func (t Table) Has(key string) bool { return t.node.fields[key] != nil }

// FirstLine returns the line on which the table starts.
func (t Table) FirstLine() int { return t.node.line }

// Line returns the line of a key, or of the table if the key is missing.
func (t Table) Line(key string) int {
	if field := t.node.fields[key]; field != nil {
		return field.line
	}
	return t.FirstLine()
}

// ItemLine returns the line of one item of a key's list.
func (t Table) ItemLine(key string, index int) int { return t.items(key)[index].line }

// Report notes an error as a mistake on a line. It ignores nil.
func (t Table) Report(line int, err error) {
	if err != nil {
		t.ReportPlaced(&text.Error{File: t.File(), Line: line, Problem: err.Error()})
	}
}

// ReportPlaced notes a mistake that has its place already, which may be in another file.
func (t Table) ReportPlaced(mistake *text.Error) {
	if t.document.err == nil {
		t.document.err = mistake
	}
}

// Fail notes a mistake on the line of a key.
func (t Table) Fail(key, format string, arguments ...any) {
	t.Report(t.Line(key), fmt.Errorf(format, arguments...))
}

// Refuse notes that the value of a key, which must be given, is not one of those allowed.
func (t Table) Refuse(key, allowed string) {
	t.refuseNode(key, t.node.fields[key], allowed)
}

func (t Table) refuseNode(key string, found *node, allowed string) {
	t.Report(found.line, fmt.Errorf("%s: found %v; allowed: %s", key, found, allowed))
}

// Only refuses any key but these.
func (t Table) Only(allowed ...string) {
	for _, key := range t.Keys() {
		if t.Err() == nil && !slices.Contains(allowed, key) {
			t.Report(t.Line(key), words.Unknown("key", key, allowed))
		}
	}
}

// Require refuses a table that lacks any of these keys. what names the table, as in "a wall".
func (t Table) Require(what string, keys ...string) {
	for _, key := range keys {
		if !t.Has(key) {
			t.Fail(key, "%s needs %s", what, words.Quote(key))
		}
	}
}

// Tables returns the tables under a key.
func (t Table) Tables(key string) []Table {
	var tables []Table
	for _, item := range t.items(key) {
		if item.kind != tableKind {
			t.refuseNode(key, item, "a table, headed [["+key+"]]")
			continue
		}
		tables = append(tables, Table{document: t.document, node: item})
	}
	return tables
}

// Child returns a table that may be given once. If it is missing, it is empty.
func (t Table) Child(key string) Table {
	tables := t.Tables(key)
	if len(tables) == 0 {
		return Table{document: t.document, node: newTable(t.FirstLine())}
	}
	if len(tables) > 1 {
		t.Report(tables[1].FirstLine(), fmt.Errorf("%s is given twice", words.Quote(key)))
	}
	return tables[0]
}

// items returns a key's list. A lone value counts as a list of one.
func (t Table) items(key string) []*node {
	field := t.node.fields[key]
	switch {
	case field == nil:
		return nil
	case field.kind == listKind:
		return field.items
	default:
		return []*node{field}
	}
}
