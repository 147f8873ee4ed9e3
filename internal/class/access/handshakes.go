package access

import (
	"net"
	"slices"
	"sync"
)

// Handshakes is connections that have not yet been let in.
type Handshakes struct {
	Limit int

	mutex sync.Mutex
	conns []net.Conn // oldest first
}

// Add makes room by dropping the oldest, so that idle connections can never keep a student out.
func (h *Handshakes) Add(conn net.Conn) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if len(h.conns) >= h.Limit {
		_ = h.conns[0].Close() // it may have closed already
		h.conns = h.conns[1:]
	}
	h.conns = append(h.conns, conn)
}

// Remove forgets a connection, if it is still here.
func (h *Handshakes) Remove(conn net.Conn) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.conns = slices.DeleteFunc(h.conns, func(other net.Conn) bool { return other == conn })
}
