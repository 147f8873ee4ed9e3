package classroom

import (
	"context"
	"errors"
	"io"
	"sync"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/host"
	"fixstep/internal/term"
)

// The exit statuses that the client's ssh passes on.
const (
	statusOK       = 0
	statusFailed   = 1
	statusBadUsage = 2
)

// sshSession is a connection's one session. It shows the visualizer or runs a command.
type sshSession struct {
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

func newSSHSession(c *connection, channel ssh.Channel) *sshSession {
	wake := make(chan struct{}, 1)
	return &sshSession{connection: c, channel: channel, terminal: newClientTerminal(wake), wake: wake}
}

// serveRequests starts the first job that is asked for, and follows the terminal's size until the client has gone.
func (s *sshSession) serveRequests(ctx context.Context, requests <-chan *ssh.Request) {
	var running sync.WaitGroup
	defer running.Wait()
	defer s.end(term.ErrGone)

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
func (s *sshSession) run(ctx context.Context, job job) {
	status := statusFailed // stands if the job panics
	defer func() { s.exit(job, status) }()
	defer s.server.recoverPanic(func() {
		s.tell("something went wrong in your run, and it has ended; please join again")
	})
	s.finishHandshake()
	stopWatching := s.watchForSilence(ctx)
	defer stopWatching()
	status = s.runIfRoom(ctx, job)
}

// runIfRoom turns a student away from a full class. There is always room for the teacher.
func (s *sshSession) runIfRoom(ctx context.Context, job job) (status int) {
	if !s.isTeacher() {
		if err := s.server.places.take(); err != nil {
			s.tell(err.Error())
			return statusFailed
		}
		defer s.server.places.release()
	}
	var opening *host.Opening
	if job.isCommand {
		status = s.runListed(job.command, func() (status int) {
			opening, status = s.runCommand(ctx, job.command)
			return status
		})
		if opening == nil {
			return status
		}
	}

	err := s.runVisualizer(ctx, opening)
	if err == nil {
		return statusOK
	}
	s.tell(err.Error())
	if errors.Is(err, errClassOver) || errors.Is(err, errServerStopped) {
		return statusOK
	}
	return statusFailed
}

func (s *sshSession) exit(job job, status int) {
	payload := struct{ Status uint32 }{Status: uint32(status)}
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(payload))
	_ = s.channel.Close()
	if job.isCommand {
		// The client closes its side of the channel once it has the whole trace.
		s.setDeadline(lingerTime)
	} else {
		s.end(nil)
	}
}

// tell sends a plain message.
func (s *sshSession) tell(message string) {
	_, _ = io.WriteString(s.textWriter(s.channel.Stderr()), "fixstep: "+message+"\n")
}

// textWriter returns a writer for lines. A client with a terminal is in raw mode, and needs carriage returns.
func (s *sshSession) textWriter(out io.Writer) io.Writer {
	guarded := newStallWriter(out, s.close)
	if s.terminal.exists() {
		return crlfWriter{out: guarded}
	}
	return guarded
}
