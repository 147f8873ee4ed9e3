package ui

import (
	"slices"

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
	s.events++
	request := host.Nothing
	switch {
	case event.Mouse != keys.NoMouse:
		s.handleMouse(event)
	case event.Choice > 0:
		s.pressChoice(event)
	case !s.isStale(event):
		request = s.handleKey(event)
	}
	s.role.review()
	return request
}

func (s *Session) handleKey(event keys.Event) host.Request {
	key := s.layout.Translate(event) // for finding a binding only: the prompt gets the text as it was typed
	binding, index := s.keymap.Find(s.contexts(), key)
	if binding == nil || event.Pasted { // pasted text is never commands
		if s.prompt.IsOpen() {
			s.prompt.Insert(event.Text)
		} else if !event.Pasted {
			s.role.ignore(key)
		}
		return host.Nothing
	}
	s.control.ClearNotice()
	if why := s.role.whyNoSuspend(); binding.Action == keys.Suspend && why != "" {
		s.control.Warn(why)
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
	if s.prompt.IsOpen() {
		inLesson := slices.Contains(s.role.appendContexts(nil), keys.InLesson)
		contexts = append(contexts, keys.InPrompt)
		contexts = appendIf(contexts, inLesson, keys.InLesson) // a clicker always turns the page
		return append(contexts, keys.Always)
	}
	if s.menu != nil {
		contexts = appendIf(contexts, s.menu.Adjusts, keys.Adjusting)
		contexts = appendIf(contexts, s.menu.Confirms, keys.Confirming)
		contexts = append(contexts, keys.InMenu)
	}
	contexts = appendIf(contexts, s.errands.readsLine(), keys.Reading)
	contexts = appendIf(contexts, !s.menuIsShown() && s.role.stage().choices() > 0, keys.Asked)
	contexts = s.role.appendContexts(contexts)
	return append(contexts, keys.Anywhere, keys.Always)
}

func (s *Session) menuIsShown() bool { return s.menu != nil && !s.shown.tooSmall }

func (s *Session) menuCoversPicture() bool { return s.menu != nil && !s.menu.Adjusts }

func (s *Session) usePrompt(action keys.Action, direction int) {
	line, err := s.prompt.Edit(action, direction)
	if err != nil {
		s.control.Warn(err.Error())
	}
	if line != "" {
		s.errands.submit(line)
	}
}

func (s *Session) useMenu(action keys.Action, direction int) {
	if s.menu == s.shown.menu && s.menu.IsPage() { // only drawing tells how far a page can scroll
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
	build, opensMenu := s.role.controls().menus[action]
	switch {
	case opensMenu && s.menu != nil && s.menu.Opener == action:
		s.menu = nil
	case opensMenu:
		s.menu = nil // the help must list the keys of the screen, and not those of the last menu
		s.menu = build(s)
		s.menu.Opener = action
	default:
		mayOpenNextLesson := action == keys.Page && s.menu != nil && s.menu.Opener == keys.Lessons
		if s.menuCoversPicture() && !mayOpenNextLesson {
			s.menu = nil // the key is about to change the picture
		}
		s.role.controls().actions[action](s, index)
	}
}
