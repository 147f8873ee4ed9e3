package class

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/harness"
)

// readUntilClosed returns what the server says, and how long it takes to hang up. It waits two minutes at most.
func readUntilClosed(conn net.Conn) (said string, took time.Duration) {
	start := time.Now()
	_ = conn.SetReadDeadline(start.Add(2 * time.Minute))
	text, _ := io.ReadAll(conn) // the time tells of a failure
	return string(text), time.Since(start)
}

// wantHangUpAfter checks that a client stays connected for just so long.
func wantHangUpAfter(t *testing.T, c *client, duration time.Duration) {
	t.Helper()
	wait(duration - time.Millisecond)
	if !c.connected() {
		t.Errorf("disconnected before %v", duration)
	}
	wait(2 * time.Millisecond)
	if c.connected() {
		t.Errorf("still connected after %v", duration)
	}
}

func TestTheServerSendsItsVersionUnasked(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		start := time.Now()
		line, err := bufio.NewReader(r.connect(schoolAddress)).ReadString('\n')
		if took := time.Since(start); line != "SSH-2.0-fixstep\r\n" || took != 0 {
			t.Errorf("after %v it said %q, %v", took, line, err)
		}
	})
}

func TestAGreetingThatTricklesInGetsNoMoreThanAMinute(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		conn := r.connect(schoolAddress)
		for _, letter := range []string{"S", "S", "H"} {
			harness.Must(io.WriteString(conn, letter))
			wait(15 * time.Second)
		}
		if _, took := readUntilClosed(conn); took != 15*time.Second {
			t.Errorf("it got %v more", took)
		}
	})
}

func TestASilentConnectionGetsTenSeconds(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		said, took := readUntilClosed(r.connect(schoolAddress))
		wantText(t, said, "no SSH handshake within 10s")
		if took != 10*time.Second {
			t.Errorf("it got %v", took)
		}
	})
}

func TestAHandshakeGetsAMinute(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		conn := r.connect(schoolAddress)
		harness.Must(io.WriteString(conn, "SSH-2.0-slow\r\n"))
		if _, took := readUntilClosed(conn); took != time.Minute {
			t.Errorf("it got %v", took)
		}

		withoutSession := r.logIn("ada", classCode)
		wantHangUpAfter(t, withoutSession, time.Minute)
	})
}

func TestAnIdleStudentStaysConnected(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		wait(time.Hour)
		if !ada.connected() {
			t.Error("the student was disconnected")
		}
	}, paused)
}

func TestIdleConnectionsPushOutOnlyTheOldestOfThemselves(t *testing.T) {
	const places = 2
	const unfinished = places + 64
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		oldest := r.logIn("idle", classCode)
		for range unfinished {
			_ = r.connect(schoolAddress).Close() // those that have gone do not count
			synctest.Wait()
		}
		for range unfinished - 1 {
			r.connect(schoolAddress)
		}
		if !oldest.connected() {
			t.Error("a handshake was dropped while there was room for it")
		}

		sees(t, r.join("bo", classCode), "resume code")
		if oldest.connected() {
			t.Error("the oldest handshake was not dropped")
		}
		if !ada.connected() {
			t.Error("a student was dropped")
		}
	}, withPlaces(places), paused)
}

func TestAFullClassHasRoomOnlyForTheTeacherUntilSomeoneLeaves(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)

		said, status := r.join("bo", classCode).finish()
		wantText(t, said, "the class is full")
		if status != 1 {
			t.Errorf("the status is %d", status)
		}
		said, _ = r.logIn("bo", classCode).run("trace")
		wantText(t, said, "the class is full")

		teacher := harness.Must(r.tryLogIn("teacher", ssh.PublicKeys(teacherKey)))
		sees(t, teacher.view(80, 24), "Join this class")

		ada.hangUp()
		sees(t, r.join("bo", classCode), "resume code")
	}, withPlaces(1), withTeacherKey, paused)
}

func TestAClientThatFallsSilentAfterQuittingIsDisconnected(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		conn := &lossyConn{Conn: r.connect(schoolAddress)}
		ada := harness.Must(r.logInOver(conn, "ada", ssh.Password(classCode))).view(80, 24)
		wait(time.Second)
		conn.allowWrites(1)
		ada.Type("q")
		wait(5 * time.Second)
		if ada.connected() {
			t.Error("the client is still connected")
		}
	}, paused)
}

func TestTheEndOfATraceGetsAMinuteToArrive(t *testing.T) {
	briefTrace := withTrace(func(context.Context, io.Writer, func()) { time.Sleep(time.Second) })
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		conn := &lossyConn{Conn: r.connect(schoolAddress)}
		ada := harness.Must(r.logInOver(conn, "ada", ssh.Password(classCode)))
		harness.OK(t, harness.Must(ada.NewSession()).Start("trace"))
		conn.allowWrites(0)
		wantHangUpAfter(t, ada, time.Second+time.Minute)
	}, briefTrace)
}

func TestThereIsOneSessionAndNoForwardingOrSubsystem(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		wantRefused := func(what string, err error) {
			t.Helper()
			if err == nil {
				t.Errorf("%s was allowed", what)
			}
		}
		eve := r.logIn("eve", classCode)
		_, err := eve.Dial("tcp", "127.0.0.1:2222")
		wantRefused("local forwarding", err)
		_, err = eve.Listen("tcp", "127.0.0.1:0")
		wantRefused("remote forwarding", err)

		session := harness.Must(eve.NewSession())
		_, err = eve.NewSession()
		wantRefused("a second session", err)
		wantRefused("a subsystem", session.RequestSubsystem("sftp"))

		startShell(session, 80, 24)
		for _, kind := range []string{"shell", "x11-req", "auth-agent-req@openssh.com"} {
			if harness.Must(session.SendRequest(kind, true, nil)) {
				t.Errorf("the request %s was granted", kind)
			}
		}
	}, paused)
}

func TestAMalformedRequestIsRefused(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		session := harness.Must(r.logIn("eve", classCode).NewSession())
		for _, kind := range []string{"pty-req", "window-change", "env", "exec"} {
			if harness.Must(session.SendRequest(kind, true, []byte{1})) {
				t.Errorf("the request %s was granted", kind)
			}
		}
	})
}

func TestInputIsLimitedAndTheRunCanBeResumed(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		code := resumeCodeOf(t, ada)
		typeKiB := func(count int) { ada.Type(strings.Repeat("y", count<<10)) }

		wait(time.Second)
		typeKiB(31)
		for range 3 {
			wait(time.Second)
			typeKiB(8)
		}
		wait(time.Second)
		if said := ada.messages.String(); said != "" {
			t.Fatalf("within the limit, the server said %q", said)
		}

		typeKiB(10)
		said, _ := ada.finish()
		wantText(t, said, "too much input: the limit is 8 KiB a second")
		wantText(t, said, code)
		sees(t, r.join("ada", code), code)
	}, paused)
}

func TestRequestsOfEveryKindAreLimited(t *testing.T) {
	for kind, send := range map[string]func(*viewer){
		"session":    func(v *viewer) { _, _ = v.session.SendRequest("unknown", true, nil) },
		"connection": func(v *viewer) { _, _, _ = v.SendRequest("unknown", true, nil) },
		"channel":    func(v *viewer) { _, _, _ = v.OpenChannel("unknown", nil) },
	} {
		t.Run(kind, func(t *testing.T) {
			inVirtualRoom(t, func(t *testing.T, r *classroom) {
				ada := r.join("ada", classCode)
				code := resumeCodeOf(t, ada)
				for _, count := range []int{2000, 200, 200} {
					wait(time.Second)
					for range count {
						send(ada)
					}
				}
				wait(time.Second)
				if said := ada.messages.String(); said != "" {
					t.Fatalf("within the limit, the server said %q", said)
				}

				for range 210 {
					send(ada)
				}
				said, _ := ada.finish()
				wantText(t, said, "too many SSH requests: the limit is 200 a second")
				wantText(t, said, code)
				wantHangUpAfter(t, ada.client, 2*time.Second)
			}, paused)
		})
	}
}

func TestATraceThatIsNotReadEndsAfterThirtySeconds(t *testing.T) {
	moreThanSSHBuffers := withTrace(func(_ context.Context, stdout io.Writer, _ func()) {
		_, _ = stdout.Write(make([]byte, 3<<20))
	})
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.logIn("ada", classCode)
		session := harness.Must(ada.NewSession())
		harness.Must(session.StdoutPipe())
		harness.OK(t, session.Start("trace"))
		wantHangUpAfter(t, ada, 30*time.Second)
	}, moreThanSSHBuffers)
}

func TestAScreenThatIsNotReadEndsAndCostsTheOthersNothing(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		stalled := r.logIn("stalled", classCode)
		_, keyboard := startShell(harness.Must(stalled.NewSession()), 320, 100)
		const repaint = "\x0c"
		for range 1000 { // enough to fill SSH's buffers
			harness.Must(io.WriteString(keyboard, repaint))
			wait(20 * time.Millisecond)
		}
		sees(t, r.join("ada", classCode), "resume code")

		wait(30 * time.Second)
		if stalled.connected() {
			t.Error("the stalled client is still connected")
		}
	}, paused)
}

func TestAFailureToAcceptDoesNotEndTheClass(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.network.failures <- errors.New("too many open files")
		sees(t, r.join("ada", classCode), "resume code")
		wantText(t, r.log.String(), "too many open files")
	}, paused)
}

func TestAPanicEndsOneConnectionOnly(t *testing.T) {
	fault := func() { panic("a fault") }
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)

		r.log.on("wrong code", fault)
		if _, err := r.tryLogIn("eve", ssh.Password("wrong")); err == nil {
			t.Error("a login that panicked succeeded")
		}

		r.log.on("joined", fault)
		said, status := r.join("bo", classCode).finish()
		wantText(t, said, "something went wrong")
		if rows := r.taught.Students(); status != 1 || r.taught.Connected() != 1 {
			t.Errorf("the status is %d, and the list %v", status, rows)
		}

		ada.Type("\x1b[A")
		sees(t, ada, "physics 11 Hz")
		wantText(t, r.log.String(), `a connection failed: "a fault"`)
	}, paused)
}
