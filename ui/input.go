package ui

import (
	"strings"
	"time"

	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
)

// Handle takes a key or the mouse, and returns what it asks of the driver.
func (s *Session) Handle(event keys.Event) host.Request {
	s.version++
	if event.Mouse != keys.NoMouse {
		s.handleMouse(event)
		return host.Nothing
	}
	binding, index := s.config.Keys.Find(s.contexts(), keys.Key(strings.ToLower(string(event.Key))))
	if binding == nil || event.Pasted { // pasted text is never commands
		if s.prompt != nil {
			s.prompt.insert(event.Text)
		}
		return host.Nothing
	}
	s.notice = notice{}
	switch binding.Action {
	case keys.Quit:
		return host.Quit
	case keys.Suspend:
		return host.Suspend
	case keys.Repaint:
		return host.Repaint
	}
	switch binding.Context {
	case keys.InPrompt:
		s.editPrompt(binding.Action, direction(index))
	case keys.InMenu, keys.Adjusting:
		s.useMenu(binding.Action, direction(index))
	default:
		s.act(binding.Action, index)
	}
	return host.Nothing
}

// direction turns the first key of a pair into 1, and the second into -1.
func direction(index int) int { return 1 - 2*index }

// contexts returns those that apply now. Where two bind a key, the first wins.
func (s *Session) contexts() []keys.Context {
	contexts := make([]keys.Context, 0, 12)
	add := func(applies bool, context keys.Context) {
		if applies {
			contexts = append(contexts, context)
		}
	}
	_, inLesson := s.activity.(*lesson)
	own := !s.following()
	if s.prompt != nil {
		add(true, keys.InPrompt)
		add(inLesson, keys.InLesson) // a clicker always turns the page
		return append(contexts, keys.Always)
	}
	add(s.menu != nil && s.menu.adjusts, keys.Adjusting)
	add(s.menu != nil, keys.InMenu)
	add(s.choices() > 0 && s.menu == nil, keys.Asked)
	add(own && s.hand.carrying, keys.Holding)
	add(own && s.panels.debugging(), keys.Debugging)
	add(own && inLesson, keys.InLesson)
	add(own && s.activity != nil && !inLesson, keys.InGame)
	add(own && s.run.Setup().Scene.Craft != nil, keys.Flying)
	add(s.config.Class != nil, keys.Teaching)
	add(own, keys.Watching)
	add(own && !s.secret(), keys.Tuning)
	return append(contexts, keys.Anywhere, keys.Always)
}

// act does what a key outside menus and the prompt does. index says which of the binding's keys it was.
func (s *Session) act(action keys.Action, index int) {
	if open := menuOpeners[action]; open != nil {
		wasOpen := s.menu != nil && s.menu.opener == action
		if s.menu = nil; !wasOpen {
			open(s)
			s.menu.opener = action
		}
		return
	}
	if s.menu != nil && !s.menu.adjusts {
		s.menu = nil // it covers the picture that the key is about to change
	}
	if do := actions[action]; do != nil {
		do(s, index)
	}
}

var menuOpeners = map[keys.Action]func(*Session){
	keys.Help:        (*Session).openHelp,
	keys.Settings:    (*Session).openSettings,
	keys.Presets:     (*Session).openPresets,
	keys.Lessons:     (*Session).openLessons,
	keys.More:        (*Session).openMore,
	keys.CommandLine: (*Session).openCommandLine,
	keys.Roster:      (*Session).openRoster,
	keys.Invitation:  (*Session).openInvitation,
}

func command(verb lab.Verb) func(*Session, int) {
	return func(s *Session, _ int) { s.do(lab.Command{Verb: verb, Length: 500 * time.Millisecond}) }
}

func climb(name lab.Name) func(*Session, int) {
	return func(s *Session, index int) { s.climb(lab.Named(name), direction(index)) }
}

var actions = map[keys.Action]func(s *Session, index int){
	keys.Physics:     climb(lab.PhysicsName),
	keys.Display:     climb(lab.DisplayName),
	keys.ViewSpeed:   climb(lab.ViewSpeedName),
	keys.Ghosts:      climb(lab.GhostsName),
	keys.Scene:       climb(lab.SceneName),
	keys.Reset:       command(lab.Reset),
	keys.Jump:        command(lab.Jump),
	keys.Stall:       command(lab.Stall),
	keys.Pause:       func(s *Session, _ int) { s.togglePause() },
	keys.Frame:       func(s *Session, i int) { s.stepFrame(direction(i)) },
	keys.Preset:      func(s *Session, i int) { s.choosePreset(s.config.Library.Presets[i]) },
	keys.Prompt:      func(s *Session, _ int) { s.openPrompt("") },
	keys.Instruments: func(s *Session, _ int) { s.togglePanel(content.TimelinePanel) },
	keys.Debugger:    func(s *Session, _ int) { s.togglePanel(content.DebuggerPanel) },
	keys.Panel:       func(s *Session, _ int) { s.nextPanel() },
	keys.NextLine:    func(s *Session, _ int) { s.nextLine() },
	keys.Zoom:        func(s *Session, _ int) { s.zoom = (s.zoom + 1) % (s.run.Lanes() + 1) },
	keys.Steer:       func(s *Session, i int) { s.do(lab.Command{Verb: []lab.Verb{lab.Thrust, lab.Left, lab.Right}[i]}) },
	keys.Grab:        func(s *Session, _ int) { s.grabOrLetGo() },
	keys.Carry:       (*Session).carry,
	keys.NextBody:    func(s *Session, _ int) { s.grab(s.hand.body + 1) },
	keys.Throw:       func(s *Session, _ int) { s.throw() },
	keys.Drop:        func(s *Session, _ int) { s.dropFromAbove() },
	keys.Answer:      (*Session).answer,
	keys.Continue:    func(s *Session, _ int) { s.activity.proceed(s) },
	keys.Page:        func(s *Session, i int) { s.turnPage(direction(i)) },
	keys.Restore:     func(s *Session, _ int) { s.turnPage(0) },
	keys.Leave:       func(s *Session, _ int) { s.leaveActivity() },
	keys.Follow:      func(s *Session, _ int) { s.toggleFollowing() },
	keys.HandOut:     func(s *Session, _ int) { s.handOut() },
}
