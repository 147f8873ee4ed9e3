package class

import (
	"net"
	"sync"
)

// memoryNetwork is a listener whose connections are in memory, so that time can be virtual.
type memoryNetwork struct {
	arrivals chan net.Conn
	failures chan error // for Accept to return
	closed   chan struct{}
}

func newMemoryNetwork() *memoryNetwork {
	return &memoryNetwork{
		arrivals: make(chan net.Conn),
		failures: make(chan error),
		closed:   make(chan struct{}),
	}
}

func (n *memoryNetwork) Accept() (net.Conn, error) {
	select {
	case conn := <-n.arrivals:
		return conn, nil
	case err := <-n.failures:
		return nil, err
	case <-n.closed:
		return nil, net.ErrClosed
	}
}

func (n *memoryNetwork) Close() error {
	close(n.closed)
	return nil
}

func (n *memoryNetwork) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 2222} }

// connect returns the client's end of a connection that seems to come from an IP address.
func (n *memoryNetwork) connect(from string) net.Conn {
	client, clientSide := net.Pipe()
	server, serverSide := net.Pipe()
	go relay(clientSide, serverSide)
	go relay(serverSide, clientSide)
	n.arrivals <- addressedConn{Conn: server, remote: &net.TCPAddr{IP: net.ParseIP(from)}}
	return client
}

// relay is the buffer that a bare pipe lacks. Both ends of SSH write before they read.
func relay(to, from net.Conn) {
	chunks := make(chan []byte, 1024)
	go func() {
		defer close(chunks)
		buffer := make([]byte, 4096)
		for {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			chunks <- append([]byte(nil), buffer[:n]...)
		}
	}()
	for chunk := range chunks {
		_, _ = to.Write(chunk) // a closed end drops the rest
	}
	_ = to.Close()
}

type addressedConn struct {
	net.Conn
	remote net.Addr
}

func (c addressedConn) RemoteAddr() net.Addr { return c.remote }

// lossyConn is a client's connection that can be made to lose what the client sends.
type lossyConn struct {
	net.Conn

	mutex   sync.Mutex
	limited bool
	allowed int
}

// allowWrites lets so many more writes through, and loses the rest.
func (c *lossyConn) allowWrites(count int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.limited = true
	c.allowed = count
}

func (c *lossyConn) Write(p []byte) (int, error) {
	c.mutex.Lock()
	lost := c.limited && c.allowed <= 0
	c.allowed--
	c.mutex.Unlock()

	if lost {
		return len(p), nil
	}
	return c.Conn.Write(p)
}
