package class

import (
	"log"
	"sync"
	"sync/atomic"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui"
)

// teacherSession is the teacher's visualizer, shared by the teacher's consoles and
// all who follow. It has no goroutine: whoever looks brings it up to the present.
type teacherSession struct {
	class  *class
	config host.Config
	led    host.Class

	// These are the session's, for reading without the mutex.
	version atomic.Uint64
	place   atomic.Pointer[host.Place]
	still   atomic.Pointer[stillness]

	mutex      sync.Mutex
	session    *ui.Teacher
	guard      panicGuard
	advancedAt time.Time

	pictures pictures
	words    atomic.Pointer[sharedText]
}

func newTeacherSession(config host.Config, place host.Place, class *class, log *log.Logger) (*teacherSession, error) {
	session, err := ui.NewTeacher(config, class)
	if err != nil {
		return nil, err
	}
	t := &teacherSession{
		class:      class,
		config:     config,
		led:        class,
		session:    session,
		advancedAt: time.Now(),
	}
	t.guard.screen = "the teacher's screen"
	t.guard.log = log
	t.guard.reset = t.resetLocked
	t.place.Store(&host.Place{})

	t.lock()
	defer t.unlock()
	t.guard.run(func() { t.session.GoTo(place) }) // a page that panics must not stop every restart
	return t, nil
}

func (t *teacherSession) lock() { t.mutex.Lock() }

// unlock first publishes the version and the place, which any use of the session may have changed.
func (t *teacherSession) unlock() {
	defer t.mutex.Unlock()
	t.publishLocked()
}

func (t *teacherSession) publishLocked() {
	var version uint64
	t.guard.run(func() {
		version = t.session.Version()
		t.publishPlace(t.session.Place())
	})
	t.version.Store(version + t.guard.version)
}

func (t *teacherSession) publishPlace(place host.Place) {
	if place != *t.place.Load() {
		changed := place // a copy, so that only a change allocates
		t.place.Store(&changed)
		t.class.saver.changed()
	}
}

// resetLocked replaces a session that panicked. The class, with its seats and votes, stays as it is.
func (t *teacherSession) resetLocked(samePage bool) error {
	defer t.class.wakeEveryone()
	t.guard.survives(func() {
		if err := t.session.Close(); err != nil {
			t.guard.log.Print(err)
		}
	})
	t.class.Ask(nil)

	config := t.config
	config.Recording = nil // it has just been closed
	if !samePage {
		config.Opening = host.Opening{}
	}
	session, err := ui.NewTeacher(config, t.led)
	if err != nil {
		return err
	}
	if samePage {
		session.GoTo(*t.place.Load())
	}
	session.Announce(resetNotice)
	t.session = session
	return nil
}

// announce shows the teacher a message, which those who follow do not see.
func (t *teacherSession) announce(message string) {
	t.lock()
	defer t.unlock()
	t.guard.run(func() { t.session.Announce(message) })
}

// useLibrary changes what is on offer, and tells the teacher why.
func (t *teacherSession) useLibrary(library *content.Library, news string) {
	t.lock()
	defer t.unlock()
	t.config.Library = library
	t.guard.run(func() {
		t.session.UseLibrary(library)
		t.session.Announce(news)
	})
}

func (t *teacherSession) open(opening host.Opening) {
	defer t.class.wakeEveryone()
	t.lock()
	defer t.unlock()
	t.guard.run(func() { t.session.Open(opening) })
}

func (t *teacherSession) handle(event keys.Event) host.Request {
	t.lock()
	defer t.unlock()
	if event.Key != "" {
		t.pictures.forgetFailuresLocked() // the key may take away what could not be drawn
	}
	return t.guard.handle(event, func() host.Request { return t.session.Handle(event) })
}

// advance brings the run up to the present, and returns how long until it next changes.
func (t *teacherSession) advance() time.Duration {
	t.lock()
	defer t.unlock()
	now := time.Now()
	elapsed := now.Sub(t.advancedAt)
	t.advancedAt = now
	more := func() bool { return time.Since(now) < term.Slice }
	wait := t.guard.advance(func() time.Duration { return t.session.Advance(elapsed, more) })
	t.publishLocked()
	t.still.Store(&stillness{version: t.version.Load(), since: now, length: wait})
	return wait
}

// stillness is a time in which the session does not change, unless something is done to it.
type stillness struct {
	version uint64
	since   time.Time
	length  time.Duration
}

// advanceIfDue is advance for a follower. Only the first of a thousand needs the mutex.
func (t *teacherSession) advanceIfDue() time.Duration {
	still := t.still.Load()
	if still == nil || still.version != t.version.Load() {
		return t.advance()
	}
	if still.length == setup.Forever {
		return setup.Forever
	}
	if left := still.length - time.Since(still.since); left > 0 {
		return left
	}
	return t.advance()
}

func (t *teacherSession) drawForTeacher(grid *cells.Grid, link host.Link) {
	t.lock()
	defer t.unlock()
	t.guard.draw(grid, func() { t.session.Draw(grid, link) })
}

func (t *teacherSession) close() (err error) {
	t.lock()
	defer t.unlock()
	t.guard.run(func() { err = t.session.Close() })
	return err
}
