package classroom

import (
	"sync"
	"sync/atomic"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/term"
	"fixstep/ui"
)

// teacherSession is the teacher's visualizer, shared by the teacher's consoles and
// all who follow. It has no goroutine: whoever looks brings it up to the present.
type teacherSession struct {
	class   *class
	version atomic.Uint64 // the session's, for reading without the mutex

	mutex      sync.Mutex
	session    *ui.Session
	advancedAt time.Time
	pictures   map[screenKind]*picture
}

// Followers with the same kind of screen share one drawing of each frame.
type screenKind struct {
	width, height int
	mode          cells.Mode
	light         bool
}

type picture struct {
	grid    cells.Grid
	version uint64
}

// maxPictures bounds the kinds of screen that are remembered.
const maxPictures = 64

func newTeacherSession(session *ui.Session, class *class) *teacherSession {
	return &teacherSession{
		class:      class,
		session:    session,
		advancedAt: time.Now(),
		pictures:   map[screenKind]*picture{},
	}
}

func (t *teacherSession) lock() { t.mutex.Lock() }

// unlock first publishes the version, which any use of the session may have changed.
func (t *teacherSession) unlock() {
	t.version.Store(t.session.Version())
	t.mutex.Unlock()
}

func (t *teacherSession) handle(event keys.Event) host.Request {
	t.lock()
	defer t.unlock()
	return t.session.Handle(event)
}

// advance brings the run up to the present, and returns how long until it next changes.
func (t *teacherSession) advance() time.Duration {
	t.lock()
	defer t.unlock()
	now := time.Now()
	elapsed := now.Sub(t.advancedAt)
	t.advancedAt = now
	more := func() bool { return time.Since(now) < term.Slice }
	return t.session.Advance(elapsed, more)
}

func (t *teacherSession) drawForTeacher(grid *cells.Grid, link host.Link) {
	t.lock()
	defer t.unlock()
	t.session.Draw(grid, link)
}

func (t *teacherSession) drawForClass(grid *cells.Grid) {
	t.lock()
	defer t.unlock()
	shared := t.pictureLocked(grid)
	version := t.session.Version() + t.class.sharedVersion.Load()
	if shared.version != version {
		shared.version = version
		shared.grid.Resize(grid.Width, grid.Height)
		t.session.DrawForClass(&shared.grid)
	}
	grid.CopyFrom(&shared.grid)
}

// pictureLocked returns the picture for a grid's kind of screen. It may be out of date.
func (t *teacherSession) pictureLocked(grid *cells.Grid) *picture {
	kind := screenKind{width: grid.Width, height: grid.Height, mode: grid.Mode, light: grid.LightPage}
	if known := t.pictures[kind]; known != nil {
		return known
	}
	if len(t.pictures) == maxPictures {
		clear(t.pictures)
	}
	blank := &picture{grid: cells.Grid{Mode: grid.Mode, LightPage: grid.LightPage}}
	t.pictures[kind] = blank
	return blank
}

func (t *teacherSession) close() error {
	t.lock()
	defer t.unlock()
	return t.session.Close()
}
