package ui

import (
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/panels"
	"fixstep/ui/internal/view"
)

// A phone is too narrow for the whole screen. It gets the picture alone, and the words as a host.Text.

func (s *Session) drawPicture(surface view.Surface) {
	if s.following() {
		s.leader.DrawPicture(surface.Grid)
		return
	}
	screen := s.screenWithoutCard(surface.Height, false)
	s.shown.boxes = screen.drawPicture(surface, s.shown.boxes)
}

// DrawPictureForClass is DrawForClass with no words around the picture.
func (s *Session) DrawPictureForClass(grid *cells.Grid) {
	screen := s.screenWithoutCard(grid.Height, true)
	surface := s.borrowSurface(grid)
	defer surface.Release()
	s.buffers.classBoxes = screen.drawPicture(surface, s.buffers.classBoxes[:0])
}

// UseLightTheme chooses the theme, as the user could in a menu.
func (s *Session) UseLightTheme(light bool) {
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
func (s *Session) Text() host.Text {
	status := s.status(s.shown.link)
	text := host.Text{
		Status:  status.Unusual(noSurface.Theme),
		State:   strings.Replace(s.studentBadge().State, panels.PressADigit, "choose an answer", 1),
		Notice:  s.control.Notice.Text,
		Buttons: s.buffers.buttons.In(s.contexts()),
		Prompt:  s.prompt.Text(s.keymap),
	}
	if s.following() {
		text.RunText = s.leader.RunText()
		text.Chosen = s.leader.Ballot().Chosen
	} else {
		text.RunText = s.runText(false)
	}
	if s.menu != nil {
		text.Menu = s.menu.Text(s.keymap)
	}
	digits := s.keymap.KeysFor(keys.Asked, keys.Answer)
	for i, choice := range text.Choices[:min(s.choices(), len(text.Choices))] {
		text.Answers = append(text.Answers, host.Button{Key: digits[i], Label: choice})
	}
	return text
}

// TextForClass returns the words that go with DrawPictureForClass.
func (s *Session) TextForClass() host.RunText { return s.runText(true) }

func (s *Session) runText(forClass bool) host.RunText {
	screen := s.screenWithoutCard(s.shown.height, forClass)
	text := host.RunText{Title: panels.SceneName(screen.view.Scene)}
	if screen.guided {
		text = s.guide.Text(s.cardContext(noSurface, screen.view, forClass))
	}
	text.Rates = panels.Rates(screen.view, screen.shared)

	if !screen.guided {
		sentence, _ := screen.sentence.Text(screen.view, noSurface.Theme)
		text.Passages = []host.Passage{{Tone: host.PlainTone, Text: sentence}}
	} else if trouble := screen.troubleOverCard(); trouble != "" {
		text.Passages = append(text.Passages, host.Passage{Tone: host.AlarmTone, Text: trouble})
	}
	return text
}

// noSurface has a theme, and no cells.
var noSurface = view.On(&cells.Grid{}, nil)
