package class

import (
	"math/rand/v2"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui"
)

// studentSession is one student's visualizer.
type studentSession struct {
	*ui.Student
	class   *class
	seat    *seat
	handout *host.Handout // the last one adopted
	library *content.Library

	leader       leader
	drawnVersion uint64 // the leader's classVersion
}

// newStudentSession starts from the set-up that the teacher started from, or from the latest hand-out.
func (s *Server) newStudentSession(seat *seat, notices []string) (*studentSession, error) {
	config := studentConfig(s.options.Session)
	config.Library = s.class.material.forStudents()
	config.Notices = notices
	teacher := leader{class: s.class, teacher: s.teacher, seat: seat, work: &ownWork{}, follower: &follower{}}
	session, err := ui.NewStudent(config, teacher)
	if err != nil {
		return nil, err
	}
	student := &studentSession{Student: session, class: s.class, seat: seat, leader: teacher}
	student.catchUp()
	s.class.announceCountSoon() // one more can vote
	return student, nil
}

// studentConfig names each field that students share with the teacher, so that
// they get no other, and above all no way to the server's files.
func studentConfig(teacher host.Config) host.Config {
	// The teacher's theme and colours are for the teacher's screen.
	plan := teacher.Setup
	plan.User = plan.User.Without(setup.ColorsName).Without(setup.ThemeName)

	return host.Config{
		Keys:         teacher.Keys,
		Setup:        plan,
		Preset:       teacher.Preset,
		Lanes:        teacher.Lanes,
		Paused:       teacher.Paused,
		GameSeed:     rand.Uint64(),
		HistoryBytes: studentHistoryBytes,
		Limits:       &StudentLimits,
	}
}

func (s *studentSession) Advance(elapsed time.Duration, more func() bool) time.Duration {
	s.catchUp()
	return s.Student.Advance(elapsed, more)
}

func (s *studentSession) Handle(event keys.Event) host.Request {
	s.catchUp() // a paused screen may not have advanced since the folder was edited
	return s.Student.Handle(event)
}

func (s *studentSession) Draw(grid *cells.Grid, link host.Link) {
	s.drawnVersion = s.leader.classVersion()
	s.leader.follower.picture = nil
	wasTooSmall := s.WindowIsTooSmall()
	s.Student.Draw(grid, link)
	if s.WindowIsTooSmall() != wasTooSmall {
		s.report(link) // the driver reports before it draws, and a still picture has no next report
	}
}

// patch returns nil unless the teacher's picture is all that has changed on a follower's screen.
func (s *studentSession) patch(link host.Link) *cells.Patch {
	rows, ok := s.LeadersRows(link)
	if !ok || s.leader.follower.picture == nil || s.leader.classVersion() != s.drawnVersion {
		return nil
	}
	patch := s.leader.teacher.patchFor(s.leader.follower)
	if patch == nil || !patch.IsWithin(rows) {
		return nil
	}
	return patch
}

// Open comes after any hand-out, which would otherwise take its place.
func (s *studentSession) Open(opening host.Opening) {
	s.catchUp()
	s.Student.Open(opening)
}

// catchUp takes what the teacher has edited or handed out since the last call.
func (s *studentSession) catchUp() {
	if library := s.class.material.forStudents(); library != s.library {
		s.library = library
		s.UseLibrary(library)
	}
	latest := s.class.handout.Load()
	if latest != s.handout {
		s.handout = latest
		s.Adopt(*latest)
	}
}

// report puts the student's row on the teacher's list.
func (s *studentSession) report(link host.Link) {
	s.class.updateStudentRow(s.seat, s.LookingAt(), link)
}
