package ssh

import (
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"fixstep/internal/class/access"
	"fixstep/internal/term"
)

// Errors from closing, replying and setting deadlines are ignored here and in session:
// each means that the connection is over, which its readers find out by themselves.

var errTooManyRequests = fmt.Errorf("too many SSH requests: the limit is %d a second", requestRate)

const keepAliveRequest = "keepalive@openssh.com"

// connection is one client, from its first byte to its last.
type connection struct {
	server       *Server
	class        access.Class
	conn         *access.Conn
	client       *ssh.ServerConn // nil until it has logged in
	wrongCodes   int
	requestLimit *rate.Limiter
}

func newConnection(server *Server, class access.Class, conn *access.Conn) *connection {
	limit := rate.NewLimiter(requestRate, requestBurst)
	return &connection{server: server, class: class, conn: conn, requestLimit: limit}
}

func (c *connection) serve(ctx context.Context) {
	client, offers, requests, err := ssh.NewServerConn(newGreetingConn(c.conn), c.config(ctx))
	if err != nil {
		return
	}
	c.client = client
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
	defer c.conn.End(term.ErrGone)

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
		session := newSession(c, channel)
		running.Go(func() { session.serveRequests(ctx, requests) })
	}
}

// countRequest ends a connection that sends too many requests, of whatever kind.
func (c *connection) countRequest() {
	if !c.requestLimit.Allow() {
		c.conn.End(errTooManyRequests)
	}
}

// finishHandshake lifts the limits on a connection that has not yet started a session.
func (c *connection) finishHandshake() {
	c.class.Handshakes().Remove(c.conn)
	_ = c.conn.SetDeadline(time.Time{})
}

func (c *connection) setDeadline(after time.Duration) { _ = c.conn.SetDeadline(time.Now().Add(after)) }

// keepAlive returns once the client has answered.
func (c *connection) keepAlive() error {
	_, _, err := c.client.SendRequest(keepAliveRequest, true, nil)
	return err
}
