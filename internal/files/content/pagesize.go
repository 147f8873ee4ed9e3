package content

import (
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/words"
)

// The room for a page at 80x24. One that has a run leaves some for its picture.
const (
	mostRowsAlone    = 20 // all but the header, a class's badge, the lesson's title and the footer
	mostRowsOfWords  = 12
	mostRowsWithCode = 16
	textColumns      = 78
	codeColumns      = textColumns - CodeMargin
)

func (c *pageCheck) codeWidth() {
	for i, block := range c.page.Code {
		for number, line := range block {
			if width := cells.Width(line.String()); width > codeColumns {
				c.fail(c.page.blockLines[i], "line %d of this code, %s, is %d columns wide; allowed: up to %d",
					number+1, words.Quote(strings.TrimSpace(line.String())), width, codeColumns)
			}
		}
	}
}

func (c *pageCheck) height(summaries []lab.Summary) {
	page := c.page
	if len(page.Code) == 0 && !page.WordsOnly {
		if rows := page.estimatedRows(); rows > mostRowsOfWords {
			c.fail(page.Line, "its words take %d rows at 80 columns; allowed: up to %d", rows, mostRowsOfWords)
		}
		return
	}
	wordRows, when := page.rowsAroundCode(summaries)
	codeRows := page.Code.Rows(textColumns)
	mostRows := mostRowsWithCode
	if page.WordsOnly {
		mostRows = mostRowsAlone
	}
	switch rows := wordRows + codeRows; {
	case rows <= mostRows:
	case codeRows == 0:
		c.fail(page.Line, "its words take %d rows at 80 columns; allowed: up to %d", rows, mostRows)
	default:
		c.fail(page.Line, "it takes %d rows at 80 columns, %d of code and %d of words %s; allowed: up to %d%s",
			rows, codeRows, wordRows, when, mostRows, page.Code.sideBySideHint())
	}
}

func (c Code) sideBySideHint() string {
	if len(c) < mostBlocks || c.FitsSideBySide(textColumns) {
		return ""
	}
	excess := c[0].Width() + CodeGap + c[1].Width() - textColumns
	return "; with " + words.Count(excess, "column") + " less, its two blocks would fit side by side"
}

// estimatedRows returns the height of a page with no code: before the answer or after it, whichever is greater.
// Stored lessons were accepted by this very rule, so it must never count more.
func (p *Page) estimatedRows() int {
	const (
		mostFigureRows = 2
		verdictRows    = 1
	)
	if p.Question == "" {
		return rowsOf(p.Text+" "+p.Reveal) + min(len(p.Expects), mostFigureRows)
	}
	asking := rowsOf(p.Text) + rowsOf(p.Question) + len(p.Choices)
	revealing := verdictRows + rowsOf(p.Reveal) + mostFigureRows
	return max(asking, revealing)
}

// rowsAroundCode returns the most rows that the screen needs for a page's words, and when it needs them.
func (p *Page) rowsAroundCode(summaries []lab.Summary) (rows int, when string) {
	conclusion := 0
	for _, guess := range p.Guesses() {
		conclusion = max(conclusion, rowsOf(strings.TrimSpace(p.Verdict(guess)+" "+p.Reveal)))
	}
	conclusion += rowsOf(p.Measurements(summaries))
	switch {
	case p.Question == "" && p.WordsOnly:
		return rowsOf(p.Text) + conclusion, "around it"
	case p.Question == "":
		return rowsOf(p.Text) + conclusion, "once it is measured"
	}

	asking := rowsOf(p.Text) + rowsOf(p.Question) + len(ChoiceLines(p.Choices, textColumns))
	answered := rowsOf(p.Question) + conclusion // the page's text is hidden once there is an answer
	if answered > asking {
		return answered, "after the answer"
	}
	return asking, "before the answer"
}

func rowsOf(text string) int { return len(cells.Wrap(text, textColumns)) }
