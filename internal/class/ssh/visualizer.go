package ssh

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/class/room"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

// runVisualizer returns nil if the user quits, and otherwise why it ended. opening is nil unless a command chose one.
func (s *session) runVisualizer(ctx context.Context, opening *host.Opening) error {
	mode, err := s.terminal.mode()
	if err != nil {
		return err
	}
	viewer := access.Viewer{Conn: s.conn, Wake: s.wake, Opening: opening, Display: s.display(mode)}
	if s.login().IsTeacher {
		return s.class.Teach(ctx, viewer)
	}
	return s.runStudent(ctx, viewer)
}

func (s *session) runStudent(ctx context.Context, viewer access.Viewer) (err error) {
	student := access.Student{Viewer: viewer, Login: s.login(), Notices: s.terminal.notices()}
	if student.Login.ResumeCode == "" {
		student.Name, err = s.studentName(ctx)
		if err != nil {
			return err
		}
	}
	password, err := s.class.Attend(ctx, student)
	switch {
	case password == "":
	case canResumeAfter(err):
		s.tell(fmt.Sprintf("to find your run as you left it, come back within %.0f minutes\nwith %s",
			room.ResumeTime.Minutes(), password))
	case errors.Is(err, access.ErrServerStopped):
		return fmt.Errorf("%w;\nonce the teacher has started the server again,\n"+
			"come back with the same command and %s", err, password)
	}
	return err
}

// canResumeAfter reports whether a student whose connection ends so should be told how to come back.
func canResumeAfter(err error) bool {
	causes := []error{nil, access.ErrTooMuchInput, errTooManyRequests, access.ErrSilent}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}

// display shows a screen on the client's terminal.
func (s *session) display(mode cells.Mode) access.Display {
	return func(screen term.App) (term.App, term.Served, func(), error) {
		out := &orderedWriter{out: access.NewStallWriter(s.channel, s.conn)}
		if _, err := io.WriteString(out, cells.Enter+term.InputOn); err != nil {
			return nil, term.Served{}, nil, err
		}
		// Reading outlasts the session's context, since the driver still waits for the terminal's last answers.
		reading, stopReading := context.WithCancel(context.Background())
		giveBack := func() {
			stopReading()
			_, _ = io.WriteString(out, term.InputOff+cells.Leave) // if this fails, there is no terminal to restore
		}
		encoder := &cells.Encoder{}
		terminal := term.Terminal{
			Input:   term.Chunks(reading, s.keyboard()),
			Output:  out,
			Encoder: encoder,
			Mode:    mode,
			Size:    func() (int, int) { return s.windowSize(encoder) },
		}
		return screen, term.Served{Terminal: terminal, Echo: s.echo}, giveBack, nil
	}
}

func (s *session) windowSize(encoder term.Encoder) (width, height int) {
	width, height, resized := s.terminal.takeSize()
	if resized {
		encoder.Forget() // the window may have shrunk and regrown, and lost cells
	}
	return width, height
}

// echo returns once the client has had all that was written. A refusal is an answer too.
func (s *session) echo() error {
	_, err := s.channel.SendRequest(keepAliveRequest, true, nil)
	return err
}
