package class

import (
	"context"
	"log"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/files/text"
	"fixstep/internal/term"
)

// classSaver keeps class.json up to date. A write that fails is logged and tried again, and stops nothing.
type classSaver struct {
	path     string // empty if the class is not to be saved
	log      *log.Logger
	snapshot func() *savedClass

	changes atomic.Uint64
	wake    chan struct{}

	mutex   sync.Mutex // held during a write
	written uint64     // how many of the changes are on the disk
	failure error
}

// changed has the class saved soon. It takes no lock, so anything may call it.
func (s *classSaver) changed() {
	s.changes.Add(1)
	term.Nudge(s.wake)
}

// saveNow returns once the class as it is now is on the disk. Those who call it together share a write.
func (s *classSaver) saveNow() error {
	needed := s.changes.Add(1)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.path == "" || s.written >= needed {
		return nil
	}
	included := s.changes.Load()
	saved := s.snapshot()
	err := writeClassFile(s.path, saved)
	if err == nil {
		s.written = included
	} else if saved.Ended || s.holdsAnother(saved.ID) {
		_ = os.Remove(s.path) // a restart must not go on with that class, and this works on a full disk
	}
	s.noteResultLocked(err)
	return s.failure
}

// afterCatchingUp returns a function that calls next, but first writes a class whose last write failed.
// A student who joined while the disk was full then has their seat saved before they see an answer saved.
func (s *classSaver) afterCatchingUp(next func()) func() {
	return func() {
		if s.isFailing() {
			_ = s.saveNow() // the answer is on the disk whether or not this works
		}
		next()
	}
}

func (s *classSaver) isFailing() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.failure != nil
}

// holdsAnother reports whether the file is still that of an earlier class.
func (s *classSaver) holdsAnother(id string) bool {
	stored, _ := readClassFile(s.path) // one that cannot be read is left alone
	return stored != nil && stored.ID != id
}

func (s *classSaver) noteResultLocked(err error) {
	wasFailing := s.failure != nil
	s.failure = nil
	if err != nil {
		s.failure = text.Reason(err)
	}
	if err != nil && !wasFailing {
		s.log.Printf("cannot save the class in %s: %v; it goes on, and is saved when that works", s.path, s.failure)
		term.Nudge(s.wake)
	}
	if err == nil && wasFailing {
		s.log.Printf("the class is saved in %s again", s.path)
	}
}

// saveUntilDone also saves a class in which nothing changes, so that the file says when it was last running.
func (s *classSaver) saveUntilDone(ctx context.Context) {
	wait := idleSaveTime
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wake:
		case <-time.After(wait):
		}
		wait = idleSaveTime
		if err := s.saveNow(); err != nil {
			wait = saveRetryTime
		}
		access.Sleep(ctx, timeBetweenSaves)
	}
}
