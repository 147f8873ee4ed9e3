package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
	"fixstep/internal/words"
)

// phase is how far a page has got.
type phase int

const (
	predicting phase = iota
	tallied          // a class's votes are on show
	measuring
	settled
)

// lesson is an open lesson.
type lesson struct {
	*content.Lesson
	index    int
	phase    phase
	guess    int // from 1; 0 if the user made none
	measured []lab.Summary
}

func (l *lesson) page() *content.Page { return l.Pages[l.index] }

func (s *Session) openLesson(source *content.Lesson, index int) *lesson {
	l := &lesson{Lesson: source, index: index, phase: measuring}
	s.panels.chosen = ""
	if !s.arrange(l.page().Arrangement) {
		return l
	}
	s.begin(l)
	if s.panels.chosen = l.page().Panel; l.page().Question != "" {
		l.phase, s.clock.paused = predicting, true
		s.ask(&host.Question{Lesson: source, Page: index})
	}
	return l
}

// turnPage moves on or back, past the ends into the next or last lesson. 0 sets the page up again.
func (s *Session) turnPage(direction int) {
	l, _ := s.activity.(*lesson)
	lessons := s.config.Library.Lessons
	at := slices.Index(lessons, l.Lesson)
	switch next := l.index + direction; {
	case direction == 0:
		again := s.openLesson(l.Lesson, l.index)
		again.guess = l.guess
		again.skipQuestion(s, l.phase >= measuring)
	case next >= 0 && next < len(l.Pages):
		s.openLesson(l.Lesson, next)
	case direction > 0:
		s.prompt = nil
		if s.menu != nil && s.menu.opener == keys.Lessons && at >= 0 && at+1 < len(lessons) {
			s.openLesson(lessons[at+1], 0) // a clicker has no Enter
			return
		}
		s.openLessons()
		s.menu.opener, s.menu.selected, s.menu.title = keys.Lessons, at+1, "That was the last page. Next:"
	}
}

func (l *lesson) skipQuestion(s *Session, skip bool) {
	if skip && l.phase < measuring {
		l.run(s)
	}
}

func (l *lesson) run(s *Session) {
	s.ask(nil)
	if page := l.page(); s.touched { // the answer is about the page as written
		s.arrange(page.Arrangement)
		s.panels.chosen = page.Panel
	}
	l.phase, s.clock.paused = measuring, false
}

func (l *lesson) choices(s *Session) int {
	if l.phase != predicting || s.leading() {
		return 0
	}
	return len(l.page().Choices)
}

func (l *lesson) answer(s *Session, choice int) {
	l.guess = choice + 1
	l.run(s)
}

func (l *lesson) proceed(s *Session) {
	switch {
	case l.phase == predicting && s.leading():
		l.phase = tallied
		s.ask(nil)
	case l.phase < measuring:
		l.run(s)
	default:
		s.turnPage(1)
	}
}

func (l *lesson) afterFrame(s *Session) {
	if l.phase < measuring && !s.touched && !s.clock.paused {
		l.run(s) // the user ran on without answering
	}
	if l.phase == measuring && !s.touched && s.run.Next() > l.page().Duration {
		l.phase, l.measured = settled, s.run.Summaries()
	}
}

func (*lesson) secrecy() secrecy { return secrecy{} }

// card is as tall as the page's tallest phase, so that the lanes stand still.
func (l *lesson) card(c *screen, width int) card {
	shown := l.cardIn(l.phase, c, width)
	for _, other := range []phase{predicting, settled} {
		if other == settled || l.page().Question != "" {
			shown.height = max(shown.height, l.cardIn(other, c, width).height)
		}
	}
	return shown
}

func (l *lesson) cardIn(phase phase, c *screen, width int) card {
	page, t := l.page(), c.theme
	k := card{title: l.Title, corner: "page " + position(l.index, len(l.Pages)), width: width}
	if c.touched && !c.audience {
		k.corner = "changed: " + c.config.Keys.Label(keys.Restore) + " gets back   " + k.corner
	}
	switch {
	case phase == tallied:
		k.add(page.Question, t.accented())
		l.addHistogram(&k, c)
	case phase == predicting:
		k.add(page.Text, t.text())
		k.add(page.Question, t.accented())
		k.addChoices(page.Choices, t.text())
		if c.leading() {
			k.corner = l.voteCount(c) + "   " + k.corner
		}
	case phase == settled && page.Question != "":
		k.add(l.verdict()+" "+page.Reveal, t.text())
		k.add(l.measurements(c), t.accented())
	case phase == settled:
		k.add(strings.TrimSpace(page.Text+" "+page.Reveal), t.text())
		k.add(l.measurements(c), t.accented())
	default:
		if k.add(page.Text, t.text()); len(page.Expects) > 0 && !c.touched {
			k.add(fmt.Sprintf("Measuring: %.0f of %g s", c.run.Now().Seconds(), page.Duration.Seconds()), t.quiet())
		}
	}
	return k
}

func (l *lesson) verdict() string {
	answer := strings.TrimRight(l.page().Choices[l.page().Answer], ".") + "."
	switch l.guess {
	case 0:
		return "The answer: " + answer
	case l.page().Answer + 1:
		return "Right: " + answer
	}
	return "Not so. The answer: " + answer
}

// measurements gives what this very run measured. Until it has, the claims stand in, to size the card.
func (l *lesson) measurements(c *screen) string {
	var parts []string
	for i, expect := range l.page().Expects {
		value, part := expect.Value, ""
		if l.measured != nil {
			value = l.measured[expect.Lane].Figures[expect.Figure]
		}
		if i == 0 || expect.Figure != l.page().Expects[i-1].Figure {
			part = lab.FigureTable[expect.Figure].Name + " "
		}
		if part += expect.Format(value); len(l.measured) > 1 {
			part += " (" + l.measured[expect.Lane].Label + ")"
		} else if l.measured == nil && expect.Lane < len(c.lanes) && len(c.lanes) > 1 {
			part += " (" + c.lanes[expect.Lane].Label + ")"
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return ""
	}
	return "Measured: " + strings.Join(parts, ", ")
}

func (l *lesson) voteCount(c *screen) string {
	votes, err := c.config.Class.Votes()
	total := 0
	for _, count := range votes {
		total += count
	}
	switch {
	case c.audience:
		return words.Count(total, "vote")
	case err != nil:
		return "votes NOT saved: see the log"
	}
	return words.Count(total, "vote") + ": " + c.config.Keys.Label(keys.Continue) + " shows them"
}

func (l *lesson) addHistogram(k *card, c *screen) {
	votes, _ := c.config.Class.Votes() // voteCount has told of any failure to save
	for i, count := range votes {
		k.lines = append(k.lines, cardLine{
			text: strconv.Itoa(i+1) + ") " + l.page().Choices[i], style: c.theme.text(),
			bar: float64(count) / float64(max(slices.Max(votes), 1)), count: " " + strconv.Itoa(count),
		})
	}
	if k.height = 1 + len(k.lines); !c.audience {
		k.corner = c.config.Keys.Label(keys.Continue) + " runs it   " + k.corner
	}
}
