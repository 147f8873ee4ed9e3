// Package ui is what the user sees: it turns a run into cells, and keys into
// commands. It does no I/O and reads no clock, so a terminal, an SSH connection
// and an export can all drive the same Session.
package ui

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strings"

	"fixstep/internal/content"
	"fixstep/internal/host"
	"fixstep/internal/lab"
)

// Session is one user's visualizer. It is not safe for concurrent use.
type Session struct {
	config  host.Config
	run     *lab.Run
	version uint64
	dice    *rand.Rand

	flags     flags
	preset    *content.Preset
	touched   bool // the user has changed the run since it was set up
	recording host.Recording
	lastError error // of a recording that has ended

	clock    clock
	panels   panels
	zoom     int // the one lane that is shown, from 1; 0 for all
	hand     hand
	menu     *menu
	prompt   *prompt
	typed    []string
	activity activity
	notice   notice
	scratch  scratch
}

// flags is what the command line asked for. The next scene keeps it.
type flags struct {
	values   lab.Values
	lanes    []lab.Values
	schedule []lab.Timed
	preset   *content.Preset
}

// New starts a session.
func New(config host.Config) (*Session, error) {
	s := &Session{config: config, dice: rand.New(rand.NewPCG(config.Dice, 0))}
	s.flags = flags{config.Setup.User, config.Lanes, config.Setup.Schedule, config.Preset}
	if err := s.startRecorded(config.Setup, config.Recording); err != nil {
		return nil, err
	}
	if s.preset = config.Preset; s.preset != nil {
		s.panels.chosen = s.preset.Panel
	}
	s.panels.chosen = cmp.Or(config.Panel, s.panels.chosen)
	switch {
	case config.Lesson != nil:
		s.openLesson(config.Lesson, config.Page).skipQuestion(s, config.Skip)
	case config.Menu:
		s.openLessons()
	case config.Mystery:
		s.startMystery()
	case config.Blind:
		s.startBlindTest()
	case config.Class != nil:
		s.openInvitation()
	}
	s.clock.paused = s.clock.paused || config.Paused
	if notes := append(config.Notices, config.Setup.Notes()...); len(notes) > 0 && !config.Quiet {
		s.warn(strings.Join(notes, ". "))
	}
	return s, nil
}

// Run returns the run that is on screen.
func (s *Session) Run() *lab.Run { return s.run }

// Version changes whenever the screen may look different.
func (s *Session) Version() uint64 {
	if s.config.Leader != nil {
		return s.version + s.config.Leader.Version()
	}
	return s.version
}

// Close ends any recording, and reports whether every one was written whole.
func (s *Session) Close() error {
	s.stopRecording()
	return s.lastError
}

// startRecorded replaces the run. If it cannot, the old one goes on.
func (s *Session) startRecorded(setup lab.Setup, recording host.Recording) error {
	if err := s.config.Limits.Check(&setup); err != nil {
		return err
	}
	run, err := lab.Start(setup, lab.Options{HistoryBytes: cmp.Or(s.config.HistoryBytes, host.DefaultHistory), Recorder: recording})
	if err != nil {
		return err
	}
	s.notice = notice{}
	s.stopRecording()
	s.run, s.recording, s.touched, s.preset = run, recording, false, nil
	s.clock.restart()
	s.panels.restart()
	s.hand, s.scratch.diverged = hand{}, false
	if s.zoom > run.Lanes() {
		s.zoom = 0
	}
	s.version++
	return nil
}

// start replaces the run, or says why not.
func (s *Session) start(setup lab.Setup, err error) bool {
	if err == nil {
		err = s.startRecorded(setup, nil)
	}
	if err != nil {
		s.warn(err.Error())
	}
	return err == nil
}

func (s *Session) stopRecording() {
	if s.recording == nil {
		return
	}
	if err := s.recording.Finish(s.run); err != nil {
		s.lastError = errors.Join(s.lastError, err)
		s.warn(err.Error())
	} else {
		s.say("The recording ends here. It is saved as " + s.recording.Name())
	}
	s.recording = nil
	s.run.StopRecording()
}

// viewerValues are the user's values that outlive a run.
func (s *Session) viewerValues() lab.Values {
	return s.run.Setup().User.Where(isViewer)
}

func isViewer(v lab.Value) bool { return v.Setting.Scope == lab.Viewer }

// arrange starts what a preset or page sets up, and sets the flags aside.
func (s *Session) arrange(a content.Arrangement) bool {
	if !s.start(s.config.Library.Setup(a, s.viewerValues())) {
		return false
	}
	s.flags, s.zoom = flags{}, 0
	if a.Panel != "" || s.panels.chosen != content.TimelinePanel {
		s.panels.chosen = a.Panel
	}
	return true
}

func (s *Session) choosePreset(preset *content.Preset) {
	if s.arrange(preset.Arrangement) {
		s.preset, s.touched = preset, s.activity != nil
	}
}

// chooseScene keeps the flags, and discards the changes made while running.
func (s *Session) chooseScene(scene *lab.Scene) {
	user := s.flags.values.Where(func(v lab.Value) bool { return !isViewer(v) }).With(s.viewerValues()...)
	setup := lab.Setup{Scene: scene, User: user, Lanes: s.flags.lanes, Schedule: s.flags.schedule, Duration: s.config.Setup.Duration}
	if s.config.Setup.Replay != nil {
		setup = lab.Setup{Scene: scene, User: s.viewerValues(), Duration: lab.Forever}
	}
	if preset := s.flags.preset; preset != nil {
		if setup.Preset = preset.Settings; len(setup.Lanes) == 0 {
			setup.Lanes = preset.Lanes
		}
	}
	if s.start(setup, nil) {
		s.touched = s.activity != nil
		if s.notice.text == "" && !s.touched {
			s.say(scene.About)
		}
	}
}

// Adopt starts a set-up that the teacher handed out.
func (s *Session) Adopt(setup lab.Setup) {
	setup.User = setup.User.Where(func(v lab.Value) bool { return !isViewer(v) }).With(s.viewerValues()...)
	if s.start(setup, nil) {
		s.flags, s.activity, s.menu, s.clock.paused = flags{}, nil, nil, false
		s.say("The teacher handed you this set-up. It is yours to change.")
	}
}
