package classroom

import (
	"fixstep/internal/cells"
	"fixstep/internal/host"
	"time"
)

// Followers with the same kind of screen share one drawing of each frame.
type screenKind struct {
	width, height int
	mode          cells.Mode
	light         bool
	pictureOnly   bool
}

type picture struct {
	grid     cells.Grid
	version  uint64
	failedAt time.Time // when drawing it last panicked
}

// maxPictures bounds the kinds of screen that are remembered.
const maxPictures = 64

func (t *teacherSession) drawForClass(grid *cells.Grid, pictureOnly bool) {
	t.lock()
	defer t.unlock()
	shared := t.pictureLocked(grid, pictureOnly)
	version := t.versionForClass()
	if shared.version != version {
		shared.version = version
		shared.grid.Resize(grid.Width, grid.Height)
		if drawn := t.redrawLocked(shared, pictureOnly); !drawn {
			shared.grid = cells.Grid{Mode: grid.Mode, LightPage: grid.LightPage}
			shared.grid.Resize(grid.Width, grid.Height)
			drawText(&shared.grid, noPictureText)
		}
	}
	grid.CopyFrom(&shared.grid)
}

// redrawLocked resets nothing after a panic: one follower's odd window must not cost the class the teacher's run.
func (t *teacherSession) redrawLocked(shared *picture, pictureOnly bool) (drawn bool) {
	if t.guard.stopped || time.Since(shared.failedAt) < panicMemory {
		return false
	}
	draw := t.session.DrawForClass
	if pictureOnly {
		draw = t.session.DrawPictureForClass
	}
	drawn = t.guard.survives(func() { draw(&shared.grid) })
	if !drawn {
		shared.failedAt = time.Now()
	}
	return drawn
}

// pictureLocked returns the picture for a grid's kind of screen. It may be out of date.
func (t *teacherSession) pictureLocked(grid *cells.Grid, pictureOnly bool) *picture {
	kind := screenKind{width: grid.Width, height: grid.Height, mode: grid.Mode, light: grid.LightPage}
	kind.pictureOnly = pictureOnly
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

// sharedText is the words that go with a picture alone. Those who read it must not change it.
type sharedText struct {
	text    host.RunText
	version uint64
}

func (t *teacherSession) textForClass() host.RunText {
	t.lock()
	defer t.unlock()
	if version := t.versionForClass(); t.words.version != version {
		t.words.version = version
		t.guard.run(func() { t.words.text = t.session.TextForClass() })
	}
	return t.words.text
}

func (t *teacherSession) versionForClass() uint64 {
	return t.version.Load() + t.class.sharedVersion.Load()
}
