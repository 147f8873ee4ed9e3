// Package follow shows the teacher's screen to the class. One goroutine owns the teacher's session, and
// publishes its frames. A follower only reads those: it never locks the session, and never advances it.
package follow

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

// kind is what makes two followers' screens differ. Those of one kind share each frame.
type kind struct {
	width, height int
	mode          cells.Mode
	light         bool
	pictureOnly   bool
}

// frame is the teacher's screen at one instant. Nobody changes it once it is published.
type frame struct {
	number   uint64
	moves    uint64 // the teacher's count of them
	grid     cells.Grid
	patch    *cells.Patch // from the frame before; or nil
	words    *host.RunText
	meaning  host.Meaning
	due      time.Time // zero if the picture stands still
	isMoving bool      // another frame is soon due
}

// channel is the frames of one kind.
type channel struct {
	kind    kind
	latest  atomic.Pointer[frame]
	ready   chan struct{} // closed once there is a frame
	viewers map[*Viewer]bool

	// Only the teacher's goroutine uses these.
	patcher  cells.Patcher
	version  uint64 // of the session, when it was last drawn
	failedAt time.Time
}

// feed is who is watching. Its mutex guards its maps and each channel's viewers, and is held for nothing else.
type feed struct {
	mutex    sync.Mutex
	channels map[kind]*channel
	consoles map[*Console]bool
}

func (f *feed) join(viewer *Viewer, wanted kind) *channel {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.channels[wanted] == nil {
		f.channels[wanted] = &channel{kind: wanted, ready: make(chan struct{}), viewers: map[*Viewer]bool{}}
	}
	joined := f.channels[wanted]
	joined.viewers[viewer] = true
	return joined
}

func (f *feed) leave(viewer *Viewer, left *channel) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	delete(left.viewers, viewer)
	if len(left.viewers) == 0 {
		delete(f.channels, left.kind)
	}
}

func (f *feed) setOpen(console *Console, isOpen bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if isOpen {
		f.consoles[console] = true
	} else {
		delete(f.consoles, console)
	}
}

func (f *feed) isWatched() bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return len(f.channels)+len(f.consoles) > 0
}

// behind returns the channels that have not got a version of the session, those that have waited longest first.
func (f *feed) behind(version uint64) (channels []*channel) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, c := range f.channels {
		if c.version != version {
			channels = append(channels, c)
		}
	}
	slices.SortFunc(channels, func(a, b *channel) int { return cmp.Compare(a.version, b.version) })
	return channels
}

// publish gives a channel its next frame, unless nothing at all has changed for it.
func (f *feed) publish(c *channel, next *frame) {
	last := c.latest.Load()
	if last != nil {
		looksTheSame := last.words == next.words && slices.Equal(last.grid.Cells, next.grid.Cells)
		if looksTheSame && last.moves == next.moves && last.isMoving == next.isMoving {
			return
		}
		next.number = last.number + 1
	}
	next.patch = c.patcher.Next(&next.grid)
	c.latest.Store(next)
	if last == nil {
		close(c.ready)
	}

	f.mutex.Lock()
	defer f.mutex.Unlock()
	for viewer := range c.viewers {
		if viewer.isWaiting.Swap(false) {
			term.Nudge(viewer.wake)
		}
	}
}

func (f *feed) wakeConsoles() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for console := range f.consoles {
		term.Nudge(console.wake)
	}
}
