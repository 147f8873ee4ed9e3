package class

import (
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/harness"
)

// drawnSize returns how much of a screen has text on it.
func drawnSize(screen string) (width, height int) {
	lines := strings.Split(strings.TrimRight(screen, " \n"), "\n")
	for _, line := range lines {
		width = max(width, cells.Width(strings.TrimRight(line, " ")))
	}
	return width, len(lines)
}

func TestALargeWindowIsDrawnUpToTheLimitAndTold(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for _, size := range [][2]int{{1 << 30, 1 << 30}, {321, 24}, {100, 101}} {
			ada := r.logIn("ada", classCode).view(size[0], size[1])
			sees(t, ada, "windows of up to 320x100")
			wait(time.Second)
			if width, height := drawnSize(ada.Screen()); width > 320 || height > 100 {
				t.Errorf("a window of %v was drawn at %dx%d", size, width, height)
			}
		}
	}, paused)
}

func TestAWindowThatShrankAndRegrewIsPaintedAfresh(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		wait(time.Second)
		before := len(ada.Raw())
		harness.OK(t, ada.session.WindowChange(24, 80))
		wait(time.Second)
		wantText(t, ada.Raw()[before:], "resume code")
	}, paused)
}

func TestTheVisualizerNeedsATerminal(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		session := harness.Must(r.logIn("ada", classCode).NewSession())
		var said strings.Builder
		session.Stderr = &said
		harness.OK(t, session.Shell())
		if status := exitStatus(session.Wait()); status != 1 {
			t.Errorf("the status is %d", status)
		}
		wantText(t, said.String(), "needs a terminal")
	})
}

func TestCtrlZDoesNotEndASession(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		ada.Type("\x1a")
		wait(time.Minute)
		if !ada.connected() {
			t.Error("the student was disconnected")
		}
	}, paused)
}

func TestATerminalThatNeverAnswersIsPacedByKeepAlives(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		channel, requests, err := r.logIn("ada", classCode).OpenChannel("session", nil)
		harness.OK(t, err)
		pty := struct {
			Term                                   string
			Columns, Rows, PixelWidth, PixelHeight uint32
			Modes                                  string
		}{Term: "xterm", Columns: 80, Rows: 24}
		harness.Must(channel.SendRequest("pty-req", true, ssh.Marshal(pty)))
		harness.Must(channel.SendRequest("shell", true, nil))
		go func() { _, _ = io.Copy(io.Discard, channel) }()

		var keepAlives atomic.Int64
		go func() {
			for request := range requests {
				keepAlives.Add(1)
				_ = request.Reply(false, nil)
			}
		}()
		wait(3 * time.Second)
		if count := keepAlives.Load(); count < 10 {
			t.Errorf("there were %d keep-alives", count)
		}
	})
}

// viewWithLateAnswers shows the visualizer on a terminal whose answers take a time. due counts those not yet sent.
func (c *client) viewWithLateAnswers(delay time.Duration) (v *viewer, due *atomic.Int64) {
	v = &viewer{client: c, session: harness.Must(c.NewSession()), messages: &testLog{}}
	v.session.Stderr = v.messages
	output, input := startShell(v.session, 80, 24)
	late := &lateAnswers{out: harness.Locked(input), delay: delay}
	v.Terminal = harness.Attach(output, late, 80, 24, true)
	return v, &late.due
}

// lateAnswers delays what begins with Esc, and passes plain keys at once.
type lateAnswers struct {
	out   io.Writer
	delay time.Duration
	due   atomic.Int64
}

func (l *lateAnswers) Write(p []byte) (int, error) {
	answer := string(p)
	if !strings.HasPrefix(answer, "\x1b") {
		return l.out.Write(p)
	}
	l.due.Add(1)
	time.AfterFunc(l.delay, func() {
		l.due.Add(-1)
		_, _ = io.WriteString(l.out, answer) // the session may be over
	})
	return len(p), nil
}

func TestLateAnswersDoNotLandInAStudentsShell(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for _, stay := range []time.Duration{1600 * time.Millisecond, 3 * time.Second, 5 * time.Second} {
			ada, due := r.logIn("ada", classCode).viewWithLateAnswers(1500 * time.Millisecond)
			wait(stay)
			ada.Type("q")
			if _, status := ada.finish(); status != 0 || due.Load() > 0 {
				t.Errorf("after %v, q gave the status %d with %d answers to come", stay, status, due.Load())
			}
		}
	})
}

func TestWaitingForAnswersLeavesTimeToEndAClassCleanly(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada, _ := r.logIn("ada", classCode).viewWithLateAnswers(2900 * time.Millisecond)
		wait(3 * time.Second)
		r.stop()
		said, status := ada.finish()
		if status != 0 || !ada.Restored() {
			t.Errorf("the status is %d, and restored is %v", status, ada.Restored())
		}
		wantText(t, said, access.ErrClassOver.Error())
		wait(time.Minute) // lets the late answers be sent
	})
}
