package activity

import (
	"fmt"
	"math"
	"strings"

	"fixstep/internal/cells"
	"fixstep/ui/internal/view"
)

// The columns of a histogram's row: label, caption, bar and figures.
const (
	labelGap     = 2
	captionWidth = len("before ")
	shortestBar  = 18 // of the longest bar, where labels are long
	longestBar   = 60
	figuresWidth = len(" 100% (400)")
)

// histogram has a bar beside each choice. Once a question has been asked again, it has two.
type histogram struct {
	labels []string
	rounds [][]int // one or two; each has the votes for each choice
	theme  *view.Theme
}

// spacing is how freely a histogram uses rows.
type spacing struct {
	blankRows bool // between choices
	labelRows int  // a longer label is cut
}

// spacings go from the easiest to read to the lowest.
var spacings = []spacing{
	{blankRows: true, labelRows: math.MaxInt},
	{labelRows: math.MaxInt},
	{labelRows: 2},
	{labelRows: 1},
}

// voteBar is one round's votes for one choice.
type voteBar struct {
	left, length int
	glyph        rune
	style        cells.Style
	figures      string
}

// addHistogram adds the last two rounds, as freely spaced as the window allows.
func (c *Card) addHistogram(labels []string, context *Context) {
	rounds := context.Votes.Rounds
	if last := len(rounds) - 1; last > 0 && !hasVotes(rounds[last]) { // an empty last round was a slip of the finger
		rounds = rounds[:last]
	}
	h := histogram{labels: labels, rounds: rounds[max(len(rounds)-2, 0):], theme: context.Theme}
	c.histogram = &h
	var lines []cardLine
	for _, spacing := range spacings {
		lines = h.lines(c.width, spacing)
		if c.Height+len(lines) <= context.MostRows {
			break
		}
	}
	for _, line := range lines {
		c.addLine(line)
	}
}

func (h *histogram) lines(width int, spacing spacing) []cardLine {
	labelWidth := h.labelWidth(width)
	barLeft := labelWidth + labelGap + h.captionWidth()
	barWidth := min(width-barLeft-figuresWidth, longestBar)

	var lines []cardLine
	for choice, label := range h.labels {
		if choice > 0 && spacing.blankRows {
			lines = append(lines, cardLine{})
		}
		labelRows := wrapLabel(label, labelWidth, max(spacing.labelRows, len(h.rounds)))
		group := make([]cardLine, max(len(labelRows), len(h.rounds)))
		for row := range group {
			text := ""
			if row < len(labelRows) {
				text = labelRows[row]
			}
			gap := labelWidth + labelGap - cells.Width(text)
			group[row].spans = []span{{text: text, style: h.theme.Plain(), gap: gap}}
		}
		for round := range h.rounds {
			group[round].spans = append(group[round].spans, span{text: h.caption(round), style: h.theme.Quiet()})
			group[round].bar = h.bar(round, choice, barWidth, spacing)
			group[round].bar.left = barLeft
		}
		lines = append(lines, group...)
	}
	return lines
}

// labelWidth is no more than the labels need, so that the bars stand right beside them.
func (h *histogram) labelWidth(width int) int {
	widest := 0
	for _, label := range h.labels {
		widest = max(widest, cells.Width(label))
	}
	room := width - labelGap - h.captionWidth() - shortestBar - figuresWidth
	return min(widest, max(room, width/3))
}

// wrapLabel indents the rows after the first, so that the choice's number stands out.
func wrapLabel(label string, width, mostRows int) []string {
	const indent = "   "
	rows := cells.Wrap(label, width)
	if len(rows) <= 1 {
		return rows
	}
	rest := strings.TrimSpace(strings.TrimPrefix(label, rows[0]))
	rows = rows[:1]
	for _, row := range cells.Wrap(rest, width-len(indent)) {
		rows = append(rows, indent+row)
	}
	if len(rows) > mostRows {
		last := mostRows - 1
		rows[last] = cells.Fit(rows[last]+" "+strings.TrimSpace(rows[last+1])+" …", width)
		rows = rows[:mostRows]
	}
	return rows
}

func (h *histogram) captionWidth() int {
	if len(h.rounds) < 2 {
		return 0
	}
	return captionWidth
}

func (h *histogram) caption(round int) string {
	switch {
	case len(h.rounds) < 2:
		return ""
	case round == 0:
		return "before"
	}
	return "after"
}

func (h *histogram) bar(round, choice, width int, spacing spacing) *voteBar {
	votes, share := h.rounds[round][choice], h.share(round, choice)
	bar := &voteBar{
		glyph:   '█',
		style:   h.theme.Plain(), // a colour would read as a lane's
		figures: h.figures(round, choice),
	}
	if votes > 0 {
		bar.length = max(int(math.Round(share/h.greatestShare()*float64(width))), 1)
	}
	if !spacing.blankRows || len(h.rounds) > 1 {
		bar.glyph = '▄' // half a row high, so that bars on neighbouring rows stay apart
	}
	if isEarlier := round < len(h.rounds)-1; isEarlier {
		bar.style = h.theme.Quiet()
	}
	return bar
}

func (h *histogram) figures(round, choice int) string {
	return fmt.Sprintf("%.0f%% (%d)", 100*h.share(round, choice), h.rounds[round][choice])
}

// share is of the round's own votes, since fewer may vote the second time.
func (h *histogram) share(round, choice int) float64 {
	total := 0
	for _, votes := range h.rounds[round] {
		total += votes
	}
	return float64(h.rounds[round][choice]) / float64(max(total, 1))
}

func (h *histogram) greatestShare() float64 {
	greatest := 0.0
	for round := range h.rounds {
		for choice := range h.labels {
			greatest = max(greatest, h.share(round, choice))
		}
	}
	return greatest
}

func (b *voteBar) draw(s view.Surface, row cells.Rect) {
	row = row.Inset(b.left, 0)
	for x := range min(b.length, row.W) {
		s.Put(row.X+x, row.Y, b.glyph, b.style)
	}
	if b.length > 0 {
		row = row.Inset(b.length+1, 0)
	}
	s.Fitted(row, b.figures, s.Theme.Plain())
}
