package web

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync/atomic"

	"fixstep/internal/class/access"
)

// meteredConn counts every byte against the input limit. Counting messages would miss pings and empty frames.
type meteredConn struct {
	*access.Conn
	limit atomic.Pointer[access.InputLimit] // nil until it is a WebSocket
}

func (c *meteredConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if limit := c.limit.Load(); limit != nil {
		limit.Allow(n) // if it does not, it ends the connection, which still has to be told why
	}
	return n, err
}

type meteredListener struct{ net.Listener }

func (l meteredListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &meteredConn{Conn: access.NewConn(conn)}, nil
}

type connKey struct{}

func withConn(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, unencrypted(conn))
}

// unencrypted returns the connection that carries a TLS one, and any other as it is.
func unencrypted(conn net.Conn) net.Conn {
	if encrypted, isTLS := conn.(*tls.Conn); isTLS {
		return encrypted.NetConn()
	}
	return conn
}

func connOf(request *http.Request) *meteredConn {
	return request.Context().Value(connKey{}).(*meteredConn)
}
