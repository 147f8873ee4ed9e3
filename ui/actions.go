package ui

import (
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/menu"
)

// action is what a key does. index says which of its binding's keys was pressed.
type action func(s *Session, index int)

// controls says what each key does: it acts, or it opens a menu.
type controls struct {
	actions map[keys.Action]action
	menus   map[keys.Action]func(*Session) *menu.Menu
}

// commonControls are those of every role.
var commonControls = controls{actions: actions, menus: menus}

var actions = map[keys.Action]action{
	keys.Physics:   climbRate(setup.PhysicsName),
	keys.Display:   climbRate(setup.DisplayName),
	keys.ViewSpeed: climb(setup.ViewSpeedName),
	keys.Ghosts:    climb(setup.GhostsName),
	keys.Scene:     climb(setup.SceneName),
	keys.Preset:    choosePreset,
	keys.Prompt:    func(s *Session, _ int) { s.prompt.Open("") },
	keys.GiveUp:    func(s *Session, _ int) { s.errands.cancelLine() },

	keys.Reset: give(setup.Reset),
	keys.Jump:  give(setup.Jump),
	keys.Stall: stall,
	keys.Steer: give(setup.Thrust, setup.Left, setup.Right),

	keys.Pause:       func(s *Session, _ int) { s.control.TogglePause() },
	keys.Frame:       func(s *Session, i int) { s.control.StepFrame(direction(i)) },
	keys.Zoom:        func(s *Session, _ int) { s.control.NextZoom() },
	keys.NextLine:    func(s *Session, _ int) { s.control.NextLine() },
	keys.Panel:       func(s *Session, _ int) { s.control.NextPanel(s.run.view(), s.run.panelScreen(s.shown.height)) },
	keys.Instruments: togglePanel(content.TimelinePanel),
	keys.Debugger:    togglePanel(content.DebuggerPanel),

	keys.Grab:     func(s *Session, _ int) { s.control.GrabOrLetGo() },
	keys.NextBody: func(s *Session, _ int) { s.control.GrabNext() },
	keys.Throw:    func(s *Session, _ int) { s.control.Throw() },
	keys.Drop:     func(s *Session, _ int) { s.control.Drop() },
	keys.Carry:    func(s *Session, i int) { s.control.Carry(i) },

	keys.Answer:   answer,
	keys.Continue: proceed,
	keys.Page:     click,
	keys.SkipPage: func(s *Session, _ int) { turnPage(s, 1) },
	keys.Restore:  restorePage,
	keys.Leave:    leaveActivity,
}

func climb(name setup.Name) action {
	return func(s *Session, index int) { s.control.Climb(setup.Named(name), direction(index)) }
}

// climbRate changes a rate, unless every lane has one of its own and would not follow.
func climbRate(name setup.Name) action {
	return func(s *Session, index int) {
		if s.run.view().EachLaneSets(name) {
			reason := "Each lane has a " + string(name) + " rate of its own"
			s.control.Warn(reason + ", so these keys change nothing here.")
			return
		}
		climb(name)(s, index)
	}
}

// give has each of a binding's keys give a command.
func give(verbs ...setup.Verb) action {
	return func(s *Session, index int) { s.control.Do(setup.Command{Verb: verbs[index]}) }
}

func stall(s *Session, _ int) {
	s.control.Do(setup.Command{Verb: setup.Stall, Length: 500 * time.Millisecond})
}

func choosePreset(s *Session, index int) { s.control.ChoosePreset(s.control.Library().Presets[index]) }

func togglePanel(panel content.Panel) action {
	return func(s *Session, _ int) { s.control.TogglePanel(panel, s.run.view(), s.run.panelScreen(s.shown.height)) }
}

// answer votes, or answers a question of the user's own.
func answer(s *Session, choice int) {
	if given := s.role.stage().answer(choice); given != nil {
		s.role.keep(*given)
	}
}
