package follow

import (
	"context"
	"log"
	"reflect"
	"sync/atomic"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

const (
	// refreshTime is the least time between two frames that only the class has changed.
	// 400 votes that each redrew 400 screens would stall the server.
	refreshTime = 500 * time.Millisecond
	// shortestWait keeps a fast display from making frames that no terminal is sent.
	shortestWait = 4 * time.Millisecond
)

// Teacher is the teacher's session, and the one goroutine that may use it. Its methods are for any goroutine.
type Teacher struct {
	feed     feed
	requests chan request
	nudged   chan struct{} // someone new is watching
	ended    chan struct{}

	// The goroutine publishes these. A driver measures its rate by the changes that it
	// sees during an Advance, so the run's moves are counted apart from keys and votes.
	moves        atomic.Uint64
	otherChanges atomic.Uint64
	isMoving     atomic.Bool
	words        atomic.Pointer[host.RunText]

	screen screen // the goroutine's alone
}

// request is work on the session.
type request struct {
	work func(*screen)
	done chan struct{}
}

// NewTeacher starts the teacher's session at a place. A notice, if there is one, shows at once.
func NewTeacher(
	config host.Config, class host.Class, place host.Place, notice string, log *log.Logger,
) (*Teacher, error) {
	t := &Teacher{
		feed:     feed{channels: map[kind]*channel{}, consoles: map[*Console]bool{}},
		requests: make(chan request),
		nudged:   make(chan struct{}, 1),
		ended:    make(chan struct{}),
		screen:   screen{config: config, class: class, log: log},
	}
	t.words.Store(&host.RunText{})
	return t, t.screen.start(place, notice)
}

// Run is the teacher's goroutine. classChanged is signalled when the screen should be drawn again for the class's sake.
// When ctx ends, it closes the session.
func (t *Teacher) Run(ctx context.Context, classChanged <-chan struct{}) error {
	defer close(t.ended)
	changed := classChanged
	var rested <-chan time.Time // while it is set, changed is nil and so is never chosen
	for {
		var due <-chan time.Time
		if wait := t.turn(); wait != setup.Forever {
			due = time.After(wait)
		}
		select {
		case <-ctx.Done():
			return t.screen.close()
		case <-due:
		case <-t.nudged:
		case <-changed:
			t.screen.hasChanged = true
			changed, rested = nil, time.After(refreshTime)
		case <-rested:
			changed, rested = classChanged, nil
		case asked := <-t.requests:
			t.screen.advance() // a key acts on the present
			t.screen.try(func() { asked.work(&t.screen) })
			close(asked.done)
		}
	}
}

// turn brings the session up to the present, and publishes it. It returns how long there is nothing to do.
func (t *Teacher) turn() time.Duration {
	wait := t.screen.advance()
	isMoving := wait != setup.Forever
	wasMoving := t.isMoving.Swap(isMoving)
	hasMoved, hasChanged := t.screen.takeChanges()
	if hasMoved || hasChanged || isMoving != wasMoving {
		t.publishWords()
		if hasMoved {
			t.moves.Add(1)
		} else {
			t.otherChanges.Add(1)
		}
		t.feed.wakeConsoles()
	}
	if caughtUp := t.publishFrames(); !caughtUp || wait == 0 {
		return 0
	}
	if !isMoving || !t.feed.isWatched() { // a run that nobody watches rests
		return setup.Forever
	}
	return max(wait, shortestWait) - time.Since(t.screen.advancedAt)
}

func (t *Teacher) publishWords() {
	words := t.screen.wordsForClass()
	if !reflect.DeepEqual(&words, t.words.Load()) {
		t.words.Store(&words)
	}
}

// publishFrames stops after a slice of time, so that many kinds of screen cannot keep the teacher's keys waiting.
func (t *Teacher) publishFrames() (caughtUp bool) {
	start, version := time.Now(), t.moves.Load()+t.otherChanges.Load()
	for _, c := range t.feed.behind(version) {
		if time.Since(start) > term.Slice {
			return false
		}
		c.version = version
		t.publishFrame(c)
	}
	return true
}

// publishFrame resets nothing after a panic: one follower's odd window must not cost the class the teacher's run.
func (t *Teacher) publishFrame(c *channel) {
	const retryTime = time.Minute
	publish := func(draw func(*frame)) {
		next := &frame{moves: t.moves.Load(), words: t.words.Load(), isMoving: t.isMoving.Load()}
		next.due = t.screen.due
		next.grid = cells.Grid{Mode: c.kind.mode, LightPage: c.kind.light}
		next.grid.Resize(c.kind.width, c.kind.height)
		draw(next)
		t.feed.publish(c, next)
	}
	if !t.screen.isStopped && time.Since(c.failedAt) >= retryTime {
		picture := func(f *frame) { f.meaning = t.screen.session.DrawForClass(&f.grid, c.kind.pictureOnly) }
		if access.Survive(t.screen.log, whoseScreen, func() { publish(picture) }) {
			return
		}
		c.failedAt = time.Now()
		c.patcher = cells.Patcher{}
	}
	publish(func(f *frame) { drawText(&f.grid, noPictureText) })
}

// do has the teacher's goroutine do some work, and waits for that. Once the goroutine has ended, it does nothing.
func (t *Teacher) do(work func(*screen)) {
	asked := request{work: work, done: make(chan struct{})}
	select {
	case t.requests <- asked:
		<-asked.done
	case <-t.ended:
	}
}

// Open shows a lesson or a game.
func (t *Teacher) Open(opening host.Opening) {
	t.do(func(s *screen) { s.session.Open(opening) })
}

// UseLibrary changes what is on offer.
func (t *Teacher) UseLibrary(library *content.Library) {
	t.do(func(s *screen) {
		s.config.Library = library
		s.session.UseLibrary(library)
	})
}

// Announce shows the teacher a message, which those who follow do not see.
func (t *Teacher) Announce(message string) {
	t.do(func(s *screen) { s.session.Announce(message) })
}
