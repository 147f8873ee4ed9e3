package class

import (
	"math/rand/v2"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/room"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/ui"
)

// studentRun is one student's visualizer. It is the term.App of their connection, and its access.Seat.
type studentRun struct {
	*ui.Student
	leader *leader

	// These are what the session has last been given.
	handout *host.Handout
	library *content.Library

	drawnChanges uint64     // the leader's, at the last Draw
	place        host.Place // at the last Draw
}

// newStudentRun starts from the set-up that the teacher started from, or from the latest hand-out.
func newStudentRun(teacher host.Config, leader *leader, notices []string) (*studentRun, error) {
	leader.refresh()
	config := studentConfig(teacher)
	config.Library = leader.view.Library
	config.Notices = notices
	session, err := ui.NewStudent(config, leader)
	if err != nil {
		return nil, err
	}
	run := &studentRun{Student: session, leader: leader}
	run.catchUp()
	return run, nil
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

// catchUp takes what the teacher has edited or handed out since the last call.
func (s *studentRun) catchUp() {
	s.leader.refresh()
	view := &s.leader.view
	if view.Library != s.library {
		s.library = view.Library
		s.UseLibrary(view.Library)
	}
	if view.Handout != s.handout {
		s.handout = view.Handout
		s.Adopt(*view.Handout)
	}
}

func (s *studentRun) Advance(elapsed time.Duration, more func() bool) time.Duration {
	s.catchUp()
	return s.Student.Advance(elapsed, more)
}

func (s *studentRun) Draw(grid *cells.Grid, link host.Link) {
	s.drawnChanges = s.leader.changes
	wasTooSmall := s.WindowIsTooSmall()
	s.Student.Draw(grid, link)
	s.place = s.Place()
	if s.WindowIsTooSmall() != wasTooSmall {
		s.report(link) // the driver reports before it draws, and a still picture has no next report
	}
}

func (s *studentRun) PictureDue(now time.Time) time.Time {
	if s.leader.Following() {
		return s.leader.frames.Due()
	}
	return s.Student.PictureDue(now)
}

// patch returns nil unless the teacher's picture is all that has changed on a follower's screen.
func (s *studentRun) patch(link host.Link) *cells.Patch {
	rows, ok := s.LeadersRows(link)
	if !ok || s.leader.changes != s.drawnChanges {
		return nil
	}
	patch := s.leader.frames.Patch()
	if patch == nil || !patch.IsWithin(rows) {
		return nil
	}
	return patch
}

// report puts the student's row on the teacher's list.
func (s *studentRun) report(link host.Link) {
	lookingAt := s.LookingAt()
	s.leader.desk.change(func(r *room.Room) { r.Report(s.leader.member.ID, lookingAt, link) })
}
