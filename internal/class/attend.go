package class

import (
	"context"
	"errors"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

var errKeepsFailing = errors.New("something keeps going wrong on this screen; the server's log has the cause")

// Attend gives a student their seat, and shows their screen until they leave.
func (s *Server) Attend(ctx context.Context, student access.Student) (password string, err error) {
	seat, err := s.takeSeat(ctx, student)
	if err != nil {
		return "", err
	}
	defer s.desk.leave(&seat)
	frames := s.teacher.NewViewer(student.Wake)
	defer frames.Stop()
	v := &visit{seat: &seat, config: s.options.Session, log: s.Log()}
	v.leader = leader{desk: s.desk, member: seat.Member, occupant: seat.occupant, frames: frames}
	if err := v.begin(student); err != nil {
		return "", err
	}

	s.Log().Printf("%q joined from %s", seat.Name, student.Conn.RemoteAddr())
	defer s.Log().Printf("%q left", seat.Name)
	password = "your personal code"
	if seat.ResumeCode != "" {
		password = "the password " + seat.ResumeCode
	}
	return password, show(ctx, student.Viewer, v, func(app term.App, terminal term.Served) error {
		terminal.Share = studentCoreShare
		terminal.Turns = s.turns
		terminal.Patch = func(link host.Link) *cells.Patch { return v.seat.run.patch(link) }
		terminal.Report = func(link host.Link) { v.seat.run.report(link) }
		return v.drive(ctx, app, terminal)
	})
}

func (s *Server) takeSeat(ctx context.Context, student access.Student) (seat sitting, err error) {
	newcomer := &occupant{wake: student.Wake, end: student.Conn.End, left: make(chan struct{})}
	newcomer.hasToken = student.WantsToken
	code := student.Login.ResumeCode
	if code == "" {
		seat, err = s.desk.join(student.Name, newcomer)
	} else {
		seat, err = s.desk.resume(ctx, code, newcomer)
	}
	if err != nil {
		return seat, err
	}
	if student.WantsToken {
		seat.token = s.desk.issueToken(seat.ID, code)
	}
	if isNew := code == "" || student.WantsToken && seat.token != code; isNew {
		_ = s.saver.flush() // it is on the disk before the student has it; a failure must not keep anyone out
	}
	return seat, nil
}

// Revoke ends a browser's token for good.
func (s *Server) Revoke(token string) {
	if wasValid := s.desk.revoke(token); wasValid {
		_ = s.saver.flush() // a failure is logged, and tried again
	}
}

// Teach shows the console to a teacher who is not at the server, and whose quitting ends nothing.
func (s *Server) Teach(ctx context.Context, teacher access.Viewer) error {
	if teacher.Opening != nil {
		s.teacher.Open(*teacher.Opening)
	}
	console := s.teacher.NewConsole(teacher.Wake)
	defer console.Close()
	s.Log().Printf("the teacher connected from %s", teacher.Conn.RemoteAddr())
	return show(ctx, teacher, console, func(app term.App, terminal term.Served) error {
		_, err := term.Serve(ctx, app, terminal)
		return err
	})
}

// show drives a screen on a viewer's display. It returns nil if they quit, and otherwise why it ended.
func show(ctx context.Context, viewer access.Viewer, screen term.App, drive func(term.App, term.Served) error) error {
	// restoreTime is kept for giving a terminal back and saying why.
	const restoreTime = 400 * time.Millisecond
	app, terminal, giveBack, err := viewer.Display(screen)
	if err != nil {
		return err
	}
	defer giveBack()
	terminal.Wake = viewer.Wake
	terminal.WritesInline = true
	terminal.StopWithin = access.FarewellTime - restoreTime
	err = drive(app, terminal)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
