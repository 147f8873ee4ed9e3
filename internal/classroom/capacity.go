package classroom

import (
	"fmt"
	"net"
	"slices"
	"sync"
)

// handshakes is the connections that have not yet started a session.
type handshakes struct {
	limit int

	mutex sync.Mutex
	conns []net.Conn // oldest first
}

// add makes room by dropping the oldest, so that idle connections can never keep a student out.
func (h *handshakes) add(conn net.Conn) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if len(h.conns) >= h.limit {
		_ = h.conns[0].Close() // it may have closed already
		h.conns = h.conns[1:]
	}
	h.conns = append(h.conns, conn)
}

func (h *handshakes) remove(conn net.Conn) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.conns = without(h.conns, conn)
}

// places counts the students who are connected.
type places struct {
	limit int

	mutex sync.Mutex
	taken int
}

func (p *places) take() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.taken >= p.limit {
		return fmt.Errorf("the class is full: the limit is %d connections (--max-connections)", p.limit)
	}
	p.taken++
	return nil
}

func (p *places) release() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.taken--
}

// without removes an item from a list, in place.
func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
