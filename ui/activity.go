package ui

import (
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/content"
)

// An activity leads the user through something: a lesson, a mystery or a blind
// test. It speaks through a card under the lanes.
type activity interface {
	card(c *screen, width int) card
	// choices returns how many answers the open question has, or 0 if none is open.
	choices(s *Session) int
	answer(s *Session, choice int)
	proceed(s *Session)
	afterFrame(s *Session)
	secrecy() secrecy
}

// secrecy is what an activity keeps from the user.
type secrecy struct{ settings, rates, figures bool }

func (s *Session) secret() bool { return s.activity != nil && s.activity.secrecy().settings }

func (s *Session) choices() int {
	if s.following() {
		choices, _ := s.config.Leader.Ballot()
		return choices
	}
	if s.activity != nil {
		return s.activity.choices(s)
	}
	return 0
}

func (s *Session) answer(choice int) {
	switch {
	case choice >= s.choices():
	case s.following():
		s.config.Leader.Vote(choice)
	default:
		s.activity.answer(s, choice)
	}
}

func (s *Session) begin(next activity) {
	s.ask(nil)
	s.activity, s.menu, s.prompt, s.clock.paused, s.panels.chosen = next, nil, nil, false, ""
}

func (s *Session) leaveActivity() {
	secret := s.secret()
	if s.begin(nil); secret {
		s.arrange(content.Arrangement{})
	}
}

// card is an activity's heading and lines.
type card struct {
	title, corner string
	lines         []cardLine
	height        int // with the heading; it may be more than the lines need, to hold the lanes still
	width         int
}

type cardLine struct {
	text  string
	style cells.Style
	bar   float64 // a share to draw at the right, if there is a count
	count string
}

func (k *card) add(text string, style cells.Style) {
	for _, line := range cells.Wrap(text, k.width) {
		k.lines = append(k.lines, cardLine{text: line, style: style})
	}
	k.height = max(k.height, 1+len(k.lines))
}

// addChoices numbers the answers, all on one line if they fit.
func (k *card) addChoices(choices []string, style cells.Style) {
	numbered, line := make([]string, len(choices)), ""
	for i, choice := range choices {
		numbered[i] = strconv.Itoa(i+1) + ") " + choice
		line += numbered[i] + "    "
	}
	if cells.Width(line)-4 <= k.width {
		numbered = []string{line[:len(line)-4]}
	}
	for _, text := range numbered {
		k.add(text, style)
	}
}

func (c *screen) drawCard(area cells.Rect, k card) {
	heading := area.TakeTop(1)
	c.grid.Fill(heading, c.theme.onBar(c.theme.text()))
	rest := c.grid.TextRight(heading.Inset(1, 1), k.corner, c.theme.onBar(c.theme.text()))
	c.grid.Text(rest, cells.Fit(k.title, rest.W-1), c.theme.onBar(c.theme.strong()))
	if trouble := c.trouble(); trouble != "" && c.run.Failure() != nil {
		k.lines = append([]cardLine{{text: trouble, style: c.theme.alarmed()}}, k.lines...)
	}
	// If the window is too low, the end matters most: it has the question.
	for _, line := range k.lines[max(len(k.lines)-area.H, 0):] {
		row := area.TakeTop(1).Inset(1, 1)
		if line.count != "" {
			c.bar(row.Inset(row.W-20, 0), line.bar, c.theme.lanes[1])
			row = c.grid.TextRight(row.Inset(0, 21), line.count, c.theme.text())
		}
		c.grid.Text(row, cells.Fit(line.text, row.W), line.style)
	}
}
