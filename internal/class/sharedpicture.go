package class

import (
	"sync"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
)

// Followers with the same kind of screen share one drawing of each frame.
type screenKind struct {
	width, height int
	mode          cells.Mode
	light         bool
	pictureOnly   bool
}

// picture is the teacher's screen, for one kind of follower.
type picture struct {
	kind screenKind

	mutex   sync.RWMutex // taken after the teacher's
	grid    cells.Grid
	version uint64
	frame   uint64       // counts the drawings
	patch   *cells.Patch // from the frame before; or nil
	patcher cells.Patcher

	failedAt time.Time // when drawing it last panicked; the teacher's mutex guards it
}

// maxPictures bounds the kinds of screen that are remembered.
const maxPictures = 64

type pictures struct {
	mutex  sync.Mutex
	byKind map[screenKind]*picture
}

// of returns the picture for a kind of screen. It may be out of date.
func (p *pictures) of(kind screenKind) *picture {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if known := p.byKind[kind]; known != nil {
		return known
	}
	if p.byKind == nil || len(p.byKind) == maxPictures {
		p.byKind = map[screenKind]*picture{}
	}
	blank := &picture{kind: kind, grid: cells.Grid{Mode: kind.mode, LightPage: kind.light}}
	p.byKind[kind] = blank
	return blank
}

// forgetFailuresLocked needs the teacher's mutex.
func (p *pictures) forgetFailuresLocked() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, shared := range p.byKind {
		shared.failedAt = time.Time{}
	}
}

// follower is one student's place at the teacher's pictures.
type follower struct {
	picture *picture // nil unless their screen has one
	frame   uint64
	waited  time.Duration // for the teacher's run, and for others to draw
}

func (t *teacherSession) drawForClass(grid *cells.Grid, pictureOnly bool, f *follower) {
	kind := screenKind{width: grid.Width, height: grid.Height, mode: grid.Mode, light: grid.LightPage}
	kind.pictureOnly = pictureOnly
	shared := t.pictures.of(kind)
	f.picture = shared
	t.lockLatest(f)
	defer shared.mutex.RUnlock()
	grid.CopyFrom(&shared.grid)
	f.frame = shared.frame
}

// patchFor moves a follower on to the present frame. It returns nil if they have missed one.
func (t *teacherSession) patchFor(f *follower) *cells.Patch {
	t.lockLatest(f)
	defer f.picture.mutex.RUnlock()
	if f.picture.frame != f.frame+1 {
		return nil
	}
	f.frame++
	return f.picture.patch
}

// lockLatest brings a follower's picture up to date, and locks it for reading.
func (t *teacherSession) lockLatest(f *follower) {
	start := time.Now()
	drawing := t.update(f.picture)
	f.picture.mutex.RLock()
	f.waited += time.Since(start) - drawing
}

func (p *picture) isOf(version uint64) bool {
	p.mutex.RLock()
	defer p.mutex.RUnlock()
	return p.frame > 0 && p.version == version
}

// update draws a picture again, if it is out of date, and returns how long the drawing took.
func (t *teacherSession) update(shared *picture) time.Duration {
	if shared.isOf(t.versionForClass()) {
		return 0
	}
	t.lock()
	defer t.unlock()
	version := t.versionForClass()
	if shared.isOf(version) { // another follower was first
		return 0
	}
	shared.mutex.Lock()
	defer shared.mutex.Unlock()
	start := time.Now()
	t.redrawLocked(shared)
	shared.version = version
	shared.frame++
	shared.patch = shared.patcher.Next(&shared.grid)
	return time.Since(start)
}

// redrawLocked resets nothing after a panic: one follower's odd window must not cost the class the teacher's run.
func (t *teacherSession) redrawLocked(shared *picture) {
	kind := shared.kind
	shared.grid.Resize(kind.width, kind.height)
	if !t.guard.stopped && time.Since(shared.failedAt) >= panicMemory {
		if t.guard.survives(func() { t.session.DrawForClass(&shared.grid, kind.pictureOnly) }) {
			return
		}
		shared.failedAt = time.Now()
	}
	shared.grid.Mode = kind.mode
	drawText(&shared.grid, noPictureText)
}

// sharedText is the words that go with a picture alone. Those who read it must not change it.
type sharedText struct {
	text    host.RunText
	version uint64
}

func (t *teacherSession) textForClass() host.RunText {
	if known := t.words.Load(); known != nil && known.version == t.versionForClass() {
		return known.text
	}
	t.lock()
	defer t.unlock()
	latest := &sharedText{version: t.versionForClass()}
	t.guard.run(func() { latest.text = t.session.TextForClass() })
	t.words.Store(latest)
	return latest.text
}

func (t *teacherSession) versionForClass() uint64 {
	return t.version.Load() + t.class.sharedVersion.Load()
}
