package access

import (
	"context"
	"net"
	"sync/atomic"
	"time"
)

// Conn is one client's connection.
type Conn struct {
	net.Conn
	// End stops the work on this connection, which tells the client the cause. It is set by Serve.
	End context.CancelCauseFunc

	heardAt  atomic.Int64 // the time from openedAt until the client last sent anything
	openedAt time.Time
}

// NewConn wraps a connection that has just been accepted.
func NewConn(conn net.Conn) *Conn { return &Conn{Conn: conn, openedAt: time.Now()} }

func (c *Conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.heardAt.Store(int64(time.Since(c.openedAt)))
	}
	return n, err
}

func (c *Conn) silentFor() time.Duration {
	return time.Since(c.openedAt) - time.Duration(c.heardAt.Load())
}

// Drop closes the connection, if it is still open.
func (c *Conn) Drop() { _ = c.Close() }

// Serve does the work of a connection, and then closes it.
// The work's context ends with the server's or on End, with a cause that a student can be told.
func (c *Conn) Serve(serving context.Context, class Class, work func(context.Context)) {
	ctx, end := context.WithCancelCause(context.WithoutCancel(serving))
	c.End = end
	defer c.Drop()
	defer class.Handshakes().Remove(c)
	defer end(nil)

	stopWatchingServer := context.AfterFunc(serving, func() { end(class.WhyStopped()) })
	defer stopWatchingServer()

	// Only closing the connection releases a write to a client that has stopped reading.
	stopWatchingEnd := context.AfterFunc(ctx, func() { time.AfterFunc(FarewellTime, c.Drop) })
	defer stopWatchingEnd()

	Survive(class.Log(), "a connection", func() { work(ctx) })
}

// Sleep returns early if ctx ends.
func Sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	}
}
