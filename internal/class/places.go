package class

import (
	"fmt"
	"slices"
	"sync"

	"fixstep/internal/class/access"
	"fixstep/internal/words"
)

// TakePlace counts a student, whichever way they came in, until release is called.
func (s *Server) TakePlace() (release func(), err error) { return s.places.release, s.places.take() }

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
		limit := words.Count(p.limit, "connection")
		return fmt.Errorf("%w: the limit is %s (--max-connections)", access.ErrFull, limit)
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
