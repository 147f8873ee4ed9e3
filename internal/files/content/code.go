package content

import (
	"errors"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/files/toml"
	"fixstep/internal/words"
)

// The columns around code on screen.
const (
	CodeMargin = 2 // before each line, for the rule that sets it apart
	CodeGap    = 2 // between two blocks that stand side by side
)

const (
	mostBlocks = 2
	tabWidth   = 4
)

// Code is the lines that a page is about: no block, one, or two to be compared.
type Code []CodeBlock

// CodeBlock is some lines that belong together.
type CodeBlock []CodeLine

// CodeLine is one line as it was written, cut where its comment starts.
type CodeLine struct{ Statement, Comment string }

func (l CodeLine) String() string { return l.Statement + l.Comment }

// Width returns the columns that a block takes on screen, with its margin.
func (b CodeBlock) Width() int {
	widest := 0
	for _, line := range b {
		widest = max(widest, cells.Width(line.String()))
	}
	return CodeMargin + widest
}

// FitsSideBySide reports whether there are two blocks, and a width has room for both.
func (c Code) FitsSideBySide(width int) bool {
	return len(c) == mostBlocks && c[0].Width()+CodeGap+c[1].Width() <= width
}

// Rows returns the code's height at a width. An empty row parts two blocks that are one under the other.
func (c Code) Rows(width int) int {
	switch {
	case len(c) == 0:
		return 0
	case len(c) == 1:
		return len(c[0])
	case c.FitsSideBySide(width):
		return max(len(c[0]), len(c[1]))
	}
	return len(c[0]) + 1 + len(c[1])
}

func (p *Page) readCode(t toml.Table) {
	texts := t.Texts("code")
	if len(texts) == 0 || len(texts) > mostBlocks {
		t.Refuse("code", "a text, or a list of two texts")
		return
	}
	for i, text := range texts {
		block := parseBlock(text)
		line := t.ItemLine("code", i)
		if len(block) == 0 {
			t.Report(line, errEmptyCode)
		}
		p.Code = append(p.Code, block)
		p.blockLines = append(p.blockLines, line)
	}
}

var errEmptyCode = errors.New("code: this text is empty; write some lines in it, or leave it out")

// parseBlock takes a text apart into lines that are safe to show.
func parseBlock(text string) CodeBlock {
	var lines []string
	for line := range strings.Lines(text) {
		harmless := words.Plain(expandTabs(line))
		lines = append(lines, strings.TrimRight(harmless, " "))
	}
	marker := commentMarker(lines)

	var block CodeBlock
	for _, line := range lines {
		start := commentStart(line, marker)
		block = append(block, CodeLine{Statement: line[:start], Comment: line[start:]})
	}
	return block.withoutEmptyEnds()
}

func (b CodeBlock) withoutEmptyEnds() CodeBlock {
	for len(b) > 0 && b[0].String() == "" {
		b = b[1:]
	}
	for len(b) > 0 && b[len(b)-1].String() == "" {
		b = b[:len(b)-1]
	}
	return b
}

// expandTabs fills each tab with spaces up to the next stop, so that what was aligned stays aligned.
func expandTabs(line string) string {
	var expanded strings.Builder
	column := 0
	pieces := strings.Split(line, "\t")
	for _, piece := range pieces[:len(pieces)-1] {
		column += cells.Width(piece)
		spaces := tabWidth - column%tabWidth
		expanded.WriteString(piece + strings.Repeat(" ", spaces))
		column += spaces
	}
	return expanded.String() + pieces[len(pieces)-1]
}
