package ui

import (
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

var requests = map[keys.Action]host.Request{
	keys.Quit:    host.Quit,
	keys.Suspend: host.Suspend,
	keys.Repaint: host.Repaint,
}

// Handle takes a key or the mouse, and returns what it asks of the driver.
func (s *Session) Handle(event keys.Event) host.Request {
	defer s.recordIfSkipped(s.askingPage())
	s.events++
	if event.Mouse != keys.NoMouse {
		s.handleMouse(event)
		return host.Nothing
	}
	key := s.layout.Translate(event) // the prompt binds no character, and gets the text as it was typed
	binding, index := s.keymap.Find(s.contexts(), key)
	if binding == nil || event.Pasted { // pasted text is never commands
		if s.prompt.IsOpen() {
			s.prompt.Insert(event.Text)
		} else if !event.Pasted {
			s.noteUnboundKey(key)
		}
		return host.Nothing
	}
	s.control.Notice.Clear()
	if binding.Action == keys.Suspend && s.class != nil {
		s.control.Notice.Warn(whyNoSuspend)
		return host.Nothing
	}
	if request, isRequest := requests[binding.Action]; isRequest {
		return request
	}
	switch binding.Context {
	case keys.InPrompt:
		s.usePrompt(binding.Action, direction(index))
	case keys.InMenu, keys.Adjusting, keys.Confirming:
		s.useMenu(binding.Action, direction(index))
	default:
		s.act(binding.Action, index)
	}
	return host.Nothing
}

// direction turns the first key of a pair into 1, and the second into -1.
func direction(index int) int {
	if index == 0 {
		return 1
	}
	return -1
}

// contexts returns those that apply now. Where two bind a key, the first wins.
func (s *Session) contexts() []keys.Context {
	contexts := make([]keys.Context, 0, 12)
	add := func(applies bool, context keys.Context) {
		if applies {
			contexts = append(contexts, context)
		}
	}
	inLesson := s.guide.Page() != nil
	ownRun := !s.following()
	if s.prompt.IsOpen() {
		add(true, keys.InPrompt)
		add(ownRun && inLesson, keys.InLesson) // a clicker always turns the page
		return append(contexts, keys.Always)
	}
	add(s.menu != nil && s.menu.Adjusts, keys.Adjusting)
	add(s.menu != nil && s.menu.Confirms, keys.Confirming)
	add(s.menu != nil, keys.InMenu)
	add(s.lines.waiting(), keys.Reading)
	add(s.choosingPollSize(), keys.SizingPoll)
	add(!s.menuIsShown() && s.choices() > 0, keys.Asked)
	add(ownRun && s.control.Pointer.Carrying(), keys.Holding)
	add(ownRun && s.control.Debugging(), keys.Debugging)
	add(s.guide.InPoll(), keys.InPoll)
	add(s.guide.Voting(), keys.Voting)
	add(ownRun && inLesson, keys.InLesson)
	add(s.guide.InExercise(), keys.InExercise)
	add(ownRun && s.guide.Active() && !inLesson && !s.guide.InExercise() && !s.guide.InPoll(), keys.InGame)
	add(ownRun && s.Run().Scene().Craft != nil, keys.Flying)
	add(s.class != nil, keys.Teaching)
	add(ownRun, keys.Watching)
	add(ownRun && !s.guide.Secrecy().Settings, keys.Tuning)
	add(ownRun && !s.guide.Secrecy().Settings && !s.guide.InExercise(), keys.BuiltIn)
	// A digit that was meant as an answer must load no preset.
	add(ownRun && !s.guide.Active() && !s.choosingPollSize(), keys.Unguided)
	return append(contexts, keys.Anywhere, keys.Always)
}

func (s *Session) menuIsShown() bool { return s.menu != nil && !s.shown.tooSmall }

func (s *Session) menuCoversPicture() bool { return s.menu != nil && !s.menu.Adjusts }

func (s *Session) usePrompt(action keys.Action, direction int) {
	line, err := s.prompt.Edit(action, direction)
	if err != nil {
		s.control.Notice.Warn(err.Error())
	}
	if line != "" {
		s.lines.submit(line)
	}
}

func (s *Session) useMenu(action keys.Action, direction int) {
	if s.menu == s.shown.menu { // only drawing tells how far a page can scroll
		s.menu.Selected = min(s.menu.Selected, s.shown.menuLayout.Farthest)
	}
	closes, chosen := s.menu.Use(action, direction)
	if closes {
		s.menu = nil
	}
	if chosen != nil {
		chosen()
	}
}

// act does what a key outside menus and the prompt does. index says which of the binding's keys it was.
func (s *Session) act(action keys.Action, index int) {
	build, opensMenu := menus[action]
	switch {
	case opensMenu && s.menu != nil && s.menu.Opener == action:
		s.menu = nil
	case opensMenu:
		s.menu = nil // first, so that the help is for the screen under it
		s.menu = build(s)
		s.menu.Opener = action
	default:
		mayOpenNextLesson := action == keys.Page && s.menu != nil && s.menu.Opener == keys.Lessons
		if s.menuCoversPicture() && !mayOpenNextLesson {
			s.menu = nil // the key is about to change the picture
		}
		actions[action](s, index)
	}
}
