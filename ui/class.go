package ui

import (
	"fmt"
	"strconv"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/words"
)

func (s *Session) following() bool { return s.config.Leader != nil && s.config.Leader.Following() }
func (s *Session) leading() bool   { return s.config.Class != nil && s.config.Class.Following() }

func (s *Session) ask(question *host.Question) {
	if s.config.Class != nil {
		s.config.Class.Ask(question)
	}
}

func (s *Session) toggleFollowing() { s.config.Class.SetFollowing(!s.leading()) }

func (s *Session) handOut() {
	setup := s.run.Setup()
	setup.GoLive()
	if err := s.config.Class.HandOut(setup); err != nil {
		s.warn("Not handed out: " + err.Error())
		return
	}
	s.say("Every student now has this set-up to play with.")
}

// drawBadge is the row under the header that says what the class is doing.
func (c *screen) drawBadge(row cells.Rect) {
	c.grid.Fill(row, c.theme.text())
	row = row.Inset(1, 1)
	var who, state string
	if leader := c.config.Leader; leader != nil {
		switch choices, chosen := leader.Ballot(); {
		case !leader.Following():
		case chosen > 0:
			state = "you answered " + strconv.Itoa(chosen)
		case choices > 0:
			state = "press a digit to answer"
		default:
			state = "following the teacher"
		}
		who = leader.Badge()
	} else {
		invitation, present := c.config.Class.Invitation(), 0
		for _, student := range c.config.Class.Roster() {
			if student.Present {
				present++
			}
		}
		if who, state = "code "+invitation.Code+"   "+invitation.Command, words.Count(present, "student"); c.leading() {
			state += " following"
		}
	}
	rest := c.grid.TextRight(row, state, c.theme.accented())
	c.grid.Text(rest, cells.Fit(who, rest.W-1), c.theme.quiet())
}

func (s *Session) openRoster() {
	s.menu = &menu{title: "Roster", items: func() (items []item) {
		for _, student := range s.config.Class.Roster() {
			value := " away"
			if student.Present {
				value = fmt.Sprintf("%5.1f Hz %5d ms  %s", student.Link.Shown, student.Link.Delay.Milliseconds(), student.LookingAt)
			}
			items = append(items, item{
				label: student.Name, value: value, choose: func() { s.confirmRemoval(student.Name) },
				detail: "Real frame rate, delay, and what each looks at. Choose one to remove them.",
			})
		}
		if len(items) == 0 {
			return []item{{label: "Nobody has joined yet."}}
		}
		return items
	}}
}

func (s *Session) confirmRemoval(name string) {
	s.menu = &menu{title: "Remove " + name + "?", items: func() []item {
		return []item{
			{label: "No, keep them", choose: s.openRoster},
			{label: "Yes, remove them", value: "Their run and resume code are discarded.", choose: func() {
				s.config.Class.Remove(name)
				s.openRoster()
			}},
		}
	}}
}

func (s *Session) openInvitation() {
	s.menu = &menu{title: "Join this class", page: func(c *screen, area cells.Rect, _ int) int {
		invitation := s.config.Class.Invitation()
		c.paragraph(area.TakeBottom(2), invitation.Advice, c.theme.alarmed())
		c.paragraph(area.TakeBottom(1), "Host key: "+invitation.Fingerprint, c.theme.text())
		for i, part := range []struct {
			caption, text string
			ink           cells.RGB
			rows          int
		}{
			{"Type, with your own name:  ", invitation.Command, c.theme.ink, area.H * 3 / 5},
			{"The password is the class code:  ", invitation.Code, c.theme.accent, area.H - area.H*3/5},
		} {
			block := area.TakeTop(part.rows)
			c.grid.Text(c.grid.Text(block.TakeTop(1), part.caption, c.theme.quiet()), part.text, c.theme.strong())
			lines := []string{part.text}
			if at := strings.IndexByte(part.text, '@'); i == 0 && at > 0 {
				lines = []string{part.text[:at+1], part.text[at+1:]}
			}
			c.banner(block, lines, part.ink)
		}
		return 0
	}}
}

// LookingAt says in a few words what is on screen, for a teacher's roster.
func (s *Session) LookingAt() string {
	switch activity := s.activity.(type) {
	case nil:
	case *lesson:
		return fmt.Sprintf("%s, page %d", activity.Name, activity.index+1)
	default:
		return "a game"
	}
	settings := s.run.Settings()
	return fmt.Sprintf("%s %v/%v", s.run.Setup().Scene.Name, settings.Physics, settings.Display)
}
