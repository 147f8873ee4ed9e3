package activity

import (
	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

// addChoices numbers the answers, all on one line if they fit.
func (c *Card) addChoices(choices []string, style cells.Style) {
	c.choices = choices
	if len(content.ChoiceLines(choices, c.width)) == 1 {
		c.addLine(cardLine{spans: choiceSpans(numbered(choices), style, content.ChoiceGap)})
		return
	}
	for i, choice := range numbered(choices) {
		for _, line := range cells.Wrap(choice, c.width) {
			c.addLine(cardLine{text: line, style: style, choice: i + 1})
		}
	}
}

// addChoiceRows starts each answer on a row of its own.
func (c *Card) addChoiceRows(choices []string, style cells.Style) {
	for i, choice := range numbered(choices) {
		for _, row := range wrapLabel(choice, c.width, len(choice)) {
			c.addLine(cardLine{text: row, style: style, choice: i + 1})
		}
	}
}

// addShortChoices cuts each answer to one line, so that a low window has them all.
func (c *Card) addShortChoices(choices []string, style cells.Style) {
	for i, choice := range numbered(choices) {
		c.addLine(cardLine{text: choice, style: style, choice: i + 1})
	}
}

func choiceSpans(labels []string, style cells.Style, gap int) []span {
	spans := make([]span, len(labels))
	for i, label := range labels {
		spans[i] = span{text: label, style: style, gap: gap, choice: i + 1}
	}
	return spans
}

// markChoice notes where a text is about to be drawn, if it shows a choice. A click there is then an answer.
func markChoice(s view.Surface, row cells.Rect, text string, choice int) {
	if choice > 0 {
		row.W = min(row.W, cells.Width(text))
		s.Buffers.Choices = append(s.Buffers.Choices, host.ChoiceArea{Rect: row, Choice: choice})
	}
}
