package ssh

import (
	"fmt"
	"net"
	"time"

	"fixstep/internal/class/access"
)

// greetingConn gives a client access.GreetingTime for its first byte, and from then on handshakeTime.
//
// The wait is inside the first Read so that the server sends its version line before it.
// RFC 4253 section 4.2 has both sides send theirs unasked, and ssh-keyscan waits for the server's.
type greetingConn struct {
	net.Conn
	greeted bool
}

func newGreetingConn(conn net.Conn) *greetingConn {
	c := &greetingConn{Conn: conn}
	c.allow(access.GreetingTime)
	return c
}

func (c *greetingConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if c.greeted {
		return n, err
	}
	if err != nil {
		c.allow(time.Second)
		_, _ = fmt.Fprintf(c.Conn, "fixstep: no SSH handshake within %v\r\n", access.GreetingTime) // it may have gone
		return n, err
	}
	c.greeted = true
	c.allow(handshakeTime)
	return n, nil
}

func (c *greetingConn) allow(duration time.Duration) {
	_ = c.SetDeadline(time.Now().Add(duration)) // fails only once the connection is over
}
