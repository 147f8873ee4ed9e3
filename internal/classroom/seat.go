package classroom

import (
	"math/rand/v2"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/lab"
	"fixstep/ui"
)

// seat is a student's place in the class. It outlasts a dropped connection.
type seat struct {
	name, code string
	student    *student // only the occupant touches it

	// The class's mutex guards these.
	occupant  *occupant
	since     time.Time
	expiry    *time.Timer
	lookingAt string
	link      host.Link
}

// student is a seat's visualizer.
type student struct {
	*ui.Session
	leader  leader
	handout *lab.Setup // the last one taken
}

// open returns the seat's visualizer, starting one on the first visit.
func (s *seat) open(server *Server, notices []string) (*student, error) {
	if s.student != nil {
		return s.student, nil
	}
	teacher := server.options.Session
	app := &student{leader: leader{server.class, server.stage, s}, handout: server.class.handout.Load()}
	config := host.Config{
		Keys: teacher.Keys, Library: teacher.Library.Sealed(), Setup: teacher.Setup, Preset: teacher.Preset, Lanes: teacher.Lanes,
		Paused: teacher.Paused, Notices: notices, Dice: rand.Uint64(), HistoryBytes: studentHistory, Limits: &StudentLimits, Leader: app.leader,
	}
	// The teacher's theme and colours are for the teacher's screen.
	config.Setup.User = config.Setup.User.Without(lab.ColorsName).Without(lab.ThemeName)
	var err error
	if app.Session, err = ui.New(config); err != nil {
		return nil, err
	}
	if app.handout != nil {
		app.Adopt(*app.handout)
	}
	s.student = app
	return app, nil
}

func (s *student) Advance(elapsed time.Duration, more func() bool) time.Duration {
	if handout := s.leader.class.handout.Load(); handout != s.handout {
		s.handout = handout
		s.Adopt(*handout)
	}
	return s.Session.Advance(elapsed, more)
}

// report puts the student's line on the roster.
func (s *student) report(link host.Link) {
	lookingAt := "the teacher's run"
	if !s.leader.Following() {
		lookingAt = s.LookingAt()
	}
	s.leader.class.mutex.Lock()
	defer s.leader.class.mutex.Unlock()
	s.leader.seat.lookingAt, s.leader.seat.link = lookingAt, link
	s.leader.class.tellTeacher()
}

// leader is the teacher as one seat sees them.
type leader struct {
	class *class
	stage *stage
	seat  *seat
}

func (l leader) Badge() string         { return "resume code " + l.seat.code + "   " + l.seat.name }
func (l leader) Following() bool       { return l.class.Following() }
func (l leader) Draw(grid *cells.Grid) { l.stage.drawForClass(grid) }

func (l leader) Advance() time.Duration {
	// If the teacher's run is behind, followers must not all queue up to work on it.
	return max(l.stage.advance(), time.Millisecond)
}

func (l leader) Version() uint64 {
	if l.Following() {
		return l.class.shared.Load() + l.stage.version.Load()
	}
	return l.class.shared.Load()
}

func (l leader) Ballot() (choices, chosen int) { return l.class.poll.ballot(l.seat.code) }

func (l leader) Vote(choice int) {
	if l.class.poll.vote(l.seat.code, l.seat.name, choice) {
		l.class.announce()
	}
}
