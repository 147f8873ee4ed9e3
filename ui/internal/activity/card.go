package activity

import (
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/ui/internal/view"
)

// Card is an activity's heading and lines.
type Card struct {
	// Height counts the heading. It may be more than the lines need, to hold the lanes still.
	Height int
	// Least is the rows without which a question or its votes cannot be read. The picture gives way to them.
	Least int

	title, corner string
	lines         []cardLine
	width         int

	// What some of the lines were made from, for Text.
	choices   []string
	code      content.Code
	histogram *histogram
}

type cardLine struct {
	spans []span // start the line
	lead  string // in bold, before the text
	text  string
	style cells.Style
	bar   *voteBar   // beside the spans
	code  []codeCell // if there are any, they are the whole line

	choice int // the one that the text is part of, from 1; or 0
}

// span is a few words in a style of their own.
type span struct {
	text   string
	style  cells.Style
	gap    int // columns after it
	choice int // the one that it shows, from 1; or 0
}

func (c *Card) addLine(line cardLine) {
	c.lines = append(c.lines, line)
	c.Height = max(c.Height, 1+len(c.lines))
}

func (c *Card) add(text string, style cells.Style) {
	for _, line := range cells.Wrap(text, c.width) {
		c.addLine(cardLine{text: line, style: style})
	}
}

// addWithLead adds a paragraph whose first words stand out.
func (c *Card) addWithLead(lead, rest string, t *view.Theme) {
	paragraph := strings.TrimSpace(lead + " " + rest)
	for _, line := range cells.Wrap(paragraph, c.width) {
		inLead := min(len(lead), len(line))
		lead = strings.TrimLeft(lead[inLead:], " ")
		c.addLine(cardLine{lead: line[:inLead], text: line[inLead:], style: t.Plain()})
	}
}

// Draw fills an area with the card. Trouble, if there is any, takes the heading's place unless a row is free.
func (c *Card) Draw(s view.Surface, area cells.Rect, trouble string) {
	t := s.Theme
	heading := area.TakeTop(1)
	s.Fill(heading, t.OnBar(t.Plain()))
	lines := c.lines
	switch {
	case trouble == "":
		c.drawHeading(s, heading)
	case len(lines) < area.H:
		c.drawHeading(s, heading)
		s.Fitted(area.TakeBottom(1).Inset(1, 1), trouble, t.Alarmed())
	default:
		s.Fitted(heading.Inset(1, 1), trouble, t.OnBar(t.Alarmed()))
	}
	// If the window is too low, the end matters most: it has the question.
	for _, line := range lines[max(len(lines)-area.H, 0):] {
		line.draw(s, area.TakeTop(1).Inset(1, 1))
	}
}

// DrawAlone fills a small window with the card. The heading is the first to make room.
func (c *Card) DrawAlone(s view.Surface, area cells.Rect) {
	if len(c.lines) < area.H {
		c.Draw(s, area, "")
		return
	}
	for _, line := range c.lines[:area.H] {
		line.draw(s, area.TakeTop(1).Inset(1, 1))
	}
}

func (c *Card) drawHeading(s view.Surface, row cells.Rect) {
	t := s.Theme
	rest := s.TextRight(row.Inset(1, 1), c.corner, t.OnBar(t.Plain()))
	s.Text(rest, cells.Fit(c.title, rest.W-1), t.OnBar(t.Strong()))
}

func (l cardLine) draw(s view.Surface, row cells.Rect) {
	if l.bar != nil {
		l.bar.draw(s, row)
	}
	for _, cell := range l.code {
		cell.draw(s, row)
	}
	for _, span := range l.spans {
		markChoice(s, row, span.text, span.choice)
		row = s.Text(row, span.text, span.style).Inset(span.gap, 0)
	}
	if l.lead != "" {
		row = s.Text(row, l.lead, s.Theme.Strong())
	}
	markChoice(s, row, l.text, l.choice)
	s.Fitted(row, l.text, l.style)
}
