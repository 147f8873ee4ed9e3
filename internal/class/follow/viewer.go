package follow

import (
	"sync/atomic"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

// Viewer is one follower's hold on the teacher's frames. It is for that follower's goroutine alone.
type Viewer struct {
	teacher *Teacher
	wake    chan struct{}
	// isWaiting is set while they have the latest frame. A hidden page takes none, and so is not woken.
	isWaiting atomic.Bool

	channel *channel // nil until they draw
	frame   *frame
	drawn   *frame // the last that they drew or patched
	moves   uint64 // of the last frame taken
}

// NewViewer returns a viewer whose wake is signalled at each new frame, from its first Draw until Stop.
func (t *Teacher) NewViewer(wake chan struct{}) *Viewer { return &Viewer{teacher: t, wake: wake} }

// Stop ends the frames, until the next Draw.
func (v *Viewer) Stop() {
	if v.channel != nil {
		v.teacher.feed.leave(v, v.channel)
	}
	v.channel = nil
	v.frame = nil
	v.drawn = nil
}

// Advance takes the latest frame, and returns how long to wait for a wake.
func (v *Viewer) Advance() time.Duration {
	if v.channel == nil {
		return setup.Forever
	}
	v.isWaiting.Store(true) // first, so that no frame can slip in between
	v.frame = v.channel.latest.Load()
	if v.frame == nil { // the server is stopping
		return setup.Forever
	}
	v.moves = v.frame.moves
	return waitFor(v.frame.isMoving)
}

// waitFor tells a driver whether the picture moves, which it must know to measure its rate.
func waitFor(isMoving bool) time.Duration {
	if isMoving {
		return term.UntilWoken
	}
	return setup.Forever
}

// Version changes whenever the teacher's screen may look different.
func (v *Viewer) Version() uint64 { return v.moves + v.teacher.otherChanges.Load() }

// Words returns the words that go with a picture alone.
func (v *Viewer) Words() host.RunText { return *v.teacher.words.Load() }

// Due returns when the picture that was last drawn fell due, or the zero time if it stands still.
func (v *Viewer) Due() time.Time {
	if v.drawn == nil {
		return time.Time{}
	}
	return v.drawn.due
}

// Meaning is of the screen that was last drawn.
func (v *Viewer) Meaning() host.Meaning {
	if v.drawn == nil {
		return host.Meaning{}
	}
	return v.drawn.meaning
}

// Draw fills a grid with the teacher's screen, in the grid's own size, mode and theme.
// For a kind of screen that nobody else has, it waits for the first frame.
func (v *Viewer) Draw(grid *cells.Grid, pictureOnly bool) {
	wanted := kind{width: grid.Width, height: grid.Height, mode: grid.Mode, light: grid.LightPage}
	wanted.pictureOnly = pictureOnly
	if v.channel == nil || v.channel.kind != wanted {
		v.tuneTo(wanted)
	}
	if v.frame == nil {
		drawText(grid, noPictureText)
		return
	}
	grid.CopyFrom(&v.frame.grid)
	v.drawn = v.frame
}

func (v *Viewer) tuneTo(wanted kind) {
	v.Stop()
	v.channel = v.teacher.feed.join(v, wanted)
	term.Nudge(v.teacher.nudged)
	select {
	case <-v.channel.ready:
	case <-v.teacher.ended:
	}
	v.Advance()
	term.Nudge(v.wake) // the driver has yet to learn whether the picture moves
}

// Patch returns all that has changed since the last frame drawn, or nil if one was missed.
func (v *Viewer) Patch() *cells.Patch {
	if v.drawn == nil || v.frame.number != v.drawn.number+1 {
		return nil
	}
	v.drawn = v.frame
	return v.frame.patch
}
