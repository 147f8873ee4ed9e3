package classroom

import (
	"context"
	"fmt"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"fixstep/internal/term"
)

// Errors from closing, replying and setting deadlines are ignored here and in sshSession:
// each means that the connection is over, which its readers find out by themselves.

var errTooManyRequests = fmt.Errorf("too many SSH requests: the limit is %d a second", requestRate)

// connection is one client, from its first byte to its last.
type connection struct {
	server       *Server
	conn         *heardConn
	login        *ssh.ServerConn         // nil until the client has logged in
	end          context.CancelCauseFunc // stops the session, which tells the client the cause
	requestLimit *rate.Limiter
}

func (s *Server) serveConnection(serving context.Context, conn net.Conn) {
	// This context ends with the server's, but with a cause that a student can be told.
	ctx, end := context.WithCancelCause(context.WithoutCancel(serving))
	c := &connection{
		server:       s,
		conn:         newHeardConn(conn),
		end:          end,
		requestLimit: rate.NewLimiter(requestRate, requestBurst),
	}
	defer c.close()
	defer s.handshakes.remove(conn)
	defer s.recoverPanic(c.close)
	defer end(nil)

	stopWatchingServer := context.AfterFunc(serving, func() { end(s.whyStopped()) })
	defer stopWatchingServer()

	// Only closing the connection releases a write to a client that has stopped reading.
	stopWatchingEnd := context.AfterFunc(ctx, func() { time.AfterFunc(farewellTime, c.close) })
	defer stopWatchingEnd()

	c.serve(ctx)
}

func (c *connection) serve(ctx context.Context) {
	login, offers, requests, err := ssh.NewServerConn(newGreetingConn(c.conn), c.server.sshConfig(ctx, c.conn))
	if err != nil {
		return
	}
	c.login = login
	go c.refuseRequests(requests)
	c.serveChannels(ctx, offers)
}

// refuseRequests answers those that belong to no session, such as for remote forwarding.
func (c *connection) refuseRequests(requests <-chan *ssh.Request) {
	for request := range requests {
		_ = request.Reply(false, nil)
		c.countRequest()
	}
}

// serveChannels accepts one session, and refuses every other channel until the client has gone.
func (c *connection) serveChannels(ctx context.Context, offers <-chan ssh.NewChannel) {
	var running sync.WaitGroup
	defer running.Wait()
	defer c.end(term.ErrGone)

	hasSession := false
	for offer := range offers {
		c.countRequest()
		if hasSession || offer.ChannelType() != "session" {
			_ = offer.Reject(ssh.Prohibited, "fixstep offers one session, and no forwarding")
			continue
		}
		hasSession = true
		channel, requests, err := offer.Accept()
		if err != nil {
			continue
		}
		session := newSSHSession(c, channel)
		running.Go(func() { session.serveRequests(ctx, requests) })
	}
}

// countRequest ends a connection that sends too many requests, of whatever kind.
func (c *connection) countRequest() {
	if !c.requestLimit.Allow() {
		c.end(errTooManyRequests)
	}
}

// finishHandshake lifts the limits on a connection that has not yet started a session.
func (c *connection) finishHandshake() {
	c.server.handshakes.remove(c.conn.Conn)
	_ = c.conn.SetDeadline(time.Time{})
}

func (c *connection) isTeacher() bool {
	_, granted := c.login.Permissions.Extensions[teacherPermission]
	return granted
}

// resumeCode is empty for a student who gave the class code.
func (c *connection) resumeCode() string { return c.login.Permissions.Extensions[resumePermission] }

func (c *connection) setDeadline(after time.Duration) { _ = c.conn.SetDeadline(time.Now().Add(after)) }

func (c *connection) close() { _ = c.conn.Close() }
