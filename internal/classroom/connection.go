package classroom

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"fixstep/internal/term"
	"fixstep/internal/words"
)

// visit is one connection's one session.
type visit struct {
	*Server
	conn    net.Conn
	login   *ssh.ServerConn
	channel ssh.Channel
	end     context.CancelCauseFunc
	wake    chan struct{}

	mutex         sync.Mutex
	environment   map[string]string
	hasTerminal   bool
	width, height int
	resized       bool
}

// bufferedConn reads through a buffer, so that the first byte can be waited for.
type bufferedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c bufferedConn) Read(p []byte) (int, error) { return c.reader.Read(p) }

var errClassOver = errors.New("the class has ended")

// Errors from closing, replying and setting deadlines are ignored below: each
// means that the connection is over, which its readers find out by themselves.

func (s *Server) serveConnection(serving context.Context, conn net.Conn) {
	hangUp := func() { _ = conn.Close() }
	defer hangUp()
	defer s.arrived(conn)
	defer s.survive(hangUp)
	ctx, end := context.WithCancelCause(context.WithoutCancel(serving))
	defer end(nil)
	defer context.AfterFunc(serving, func() { end(errClassOver) })()
	// Only closing the connection releases a write to a client that has stopped reading.
	defer context.AfterFunc(ctx, func() { time.AfterFunc(farewellTime, hangUp) })()

	buffered := bufferedConn{conn, bufio.NewReaderSize(conn, 16)}
	_ = conn.SetDeadline(time.Now().Add(greetingTime))
	if _, err := buffered.reader.Peek(1); err != nil {
		_ = conn.SetDeadline(time.Now().Add(time.Second))
		_, _ = fmt.Fprintf(conn, "fixstep: no SSH handshake within %v\r\n", greetingTime)
		return
	}
	_ = conn.SetDeadline(time.Now().Add(handshakeTime))
	login, channels, requests, err := ssh.NewServerConn(buffered, s.sshConfig(ctx, conn))
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests) // which refuses remote forwarding

	var session sync.WaitGroup
	defer session.Wait()
	defer end(term.ErrGone)
	opened := false
	for offer := range channels {
		if opened || offer.ChannelType() != "session" {
			_ = offer.Reject(ssh.Prohibited, "fixstep offers one session, and no forwarding")
			continue
		}
		channel, requests, err := offer.Accept()
		if opened = true; err == nil {
			v := &visit{Server: s, conn: conn, login: login, channel: channel, end: end, wake: make(chan struct{}, 1), environment: map[string]string{}}
			session.Go(func() { v.serveRequests(ctx, requests) })
		}
	}
}

// The variables that say what a terminal can show. No other is kept.
var terminalVariables = map[string]bool{"COLORTERM": true, "NO_COLOR": true, "LANG": true, "LC_ALL": true, "LC_CTYPE": true, "RUNEWIDTH_EASTASIAN": true}

func (v *visit) serveRequests(ctx context.Context, requests <-chan *ssh.Request) {
	var running sync.WaitGroup
	defer running.Wait()
	defer v.end(term.ErrGone)
	started, pace := false, rate.NewLimiter(200, 2000)
	for request := range requests {
		var command struct{ Line string }
		starts := !started && (request.Type == "shell" || request.Type == "exec" && ssh.Unmarshal(request.Payload, &command) == nil)
		_ = request.Reply(starts || v.configure(request), nil)
		if starts {
			started = true
			running.Go(func() { v.run(ctx, request.Type == "exec", command.Line) })
		}
		if !pace.Allow() {
			v.end(errFlood)
			_ = v.conn.SetReadDeadline(time.Now().Add(farewellTime))
		}
	}
}

// configure takes what a request says of the terminal, and reports whether it was of that kind.
func (v *visit) configure(request *ssh.Request) bool {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	var pty struct {
		Term                  string
		Columns, Rows, PX, PY uint32
		Modes                 string
	}
	var window struct{ Columns, Rows, PX, PY uint32 }
	var variable struct{ Name, Value string }
	switch {
	case request.Type == "pty-req" && ssh.Unmarshal(request.Payload, &pty) == nil:
		v.hasTerminal, v.environment["TERM"] = true, words.Shorten(pty.Term, 64)
		window.Columns, window.Rows = pty.Columns, pty.Rows
	case request.Type == "window-change" && ssh.Unmarshal(request.Payload, &window) == nil:
		v.resized = true
		term.Nudge(v.wake)
	case request.Type == "env" && ssh.Unmarshal(request.Payload, &variable) == nil && terminalVariables[variable.Name]:
		v.environment[variable.Name] = words.Shorten(variable.Value, 64)
		return true
	default:
		return false
	}
	v.width, v.height = int(min(window.Columns, widest+1)), int(min(window.Rows, highest+1))
	return true
}

// run does what the session was opened for, and ends it with a status.
func (v *visit) run(ctx context.Context, isCommand bool, line string) {
	status := 1
	defer func() {
		_, _ = v.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{uint32(status)}))
		_ = v.channel.Close()
		if !isCommand { // a trace may still be on its way over a slow link
			v.end(nil)
		}
		_ = v.conn.SetDeadline(time.Now().Add(handshakeTime))
	}()
	defer v.survive(func() { v.tell("something went wrong in your run, and it has ended; please join again") })
	v.arrived(v.conn)
	_ = v.conn.SetDeadline(time.Time{})

	_, teacher := v.login.Permissions.Extensions[teacherPermission]
	if !teacher {
		release, err := v.admit()
		if err != nil {
			v.tell(err.Error())
			return
		}
		defer release()
	}
	var err error
	switch {
	case isCommand:
		status = v.runCommand(ctx, line)
	case teacher:
		err = v.teach(ctx)
	default:
		err = v.study(ctx)
	}
	if err != nil {
		v.tell(err.Error())
	}
	if !isCommand && (err == nil || errors.Is(err, errClassOver)) {
		status = 0
	}
}

// tell sends a plain message.
func (v *visit) tell(message string) {
	_, _ = io.WriteString(v.text(v.channel.Stderr()), "fixstep: "+message+"\n")
}
