package classroom

import (
	"context"
	"fmt"
	"net"
	"sync/atomic"
	"time"
)

var errSilent = fmt.Errorf("your ssh stopped answering, and a place is kept for only %v", stallTime)

// heardConn notes when the client last sent anything.
type heardConn struct {
	net.Conn
	heardAt atomic.Pointer[time.Time]
}

func newHeardConn(conn net.Conn) *heardConn {
	c := &heardConn{Conn: conn}
	c.hear()
	return c
}

func (c *heardConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.hear()
	}
	return n, err
}

func (c *heardConn) hear() {
	now := time.Now()
	c.heardAt.Store(&now)
}

func (c *heardConn) silentFor() time.Duration { return time.Since(*c.heardAt.Load()) }

// watchForSilence ends a connection whose ssh no longer answers, until stop is called.
// No write would show that: pictures are skipped for such a client, so its buffers never fill.
func (c *connection) watchForSilence(ctx context.Context) (stop func()) {
	ctx, stop = context.WithCancel(ctx)
	go c.askWhenQuiet(ctx)
	go func() {
		for ctx.Err() == nil {
			left := silenceTime - c.conn.silentFor()
			if left <= 0 {
				c.end(errSilent)
				return
			}
			sleep(ctx, left)
		}
	}()
	return stop
}

// askWhenQuiet sends keep-alives. A running ssh answers them by itself, however idle its user is.
func (c *connection) askWhenQuiet(ctx context.Context) {
	for ctx.Err() == nil {
		if left := keepAliveTime - c.conn.silentFor(); left > 0 {
			sleep(ctx, left)
			continue
		}
		if _, _, err := c.login.SendRequest("keepalive@openssh.com", true, nil); err != nil {
			return
		}
	}
}
