package ssh

import (
	"context"
	"errors"
	"io"
	"sync"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/class/access"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

// The exit statuses that the client's ssh passes on.
const (
	statusOK       = 0
	statusFailed   = 1
	statusBadUsage = 2
)

// session is a connection's one session. It shows the visualizer or runs a command.
type session struct {
	*connection
	channel  ssh.Channel
	terminal *clientTerminal
	wake     chan struct{} // signalled when the window or the class changes
}

// job is what a client asks a session to do.
type job struct {
	isCommand bool // if not, it is the visualizer
	command   string
}

func newSession(c *connection, channel ssh.Channel) *session {
	wake := make(chan struct{}, 1)
	return &session{connection: c, channel: channel, terminal: newClientTerminal(wake), wake: wake}
}

// serveRequests starts the first job that is asked for, and follows the terminal's size until the client has gone.
func (s *session) serveRequests(ctx context.Context, requests <-chan *ssh.Request) {
	var running sync.WaitGroup
	defer running.Wait()
	defer s.conn.End(term.ErrGone)

	started := false
	for request := range requests {
		job, isJob := parseJob(request)
		if isJob && !started {
			started = true
			_ = request.Reply(true, nil)
			running.Go(func() { s.run(ctx, job) })
		} else {
			accepted := s.terminal.apply(request)
			_ = request.Reply(accepted, nil)
		}
		s.countRequest()
	}
}

func parseJob(request *ssh.Request) (parsed job, isJob bool) {
	switch request.Type {
	case "shell":
		return job{}, true
	case "exec":
		var payload struct{ Command string }
		err := ssh.Unmarshal(request.Payload, &payload)
		return job{isCommand: true, command: payload.Command}, err == nil
	}
	return job{}, false
}

// run does the job, and closes the session with its exit status.
func (s *session) run(ctx context.Context, job job) {
	s.finishHandshake()
	stopWatching := s.conn.WatchForSilence(ctx, s.keepAlive)
	defer stopWatching()
	status := statusFailed
	survived := access.Survive(s.class.Log(), "a connection", func() { status = s.runIfRoom(ctx, job) })
	if !survived {
		s.tell("something went wrong in your run, and it has ended; please join again")
	}
	s.exit(job, status)
}

// runIfRoom turns a student away from a full class. There is always room for the teacher.
func (s *session) runIfRoom(ctx context.Context, job job) (status int) {
	if !s.login().IsTeacher {
		release, err := s.class.TakePlace(s.login())
		if err != nil {
			s.tell(err.Error())
			return statusFailed
		}
		defer release()
	}
	var opening *host.Opening
	if job.isCommand {
		opening, status = s.runListed(ctx, job.command)
		if opening == nil {
			return status
		}
	}

	err := s.runVisualizer(ctx, opening)
	if err == nil {
		return statusOK
	}
	s.tell(err.Error())
	if errors.Is(err, access.ErrClassOver) || errors.Is(err, access.ErrServerStopped) {
		return statusOK
	}
	return statusFailed
}

func (s *session) exit(job job, status int) {
	payload := struct{ Status uint32 }{Status: uint32(status)}
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(payload))
	_ = s.channel.Close()
	if job.isCommand {
		// The client closes its side of the channel once it has the whole trace.
		s.setDeadline(lingerTime)
	} else {
		s.conn.End(nil)
	}
}

// tell sends a plain message.
func (s *session) tell(message string) {
	_, _ = io.WriteString(s.textWriter(s.channel.Stderr()), "fixstep: "+message+"\n")
}

// textWriter returns a writer for lines. A client with a terminal is in raw mode, and needs carriage returns.
func (s *session) textWriter(out io.Writer) io.Writer {
	guarded := access.NewStallWriter(out, s.conn)
	if s.terminal.exists() {
		return crlfWriter{out: guarded}
	}
	return guarded
}

// keyboard returns a reader of what the client types.
func (s *session) keyboard() io.Reader {
	return floodReader{in: s.channel, limit: access.NewInputLimit(s.conn)}
}
