package classroom

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/term"
)

// restoreTime is the part of farewellTime that is kept for giving the terminal back and saying why.
const restoreTime = 400 * time.Millisecond

// runVisualizer returns nil if the user quits, and otherwise why it ended. opening is nil unless a command chose one.
func (s *sshSession) runVisualizer(ctx context.Context, opening *host.Opening) error {
	mode, err := s.terminal.mode()
	if err != nil {
		return err
	}
	if s.isTeacher() {
		return s.runTeacher(ctx, mode, opening)
	}
	return s.runStudent(ctx, mode, opening)
}

func (s *sshSession) runTeacher(ctx context.Context, mode cells.Mode, opening *host.Opening) error {
	if opening != nil {
		s.server.teacher.open(*opening)
	}
	app, release := s.server.remoteConsole(s.wake)
	defer release()
	s.server.options.Log.Printf("the teacher connected from %s", s.conn.RemoteAddr())
	return s.drive(ctx, app, term.Terminal{Mode: mode})
}

func (s *sshSession) runStudent(ctx context.Context, mode cells.Mode, opening *host.Opening) error {
	seat, err := s.takeSeat(ctx)
	if err != nil {
		return err
	}
	keepSeat := false // a run that could not start is not worth coming back to
	defer func() { s.server.class.leave(seat, keepSeat) }()

	if seat.session == nil {
		seat.session, err = s.server.newStudentSession(seat, s.terminal.notices())
		if err != nil {
			return err
		}
	}
	screen := s.server.newStudentScreen(seat)
	if opening != nil {
		screen.open(*opening)
	}
	terminal := term.Terminal{Mode: mode, Share: studentCoreShare, Report: screen.report}
	s.server.options.Log.Printf("%q joined from %s", seat.name, s.conn.RemoteAddr())
	err = s.drive(ctx, screen, terminal)
	keepSeat = true
	s.server.options.Log.Printf("%q left", seat.name)

	if canResumeAfter(err) {
		s.tell(resumeAdvice(seat))
	}
	if errors.Is(err, errServerStopped) {
		return fmt.Errorf("%w; %s", err, restartAdvice(seat))
	}
	return err
}

func (s *sshSession) takeSeat(ctx context.Context) (*seat, error) {
	newcomer := &occupant{wake: s.wake, end: s.end, left: make(chan struct{})}
	if code := s.resumeCode(); code != "" {
		return s.server.class.resume(ctx, code, newcomer)
	}
	name, err := s.studentName(ctx)
	if err != nil {
		return nil, err
	}
	return s.server.class.join(name, newcomer), nil
}

// canResumeAfter reports whether a student whose connection ends so should be told how to come back.
func canResumeAfter(err error) bool {
	causes := []error{nil, errTooMuchInput, errTooManyRequests, errSilent}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}

func resumeAdvice(seat *seat) string {
	return fmt.Sprintf("to find your run as you left it, come back within %.0f minutes with the password %s",
		resumeTime.Minutes(), seat.resumeCode)
}

// drive runs an App on the client's terminal, and gives that terminal back however it ends.
func (s *sshSession) drive(ctx context.Context, app term.App, terminal term.Terminal) error {
	out := &orderedWriter{out: newStallWriter(s.channel, s.close)}
	if _, err := io.WriteString(out, cells.Enter+term.InputOn); err != nil {
		return err
	}
	defer func() {
		_, _ = io.WriteString(out, term.InputOff+cells.Leave) // if this fails, there is no terminal left to restore
	}()

	// Reading outlasts ctx, since Drive still waits for the terminal's last answers.
	reading, stopReading := context.WithCancel(context.WithoutCancel(ctx))
	defer stopReading()

	encoder := &cells.Encoder{}
	terminal.Input = term.Chunks(reading, newFloodReader(s.channel, s.end))
	terminal.Output = out
	terminal.Encoder = encoder
	terminal.Wake = s.wake
	terminal.Echo = s.sendKeepAlive
	terminal.StopWithin = farewellTime - restoreTime
	terminal.Size = func() (int, int) {
		width, height, resized := s.terminal.takeSize()
		if resized {
			encoder.Forget() // the window may have shrunk and regrown, and lost cells
		}
		return width, height
	}

	failures := &panics{screen: "the terminal at " + s.conn.RemoteAddr().String(), log: s.server.options.Log}
	err := retryDriving(failures, func() error {
		*encoder = cells.Encoder{}
		_, err := term.Drive(ctx, term.Unsuspendable{App: app}, terminal)
		return err
	})
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// sendKeepAlive returns once the client has answered. A refusal is an answer too.
func (s *sshSession) sendKeepAlive() error {
	_, err := s.channel.SendRequest("keepalive@openssh.com", true, nil)
	return err
}
