package content

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"fixstep/internal/words"
	"fixstep/world"
)

// document is a file being read. It keeps the first mistake, so that readers
// can go straight on and look once at the end.
type document struct {
	file   string
	source string
	err    error
}

// table reads typed values out of one TOML table.
type table struct {
	*document
	node *node
}

// formatVersion is the newest version of scenes, presets and lessons that this build reads.
const formatVersion = 1

func openDocument(file, text string) (table, error) {
	root, err := parseTOML(file, text)
	if err != nil {
		return table{}, err
	}
	t := table{&document{file: file, source: text}, root}
	if version := t.number("version", formatVersion); version != formatVersion {
		t.fail("version", "version %g is not one that this fixstep reads; allowed: %d", version, formatVersion)
	}
	return t, t.err
}

func (t table) has(key string) bool { return t.node.fields[key] != nil }

// line returns the line of a key, or of the table if the key is missing.
func (t table) line(key string) int {
	if field := t.node.fields[key]; field != nil {
		return field.line
	}
	return t.node.line
}

func (t table) fail(key, format string, arguments ...any) {
	t.report(t.line(key), fmt.Errorf(format, arguments...))
}

// report keeps an error, if it is one and the first.
func (d *document) report(line int, err error) {
	if d.err == nil && err != nil {
		d.err = &Error{d.file, line, err.Error()}
	}
}

// only refuses any key but these.
func (t table) only(keys string) {
	allowed := strings.Fields(keys)
	for _, key := range t.node.keys {
		if !slices.Contains(allowed, key) {
			t.report(t.line(key), words.Unknown("key", key, allowed))
		}
	}
}

func (t table) require(what string, keys ...string) {
	for _, key := range keys {
		if !t.has(key) {
			t.fail(key, "%s needs %s", what, words.Quote(key))
		}
	}
}

func (n *node) String() string {
	switch n.kind {
	case unstable.Table:
		return "a table"
	case unstable.Array:
		return "a list of " + words.Count(len(n.items), "value")
	default:
		return words.Quote(n.text)
	}
}

func (t table) refuse(key string, found *node, allowed string) {
	t.report(found.line, fmt.Errorf("%s: found %v; allowed: %s", key, found, allowed))
}

func (n *node) isScalar() bool { return n.kind != unstable.Table && n.kind != unstable.Array }

func (t table) text(key, otherwise string) string {
	field := t.node.fields[key]
	if field == nil {
		return otherwise
	}
	if !field.isScalar() {
		t.refuse(key, field, "text in quotes")
	}
	return field.text
}

// words reads text that will be shown, on one line and free of control codes.
func (t table) words(key string) string {
	return words.OneLine(t.text(key, ""))
}

func (t table) choice(key, otherwise string, allowed ...string) string {
	value := words.Key(t.text(key, otherwise))
	if value != otherwise && !slices.Contains(allowed, value) {
		t.report(t.line(key), words.Unknown(key, t.text(key, ""), allowed))
		return otherwise
	}
	return value
}

func (t table) flag(key string) bool {
	return slices.Contains([]string{"true", "on", "yes"}, t.choice(key, "false", "true", "false", "on", "off", "yes", "no"))
}

func (t table) toNumber(key string, n *node) float64 {
	text := strings.TrimSpace(strings.ReplaceAll(words.Narrow(n.text), "_", ""))
	if whole, decimals, found := strings.Cut(text, ","); found {
		if len(decimals) == 3 && strings.Trim(whole, "-0") != "" {
			t.refuse(key, n, "a number with no doubt about its comma: "+whole+decimals+" or "+whole+"."+decimals)
		}
		text = whole + "." + decimals
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		t.refuse(key, n, "a finite number")
		return 0
	}
	return number
}

func (t table) number(key string, otherwise float64) float64 {
	if field := t.node.fields[key]; field != nil {
		return t.toNumber(key, field)
	}
	return otherwise
}

func (t table) whole(key string, otherwise, low, high int) int {
	number := t.number(key, float64(otherwise))
	if t.has(key) && (number != math.Trunc(number) || number < float64(low) || number > float64(high)) {
		t.refuse(key, t.node.fields[key], fmt.Sprintf("a whole number from %d to %d", low, high))
		return otherwise
	}
	return int(number)
}

// toNumbers reads a list shaped like form, as in "[x, y]".
func (t table) toNumbers(key string, n *node, form string) []float64 {
	numbers := make([]float64, strings.Count(form, ",")+1)
	if n == nil {
		return numbers
	}
	if len(n.items) != len(numbers) {
		t.refuse(key, n, form)
		return numbers
	}
	for i, item := range n.items {
		numbers[i] = t.toNumber(key, item)
	}
	return numbers
}

func (t table) toVec(key string, n *node) world.Vec {
	numbers := t.toNumbers(key, n, "[x, y]")
	return world.Vec{X: numbers[0], Y: numbers[1]}
}

func (t table) vec(key string) world.Vec { return t.toVec(key, t.node.fields[key]) }

// list returns a key's items. A lone value counts as a list of one.
func (t table) list(key string) []*node {
	switch field := t.node.fields[key]; {
	case field == nil:
		return nil
	case field.kind == unstable.Array:
		return field.items
	default:
		return []*node{field}
	}
}

func (t table) vecs(key string) []world.Vec {
	vecs := []world.Vec{}
	for _, item := range t.list(key) {
		vecs = append(vecs, t.toVec(key, item))
	}
	return vecs
}

func (t table) texts(key string) []string {
	var texts []string
	for _, item := range t.list(key) {
		if !item.isScalar() {
			t.refuse(key, item, "text in quotes")
		}
		texts = append(texts, item.text)
	}
	return texts
}

func (t table) tables(key string) []table {
	var tables []table
	for _, item := range t.list(key) {
		if item.kind != unstable.Table {
			t.refuse(key, item, "a table, headed [["+key+"]]")
			continue
		}
		tables = append(tables, table{t.document, item})
	}
	return tables
}

// child returns a table that may be given once. If it is missing, it is empty.
func (t table) child(key string) table {
	tables := t.tables(key)
	if len(tables) == 0 {
		return table{t.document, newTable(t.node.line)}
	}
	if len(tables) > 1 {
		tables[1].fail("", "%s is given twice", words.Quote(key))
	}
	return tables[0]
}
