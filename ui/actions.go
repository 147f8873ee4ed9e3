package ui

import (
	"slices"
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/control"
)

// action is what a key does. index says which of its binding's keys was pressed.
type action func(s *Session, index int)

var actions = map[keys.Action]action{
	keys.Physics:   climbRate(setup.PhysicsName),
	keys.Display:   climbRate(setup.DisplayName),
	keys.ViewSpeed: climb(setup.ViewSpeedName),
	keys.Ghosts:    climb(setup.GhostsName),
	keys.Scene:     climb(setup.SceneName),
	keys.Preset:    choosePreset,
	keys.Prompt:    func(s *Session, _ int) { s.prompt.Open("") },
	keys.GiveUp:    func(s *Session, _ int) { s.lines.cancel() },

	keys.Reset: give(setup.Reset),
	keys.Jump:  give(setup.Jump),
	keys.Stall: stall,
	keys.Steer: give(setup.Thrust, setup.Left, setup.Right),

	keys.Pause:       func(s *Session, _ int) { s.control.TogglePause() },
	keys.Frame:       func(s *Session, i int) { s.control.StepFrame(direction(i)) },
	keys.Zoom:        func(s *Session, _ int) { s.control.NextZoom() },
	keys.NextLine:    func(s *Session, _ int) { s.control.NextLine() },
	keys.Panel:       func(s *Session, _ int) { s.control.NextPanel(s.view(), s.panelScreen(s.shown.height)) },
	keys.Instruments: togglePanel(content.TimelinePanel),
	keys.Debugger:    togglePanel(content.DebuggerPanel),

	keys.Grab:     func(s *Session, _ int) { s.control.Do(s.control.Pointer.GrabOrLetGo(s.Run())) },
	keys.NextBody: func(s *Session, _ int) { s.control.Do(s.control.Pointer.GrabNext(s.Run())) },
	keys.Throw:    func(s *Session, _ int) { s.control.Do(s.control.Pointer.Throw(s.Run().Scene())) },
	keys.Drop:     func(s *Session, _ int) { s.control.Do(control.DropFromAbove(s.Run())) },
	keys.Carry:    carry,

	keys.Answer:   answer,
	keys.Continue: proceed,
	keys.Page:     click,
	keys.SkipPage: func(s *Session, _ int) { turnPage(s, 1) },
	keys.Restore:  restorePage,
	keys.Leave:    leaveActivity,

	keys.Follow:   toggleFollowing,
	keys.HandOut:  handOut,
	keys.AskAgain: func(s *Session, _ int) { s.guide.AskAgain() },
	keys.PollSize: func(s *Session, i int) { s.startPoll(host.FewestPollChoices + i) },
}

func climb(name setup.Name) action {
	return func(s *Session, index int) { s.control.Climb(setup.Named(name), direction(index)) }
}

// climbRate says why not, if no lane would follow.
func climbRate(name setup.Name) action {
	return func(s *Session, index int) {
		if s.view().EachLaneSets(name) {
			reason := "Each lane has a " + string(name) + " rate of its own"
			s.control.Notice.Warn(reason + ", so these keys change nothing here.")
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

func choosePreset(s *Session, index int) { s.control.ChoosePreset(s.control.Library.Presets[index]) }

func togglePanel(panel content.Panel) action {
	return func(s *Session, _ int) { s.control.TogglePanel(panel, s.view(), s.panelScreen(s.shown.height)) }
}

func carry(s *Session, index int) {
	s.control.Do(s.control.Pointer.Carry(s.Run().Scene(), control.Headings[index]))
}

// clearForActivity closes whatever would cover an activity's card, or change its run.
func (s *Session) clearForActivity() {
	s.menu = nil
	s.prompt.Close()
	s.lines.cancel()
}

func proceed(s *Session, _ int) {
	if pageDone := s.guide.Proceed(); pageDone {
		turnPage(s, 1)
	}
}

func restorePage(s *Session, _ int) {
	s.clearForActivity()
	page := s.guide.Page()
	if edited := s.latestEdition(page.Lesson); edited.Source != page.Lesson.Source {
		s.guide.OpenPage(edited, min(page.Index, len(edited.Pages)-1))
		return
	}
	s.guide.ReopenPage()
}

func leaveActivity(s *Session, _ int) {
	s.clearForActivity()
	s.guide.Leave()
}

// click is a clicker's two keys. Onward, it takes a question through its steps before it turns the page.
func click(s *Session, index int) {
	onward := direction(index) > 0
	if onward && !s.offersNextLesson() && s.guide.Page().Step(s.control) {
		s.clearForActivity()
		return
	}
	turnPage(s, direction(index))
}

func (s *Session) offersNextLesson() bool {
	page := s.guide.Page()
	onLastPage := page.Index == len(page.Lesson.Pages)-1
	return onLastPage && s.menu != nil && s.menu.Opener == keys.Lessons
}

// turnPage moves on or back. Past the last page it offers the next lesson, and
// once more opens it, since a clicker has no Enter.
func turnPage(s *Session, direction int) {
	page, lessons := s.guide.Page(), s.control.Library.Lessons
	next := page.Index + direction
	if next < 0 {
		return
	}
	offered := s.offersNextLesson()
	lesson := s.latestEdition(page.Lesson)
	nextLesson := slices.Index(lessons, lesson) + 1 // 0 after a lesson from a file
	s.clearForActivity()
	switch {
	case next < len(lesson.Pages):
		s.guide.OpenPage(lesson, next)
	case offered && nextLesson > 0 && nextLesson < len(lessons):
		s.guide.OpenPage(lessons[nextLesson], 0)
	default:
		s.menu = lessonsMenu(s)
		s.menu.Opener = keys.Lessons
		s.menu.Title = "That was the last page. Next:"
		s.menu.Selected = nextLesson
	}
}
