package class

import (
	"context"
	"fmt"
	"log"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/class/store"
	"fixstep/internal/term"
	"fixstep/internal/words"
)

const (
	timeBetweenSaves = 50 * time.Millisecond // so that a class's votes share a few writes
	saveRetryTime    = time.Second
)

// saver takes the room's rows to the disk, in order. A write that fails is tried again, and stops nothing.
// While saveUntilDone runs, other goroutines may call only flush.
type saver struct {
	desk    *desk
	store   *store.Store
	log     *log.Logger
	flushes chan chan error // each is someone who waits for the next write
	ended   chan struct{}

	waiting record.Rows
	failure error
}

func newSaver(desk *desk, course *store.Store, log *log.Logger) *saver {
	return &saver{desk: desk, store: course, log: log, flushes: make(chan chan error), ended: make(chan struct{})}
}

// save returns once all that the room has decided so far is on the disk, or could not be put there.
func (s *saver) save() error {
	s.waiting.Add(s.desk.takeUnsaved())
	if s.waiting.IsEmpty() {
		return nil
	}
	err := s.store.Save(s.waiting)
	s.logChange(err)
	if err != nil {
		s.desk.change(func(r *room.Room) { r.SetTrouble(err) })
		term.Nudge(s.desk.hasUnsaved)
		return err
	}
	s.desk.change(func(r *room.Room) { r.Saved(&s.waiting) })
	s.waiting = record.Rows{}
	return nil
}

func (s *saver) logChange(failure error) {
	switch {
	case failure != nil && s.failure == nil:
		s.log.Printf("cannot save: %v; the class goes on, and is saved when that works", failure)
	case failure == nil && s.failure != nil:
		s.log.Print("all that waited is now saved")
	}
	s.failure = failure
}

// saveUntilDone saves each change soon after it is made.
func (s *saver) saveUntilDone(ctx context.Context) {
	defer close(s.ended)
	hasUnsaved := s.desk.hasUnsaved
	var rested <-chan time.Time // while it is set, hasUnsaved is nil and so is never chosen
	for {
		var waiters []chan error
		select {
		case <-ctx.Done():
			return
		case <-rested:
			hasUnsaved, rested = s.desk.hasUnsaved, nil
			continue
		case <-hasUnsaved:
		case waiter := <-s.flushes:
			waiters = append(s.otherWaiters(), waiter)
		}
		err := s.save()
		for _, waiter := range waiters {
			waiter <- err
		}
		hasUnsaved, rested = nil, time.After(timeBetweenSaves)
		if err != nil {
			rested = time.After(saveRetryTime)
		}
	}
}

// otherWaiters lets all who ask at one moment share a write.
func (s *saver) otherWaiters() (waiters []chan error) {
	for {
		select {
		case waiter := <-s.flushes:
			waiters = append(waiters, waiter)
		default:
			return waiters
		}
	}
}

// flush is save, done by the goroutine of saveUntilDone.
func (s *saver) flush() error {
	result := make(chan error, 1)
	select {
	case s.flushes <- result:
		return <-result
	case <-s.ended:
		return access.ErrServerStopped
	}
}

// finish saves for the last time. Answers that cannot be saved go to the log.
func (s *saver) finish() error {
	s.desk.change((*room.Room).Stop)
	err := s.save()
	if err == nil {
		return nil
	}
	if ask(s.desk, (*room.Room).Class).Ended && s.store.SetEndedUnsaved(true) != nil {
		s.log.Print("the end of the class could not be saved; give --new at the next start")
	}
	unsaved := ask(s.desk, (*room.Room).Unsaved)
	for _, answer := range unsaved {
		s.log.Printf("NOT saved: %s", answer)
	}
	if len(unsaved) == 0 {
		return nil
	}
	return fmt.Errorf("%s could not be saved, and the log lists them: %w", words.Count(len(unsaved), "answer"), err)
}
