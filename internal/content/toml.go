package content

import (
	"errors"
	"regexp"
	"sort"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"fixstep/internal/words"
)

// node is a TOML value that remembers its line. Decoding into structs would
// forget the lines, and most mistakes show only after decoding.
type node struct {
	kind   unstable.Kind // Table for inline tables too, and Array for [[tables]]
	line   int
	text   string
	items  []*node
	keys   []string // in the file's order, as words.Key spells them
	fields map[string]*node
}

func newTable(line int) *node {
	return &node{kind: unstable.Table, line: line, fields: map[string]*node{}}
}

func (n *node) set(key string, value *node) *node {
	n.keys, n.fields[key] = append(n.keys, key), value
	return value
}

const deepestNesting = 20

// treeBuilder turns the parser's expressions into nodes.
type treeBuilder struct {
	file       string
	lineStarts []int
	err        error
}

func parseTOML(file, text string) (*node, error) {
	text = forgive(text)
	b := treeBuilder{file: file, lineStarts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' {
			b.lineStarts = append(b.lineStarts, i+1)
		}
	}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	root := newTable(1)
	for current := root; b.err == nil && parser.NextExpression(); {
		switch expression := parser.Expression(); expression.Kind {
		case unstable.KeyValue:
			b.assign(current, expression, 0)
		case unstable.Table, unstable.ArrayTable:
			current = b.header(root, expression)
		default:
		}
	}
	if parser.Error() != nil {
		return nil, syntaxError(file, text)
	}
	return root, b.err
}

func (b *treeBuilder) lineOf(n *unstable.Node, otherwise int) int {
	if n.Raw.Length == 0 {
		return otherwise
	}
	return sort.SearchInts(b.lineStarts, int(n.Raw.Offset)+1)
}

func (b *treeBuilder) fail(line int, problem string) *node {
	if b.err == nil {
		b.err = &Error{b.file, line, problem}
	}
	return newTable(line)
}

// descend follows a dotted key, and returns the table that its last part belongs to.
func (b *treeBuilder) descend(table *node, expression *unstable.Node) (parent *node, key string, line int) {
	for parts := expression.Key(); parts.Next(); {
		key, line = words.Key(string(parts.Node().Data)), b.lineOf(parts.Node(), table.line)
		if parts.IsLast() {
			break
		}
		child := table.fields[key]
		switch {
		case child == nil:
			child = table.set(key, newTable(line))
		case child.kind == unstable.Array && len(child.items) > 0:
			child = child.items[len(child.items)-1]
		}
		if table = child; table.kind != unstable.Table {
			table = b.fail(line, words.Quote(key)+" is a value, and cannot also be a table")
		}
	}
	return table, key, line
}

func (b *treeBuilder) header(root *node, expression *unstable.Node) *node {
	parent, key, line := b.descend(root, expression)
	existing := parent.fields[key]
	switch {
	case existing == nil && expression.Kind == unstable.Table:
		return parent.set(key, newTable(line))
	case existing == nil:
		existing = parent.set(key, &node{kind: unstable.Array, line: line})
	case expression.Kind == unstable.Table || existing.kind != unstable.Array:
		return b.fail(line, words.Quote(key)+" is given twice; for several of a kind, head each with [["+key+"]]")
	}
	existing.items = append(existing.items, newTable(line))
	return existing.items[len(existing.items)-1]
}

func (b *treeBuilder) assign(table *node, expression *unstable.Node, depth int) {
	parent, key, line := b.descend(table, expression)
	if parent.fields[key] != nil {
		b.fail(line, words.Quote(key)+" is given twice")
	}
	parent.set(key, b.value(expression.Value(), line, depth))
}

func (b *treeBuilder) value(n *unstable.Node, line, depth int) *node {
	if depth > deepestNesting {
		return b.fail(line, "the lists and tables are nested too deeply")
	}
	switch n.Kind {
	case unstable.InlineTable:
		table := newTable(b.lineOf(n, line))
		for children := n.Children(); children.Next(); {
			b.assign(table, children.Node(), depth+1)
		}
		return table
	case unstable.Array:
		array := &node{kind: unstable.Array, line: line}
		for children := n.Children(); children.Next(); {
			array.items = append(array.items, b.value(children.Node(), b.lineOf(children.Node(), line), depth+1))
		}
		return array
	default:
		return &node{kind: n.Kind, line: line, text: string(n.Data)}
	}
}

var (
	simpleLine   = regexp.MustCompile(`^([\s\x{a0}]*[\w-]+[\s\x{a0}]*=[\s\x{a0}]*)([^#"']*?)([\s\x{a0}]*(?:#.*)?)$`)
	bareValue    = regexp.MustCompile(`^(?:[\pL][\pL\d-]*|[\d.][\d.,/]*[\s\x{a0}]*[a-zA-Zµ]{0,3}|[\d.]+[a-zµ]*\.\.[\d.]+[a-zµ]+|-?\d*[.,]\d+)$`)
	properNumber = regexp.MustCompile(`^(?:-?\d+(?:\.\d+)?|true|false|inf|nan)$`)
	curlyQuoted  = regexp.MustCompile(`^[“„‘](.*)[”“’]$`)
)

var lookAlikes = strings.NewReplacer("\u00a0", " ", "−", "-")

// forgive mends what people type and word processors do, where the meaning is
// plain: a word or a number with a unit left unquoted, curly quotes, and spaces
// that do not break. The number of lines stays the same.
func forgive(text string) string {
	lines, inText := strings.Split(text, "\n"), false
	for i, line := range lines {
		if strings.Count(line, `"""`)%2+strings.Count(line, `'''`)%2 > 0 {
			inText = !inText
		}
		parts := simpleLine.FindStringSubmatch(line)
		if inText || parts == nil {
			continue
		}
		value := parts[2]
		if quoted := curlyQuoted.FindStringSubmatch(value); quoted != nil {
			value = "'" + quoted[1] + "'"
		} else if bareValue.MatchString(value) && !properNumber.MatchString(value) {
			value = "'" + value + "'"
		}
		lines[i] = lookAlikes.Replace(parts[1] + value + parts[3])
	}
	return strings.Join(lines, "\n")
}

// syntaxError has the decoder find the place, which the bare parser does not give.
func syntaxError(file, text string) error {
	err := toml.Unmarshal([]byte(text), &struct{}{})
	decodeError, placed := errors.AsType[*toml.DecodeError](err)
	if !placed {
		return &Error{file, 1, "this is not valid TOML"}
	}
	line, _ := decodeError.Position()
	found := strings.Split(text, "\n")[min(max(line, 1)-1, strings.Count(text, "\n"))]
	return &Error{file, line, "this is not valid TOML: " + words.Shorten(strings.TrimPrefix(err.Error(), "toml: "), 100) +
		", in " + words.Quote(strings.TrimSpace(found))}
}
