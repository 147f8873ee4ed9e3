package follow

import (
	"log"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/ui"
)

const (
	whoseScreen   = "the teacher's screen"
	stoppedText   = "Something keeps going wrong on this screen. Any key tries again, and Ctrl-C leaves."
	noPictureText = "The teacher's screen cannot be drawn here just now. You are still in the class."
)

// screen is the teacher's session, which starts afresh if it panics. The class, with its seats and votes, stays.
type screen struct {
	config host.Config
	class  host.Class
	log    *log.Logger

	session    *ui.Teacher
	advancedAt time.Time
	due        time.Time  // of the picture
	place      host.Place // as last seen
	version    uint64     // the session's, as last seen
	hasMoved   bool       // time has changed the screen
	hasChanged bool       // something else has

	panics    access.Panics
	isStopped bool // it keeps panicking, and waits for a key
}

func (s *screen) start(place host.Place, notice string) error {
	session, err := ui.NewTeacher(s.config, s.class)
	if err != nil {
		return err
	}
	s.session = session
	s.advancedAt = time.Now()
	s.hasChanged = true
	s.config.Recording = nil // a later start must not write to it

	// A page that panics must not stop every restart.
	s.try(func() {
		session.GoTo(place)
		if notice != "" {
			session.Announce(notice)
		}
	})
	return nil
}

// try does some work on the session, and resets that if the work panics.
func (s *screen) try(work func()) {
	if survived := access.Survive(s.log, whoseScreen, work); !survived {
		s.reset(s.panics.Add())
	}
}

func (s *screen) reset(recovery access.Recovery) {
	s.hasChanged = true
	s.isStopped = recovery == access.GiveUp
	if s.isStopped {
		return
	}
	if recovery == access.ResetToStart {
		s.place = host.Place{}
	}
	if err := s.close(); err != nil {
		s.log.Print(err)
	}
	var err error
	started := access.Survive(s.log, whoseScreen, func() { err = s.start(s.place, access.ResetNotice) })
	if err != nil {
		s.log.Printf("%s cannot be reset: %v", whoseScreen, err)
	}
	s.isStopped = s.isStopped || !started || err != nil
}

func (s *screen) close() (err error) {
	access.Survive(s.log, whoseScreen, func() { err = s.session.Close() })
	return err
}

// advance brings the run up to the present, and returns how long until it next changes.
func (s *screen) advance() (wait time.Duration) {
	if s.isStopped {
		return setup.Forever
	}
	now := time.Now()
	elapsed := now.Sub(s.advancedAt)
	s.advancedAt = now
	s.try(func() {
		before := s.session.Version()
		wait = s.session.Advance(elapsed, func() bool { return time.Since(now) < term.Slice })
		s.due = s.session.PictureDue(now)
		s.place = s.session.Place()
		s.hasChanged = s.hasChanged || before != s.version
		s.version = s.session.Version()
		s.hasMoved = s.hasMoved || s.version != before
	})
	return wait
}

// takeChanges reports how the screen has changed since the last call.
func (s *screen) takeChanges() (hasMoved, hasChanged bool) {
	hasMoved, s.hasMoved = s.hasMoved, false
	hasChanged, s.hasChanged = s.hasChanged, false
	return hasMoved, hasChanged
}

// wordsForClass is empty while nobody follows, so that old words cannot show when they next do.
func (s *screen) wordsForClass() (words host.RunText) {
	if !s.isStopped && s.class.Following() {
		s.try(func() { words = s.session.TextForClass() })
	}
	return words
}

// drawText fills a grid with a message, using nothing of the session that failed.
func drawText(grid *cells.Grid, text string) {
	grid.Mode = cells.ASCIIMono // any screen can show that
	style := cells.Style{Ink: 0xffffff, Paper: 0x000000}
	area := grid.Bounds()
	grid.Fill(area, style)
	for _, line := range cells.Wrap(text, area.W) {
		grid.Text(area.TakeTop(1), line, style)
	}
}
