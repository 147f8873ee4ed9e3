package class

import (
	"context"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/term"
)

// restoreTime is the part of access.FarewellTime that is kept for giving a terminal back and saying why.
const restoreTime = 400 * time.Millisecond

// Attend gives a student their seat, and shows their screen until they leave.
// resumeCode is empty if they got no run to come back to.
func (s *Server) Attend(ctx context.Context, student access.Student) (resumeCode string, err error) {
	seat, err := s.takeSeat(ctx, student)
	if err != nil {
		return "", err
	}
	keepSeat := false // a run that could not start is not worth coming back to
	defer func() { s.class.leave(seat, keepSeat) }()

	if seat.session == nil {
		seat.session, err = s.newStudentSession(seat, student.Notices)
		if err != nil {
			return "", err
		}
	}
	screen := s.newStudentScreen(seat)
	if student.Opening != nil {
		screen.open(*student.Opening)
	}
	if student.Seated != nil {
		student.Seated(screen)
	}
	s.Log().Printf("%q joined from %s", seat.name, student.Conn.RemoteAddr())
	err = s.show(ctx, student.Viewer, screen)
	keepSeat = true
	s.Log().Printf("%q left", seat.name)
	return seat.resumeCode, err
}

func (s *Server) takeSeat(ctx context.Context, student access.Student) (*seat, error) {
	newcomer := &occupant{wake: student.Wake, end: student.Conn.End, left: make(chan struct{})}
	newcomer.returnsByItself = student.ReturnsByItself
	if code := student.Login.ResumeCode; code != "" {
		return s.class.resume(ctx, code, newcomer)
	}
	return s.class.join(student.Name, newcomer), nil
}

// Teach shows the console to a teacher who is not at the server, and whose quitting ends nothing.
func (s *Server) Teach(ctx context.Context, teacher access.Viewer) error {
	if teacher.Opening != nil {
		s.teacher.open(*teacher.Opening)
	}
	app, release := s.remoteConsole(teacher.Wake)
	defer release()
	s.Log().Printf("the teacher connected from %s", teacher.Conn.RemoteAddr())
	return s.show(ctx, teacher, app)
}

// show drives a screen on a viewer's display. It returns nil if they quit, and otherwise why it ended.
func (s *Server) show(ctx context.Context, viewer access.Viewer, screen term.App) error {
	app, terminal, giveBack, err := viewer.Display(screen)
	if err != nil {
		return err
	}
	defer giveBack()
	terminal.Wake = viewer.Wake
	terminal.WritesInline = true
	terminal.StopWithin = access.FarewellTime - restoreTime
	if student, isStudent := screen.(*studentScreen); isStudent {
		terminal.Share = studentCoreShare
		terminal.Turns = s.turns
		terminal.Patch = student.patch
		terminal.Waited = student.takeWaited
		terminal.Report = student.report
	}

	failures := &panics{screen: "the terminal at " + viewer.Conn.RemoteAddr().String(), log: s.Log()}
	err = retryDriving(failures, func() error {
		terminal.Encoder.Forget()
		_, err := term.Serve(ctx, term.Unsuspendable{App: app}, terminal)
		return err
	})
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
