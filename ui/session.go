// Package ui is what the user sees: it turns keys into commands, and a run into
// cells. It does no I/O and reads no clock, so a terminal, an SSH connection and
// an export can all drive the same Session.
//
// A Session only puts parts together. They are in ui/internal, and know nothing of it.
package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/activity"
	"fixstep/ui/internal/control"
	"fixstep/ui/internal/menu"
)

// Session is one user's visualizer. It is not safe for concurrent use.
type Session struct {
	keymap keys.Map
	layout keys.Layout
	files  host.Files  // nil for a served student
	class  host.Class  // for the teacher of a class
	leader host.Leader // for a student in one

	control *control.Controller
	guide   *activity.Guide
	menu    *menu.Menu // nil if none is open
	prompt  menu.Prompt
	lines   lineReader

	answeredIn activity.Activity // where a student last gave an answer that is recorded
	voteIsOpen bool              // to this student, when last seen
	stray      strayKey

	hasAdvisedCompression bool

	events  uint64 // counts what has come from outside, for Version
	buffers drawBuffers
	shown   shownScreen
}

// New starts a session.
func New(config host.Config) (*Session, error) {
	s := &Session{keymap: config.Keys, files: config.Files, class: config.Class, leader: config.Leader}
	var err error
	s.control, err = control.New(&config)
	if err != nil {
		return nil, err
	}
	s.guide = activity.NewGuide(s.control, s.control.Library.Presets, config.GameSeed)
	s.lines = lineReader{control: s.control, files: config.Files}
	s.prompt.Scenes = s.control.Library.Scenes
	s.buffers.footer.Keys = config.Keys
	s.buffers.buttons.Keys = config.Keys

	s.Open(config.Opening)
	if config.Exercise != nil {
		s.guide.StartExercise(config.Exercise)
	}
	if config.Paused {
		s.control.SetPaused(true)
	}
	if notes := slices.Concat(config.Notices, config.Setup.Notes()); len(notes) > 0 && !config.Quiet {
		s.control.Notice.Warn(strings.Join(notes, ". "))
	}
	return s, nil
}

// Open shows a lesson, a game or the menu of them. With none of these, a teacher gets the invitation.
func (s *Session) Open(opening host.Opening) {
	s.events++
	s.clearForActivity()
	switch {
	case opening.Lesson != nil:
		opened := s.guide.OpenPage(opening.Lesson, opening.Page)
		if opened && opening.Skip {
			s.guide.Page().SkipQuestion(s.control)
		}
	case opening.Menu:
		s.menu = lessonsMenu(s)
	case opening.Mystery:
		s.guide.StartMystery()
	case opening.Blind:
		s.guide.StartBlindTest()
	case s.class != nil:
		s.menu = menu.Invitation(s.class)
	}
}

func (s *Session) following() bool { return s.leader != nil && s.leader.Following() }

// Run returns the run that is on screen.
func (s *Session) Run() *lab.Run { return s.control.Run() }

// Version changes whenever the screen may look different.
func (s *Session) Version() uint64 {
	version := s.ownVersion()
	if s.leader != nil {
		version += s.leader.Version()
	}
	return version
}

func (s *Session) ownVersion() uint64 { return s.events + s.control.Version() }

// Advance lets real time pass, and returns how much more can pass before the
// screen changes: setup.Forever if only a key can change it. It stops early once
// more says no, and then returns 0.
func (s *Session) Advance(elapsed time.Duration, more func() bool) time.Duration {
	s.uncoverNewVote()
	strayLeft := s.ageStrayKey(elapsed)
	if s.following() {
		s.control.Rest(elapsed)
		return min(s.leader.Advance(), strayLeft)
	}
	defer s.recordIfSkipped(s.askingPage()) // playing on skips a question too
	answered := s.lines.takeAnswer()
	if answered {
		s.events++
	}
	wait := s.control.Advance(elapsed, more)
	s.guide.AfterPlaying()
	s.adviseCompression()
	return min(wait, s.lines.longestSleep())
}

// Seek plays on to an instant of the virtual clock, unless more says no first.
func (s *Session) Seek(to time.Duration, more func() bool) {
	s.control.Seek(to, more)
	s.guide.AfterPlaying()
}

// Finished reports whether the run has been shown to the end of its duration. A follower's is not being shown.
func (s *Session) Finished() bool { return !s.following() && s.control.Player.Finished() }

// Close ends any recording, and reports whether every one was written whole.
func (s *Session) Close() error { return s.control.Close() }

// LookingAt says in a few words what is on screen, for a teacher's list of students.
func (s *Session) LookingAt() string {
	if page := s.guide.Page(); page != nil {
		return fmt.Sprintf("%s, page %d", page.Lesson.Name, page.Index+1)
	}
	if s.guide.Active() {
		return "a game"
	}
	settings := s.Run().Settings()
	run := fmt.Sprintf("%s %v/%v", s.Run().Scene().Name, settings.Physics, settings.Display)
	if s.control.Paused() {
		return run + ", paused"
	}
	return run
}
