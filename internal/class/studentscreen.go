package class

import (
	"fmt"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// studentScreen is the term.App that a student's terminal drives: their session, which is reset if it panics.
type studentScreen struct {
	server *Server
	seat   *seat
	guard  panicGuard
	place  host.Place // as last drawn
}

func (s *Server) newStudentScreen(seat *seat) *studentScreen {
	screen := &studentScreen{server: s, seat: seat}
	screen.guard.screen = fmt.Sprintf("the screen of %q", seat.name)
	screen.guard.log = s.options.Log
	screen.guard.reset = screen.reset
	return screen
}

func (s *studentScreen) reset(samePage bool) error {
	s.seat.session = nil // so that a later login does not find the one that failed
	session, err := s.server.newStudentSession(s.seat, nil)
	if err != nil {
		return err
	}
	if samePage {
		session.GoTo(s.place)
	}
	session.Announce(resetNotice)
	s.seat.session = session
	return nil
}

func (s *studentScreen) open(opening host.Opening) {
	s.guard.run(func() { s.seat.session.Open(opening) })
}

func (s *studentScreen) Handle(event keys.Event) host.Request {
	return s.guard.handle(event, func() host.Request { return s.seat.session.Handle(event) })
}

func (s *studentScreen) Advance(elapsed time.Duration, more func() bool) time.Duration {
	return s.guard.advance(func() time.Duration { return s.seat.session.Advance(elapsed, more) })
}

func (s *studentScreen) Version() (version uint64) {
	s.guard.run(func() { version = s.seat.session.Version() })
	return version + s.guard.version
}

func (s *studentScreen) Draw(grid *cells.Grid, link host.Link) {
	s.guard.draw(grid, func() {
		s.seat.session.Draw(grid, link)
		s.place = s.seat.session.Place()
	})
}

func (s *studentScreen) patch(link host.Link) (patch *cells.Patch) {
	if len(s.guard.undrawable) == 0 {
		s.guard.run(func() { patch = s.seat.session.patch(link) })
	}
	return patch
}

func (s *studentScreen) takeWaited() (waited time.Duration) {
	s.guard.run(func() {
		follower := s.seat.session.leader.follower
		waited = follower.waited
		follower.waited = 0
	})
	return waited
}

func (s *studentScreen) Finished() (finished bool) {
	s.guard.run(func() { finished = s.seat.session.Finished() })
	return finished
}

func (s *studentScreen) report(link host.Link) {
	s.guard.run(func() { s.seat.session.report(link) })
}

// These make the screen an access.Seat.

func (s *studentScreen) Name() string       { return s.seat.name }
func (s *studentScreen) ResumeCode() string { return s.seat.resumeCode }

func (s *studentScreen) Text() (text host.Text) {
	s.guard.run(func() { text = s.seat.session.Text() })
	return text
}

func (s *studentScreen) UseLightTheme(light bool) {
	s.guard.run(func() { s.seat.session.UseLightTheme(light) })
}
