// Package ui is what the user sees: it turns keys into commands, and a run into
// cells. It does no I/O and reads no clock, so a terminal, an SSH connection and
// an export can all drive the same Session.
//
// A Session only puts parts together. They are in ui/internal, and know nothing of it.
package ui

import (
	"errors"
	"slices"
	"strings"
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/activity"
	"fixstep/ui/internal/control"
	"fixstep/ui/internal/menu"
	"fixstep/ui/internal/panels"
)

// Session is one user's visualizer. It is not safe for concurrent use.
type Session struct {
	role    role
	keymap  keys.Map
	layout  keys.Layout
	control *control.Controller
	guide   *activity.Guide
	run     *ownRun

	// These overlays cover the run.
	menu    *menu.Menu // nil if none is open
	prompt  menu.Prompt
	errands errands

	hasAdvisedCompression bool

	events   uint64 // counts what has come from outside, for Version
	buffers  drawBuffers
	shown    shownScreen
	pointing pointing
}

// New starts the session of someone who is in no class.
func New(config host.Config) (*Session, error) {
	s, err := newSession(&config, nil)
	if err != nil {
		return nil, err
	}
	s.begin(&config, alone{s.run})
	return s, nil
}

// newSession returns a session that still needs its role. class is nil except for a teacher.
func newSession(config *host.Config, class host.Class) (*Session, error) {
	controller, err := control.New(config, class)
	if err != nil {
		return nil, err
	}
	s := &Session{keymap: config.Keys, control: controller}
	s.guide = activity.NewGuide(controller, config.Library.Presets, config.GameSeed)
	s.run = &ownRun{control: controller, guide: s.guide, keymap: config.Keys}
	s.errands = errands{control: controller, files: config.Files}
	s.prompt.Scenes = config.Library.Scenes
	s.buffers.footer.Keys = config.Keys
	return s, nil
}

func (s *Session) begin(config *host.Config, role role) {
	s.role = role
	s.Open(config.Opening)
	if config.Exercise != nil {
		s.guide.StartExercise(config.Exercise)
	}
	if config.Paused {
		s.control.SetPaused(true)
	}
	if notes := slices.Concat(config.Notices, config.Setup.Notes()); len(notes) > 0 && !config.Quiet {
		s.control.Warn(strings.Join(notes, ". "))
	}
}

// Open shows a lesson, a game or the menu of them.
func (s *Session) Open(opening host.Opening) {
	s.events++
	s.closeOverlays()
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
	}
}

// closeOverlays closes whatever would cover an activity's card, or change its run.
func (s *Session) closeOverlays() {
	s.menu = nil
	s.prompt.Close()
	s.errands.cancelLine()
}

// UseLibrary changes the scenes, presets and lessons on offer. What is running stays as it is.
func (s *Session) UseLibrary(library *content.Library) {
	s.control.UseLibrary(library)
	s.prompt.Scenes = library.Scenes
}

// Announce shows a message from the driver, as a warning is shown.
func (s *Session) Announce(message string) { s.control.Warn(message) }

// Run returns the user's own run.
func (s *Session) Run() *lab.Run { return s.control.Run() }

// Failure returns why a world has stopped, unless the open page of a lesson means it to.
func (s *Session) Failure() error { return s.run.failure() }

// Version changes whenever the screen may look different.
func (s *Session) Version() uint64 { return s.ownVersion() + s.role.version() }

func (s *Session) ownVersion() uint64 { return s.events + s.control.Version() }

// Advance lets real time pass, and returns how much more can pass before the
// screen changes: setup.Forever if only a key can change it. It stops early once
// more says no, and then returns 0.
func (s *Session) Advance(elapsed time.Duration, more func() bool) time.Duration {
	if answered := s.errands.takeAnswers(); answered {
		s.events++
	}
	s.pointing.shownFor += elapsed
	wait := s.role.stage().advance(elapsed, more)
	s.role.review()
	s.adviseCompression()
	return min(wait, s.errands.longestSleep())
}

// PictureDue returns when the picture of the user's own run fell due, or the zero time if it stands still.
// now is the time of the last Advance, which may have come late.
func (s *Session) PictureDue(now time.Time) time.Time {
	if s.control.Paused() {
		return time.Time{}
	}
	return now.Add(-s.control.PictureAge())
}

// adviseCompression suggests ssh -C once, when the link first proves slow.
// The line under the lanes says so too, but a lesson's card hides that line.
func (s *Session) adviseCompression() {
	link := s.shown.link
	if s.hasAdvisedCompression || !link.Limited || !link.MayCompress {
		return
	}
	wouldCover := s.control.Notice().Text != "" || s.role.stage().choices() > 0
	if !wouldCover {
		s.hasAdvisedCompression = true
		s.control.Warn(panels.CompressionAdvice)
	}
}

// Seek plays on to an instant of the virtual clock, unless more says no first.
func (s *Session) Seek(to time.Duration, more func() bool) {
	s.control.Seek(to, more)
	s.guide.AfterPlaying()
}

// Finished reports whether the run on screen has been shown to the end of its duration.
func (s *Session) Finished() bool { return s.role.stage().finished() }

// Close waits for the screens that are being saved, and ends any recording.
// It reports whether all were written whole.
func (s *Session) Close() error { return errors.Join(s.errands.finishSaving(), s.control.Close()) }
