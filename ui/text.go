package ui

import (
	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

// A phone is too narrow for the whole screen. It gets the picture alone, and the words as a host.Text.

// UseLightTheme chooses the theme, as the user could in a menu.
func (s *Student) UseLightTheme(light bool) {
	if light == s.Run().Settings().LightTheme {
		return
	}
	name := "dark"
	if light {
		name = "light"
	}
	s.events++
	s.control.Do(setup.Command{Verb: setup.Set, Value: setup.Must(setup.ThemeName, name)})
}

// Text returns the words of a student's screen.
func (s *Student) Text() host.Text {
	stage := s.stage()
	status := stage.status()
	status.Link = s.shown.link
	badge, _ := s.badge()
	text := host.Text{
		RunText:  stage.text(framing{link: s.shown.link, height: s.shown.height}),
		Status:   status.Unusual(noSurface.Theme),
		State:    badge.TextForTouch(),
		Notice:   s.control.Notice().Text,
		Question: stage.question(),
		Buttons:  s.buttons.In(s.contexts()),
		Prompt:   s.prompt.Text(s.keymap),
	}
	if s.leader.Following() {
		text.Chosen = s.leader.Ballot().Chosen
	}
	if s.menu != nil {
		text.Menu = s.menu.Text(s.keymap)
	}
	text.Answers = text.Choices[:min(stage.choices(), len(text.Choices))]
	return text
}

// Question returns the one that is open, if any.
func (s *Student) Question() keys.Question { return s.stage().question() }

// Live returns the words in the picture that was last drawn.
func (s *Student) Live() host.Live {
	return s.stage().live(framing{link: s.shown.link, height: s.shown.height}, s.shown.boxes)
}

// noSurface has a theme, and no cells.
var noSurface = view.On(&cells.Grid{}, nil)
