package activity

import (
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/ui/internal/view"
)

// codeCell is one block's share of a row of the card.
type codeCell struct {
	line        content.CodeLine
	left, width int
}

// addCode puts two blocks side by side if they fit, and otherwise one under the other.
func (c *Card) addCode(code content.Code) {
	c.code = code
	if code.FitsSideBySide(c.width) {
		c.addSideBySide(code[0], code[1])
		return
	}
	width := 0
	for _, block := range code {
		width = max(width, block.Width()+mostPadding)
	}
	for i, block := range code {
		if i > 0 {
			c.addLine(cardLine{})
		}
		for row := range block {
			c.addLine(cardLine{code: []codeCell{cellOf(block, row, 0, width)}})
		}
	}
}

// mostPadding is the background that a block gets after its longest line, if there is room.
const mostPadding = 2

func (c *Card) addSideBySide(first, second content.CodeBlock) {
	spare := c.width - first.Width() - content.CodeGap - second.Width()
	padding := min(spare/2, mostPadding)
	firstWidth := first.Width() + padding
	for row := range max(len(first), len(second)) {
		c.addLine(cardLine{code: []codeCell{
			cellOf(first, row, 0, firstWidth),
			cellOf(second, row, firstWidth+content.CodeGap, second.Width()+padding),
		}})
	}
}

// cellOf gives an empty line past a block's end, so that two blocks end level.
func cellOf(block content.CodeBlock, row, left, width int) codeCell {
	cell := codeCell{left: left, width: width}
	if row < len(block) {
		cell.line = block[row]
	}
	return cell
}

// draw rests nothing on colour: a rule sets code apart from the words, and only a comment is not bold.
func (cell codeCell) draw(s view.Surface, row cells.Rect) {
	t := s.Theme
	statementStyle := cells.Style{Ink: t.Ink, Paper: t.Bar, Bold: true}
	commentStyle := cells.Style{Ink: t.Cool(), Paper: t.Bar}

	area := row.Inset(cell.left, 0)
	area.W = min(area.W, cell.width)
	s.Fill(area, commentStyle)
	s.Put(area.X, area.Y, '│', commentStyle)
	area = area.Inset(content.CodeMargin, 0)

	shown := cells.Fit(cell.line.String(), area.W)
	statement, comment := shown, ""
	if rest, isWhole := strings.CutPrefix(shown, cell.line.Statement); isWhole {
		statement, comment = cell.line.Statement, rest
	}
	area = s.Text(area, statement, statementStyle)
	s.Text(area, comment, commentStyle)
}
