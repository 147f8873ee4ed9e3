package web

import (
	"slices"

	"fixstep/internal/cells"
)

// encoder turns grids into frames for one page. It remembers what the page shows.
type encoder struct {
	shown         []cells.Cell
	width, height int
	light         bool

	writer frameWriter
	shared *sharedFrame // the last frame, if it was shared; the writer's memory is then out of date
}

// forget makes the next frame a whole one.
func (e *encoder) forget() { e.width = 0 }

func (e *encoder) hasGrid() bool { return e.width > 0 }

// encode returns a frame, which is empty if nothing changed. It is valid until the next call.
func (e *encoder) encode(grid *cells.Grid, more extras) []byte {
	e.stopSharing()
	e.writer.beginFrame()
	if grid.Width != e.width || grid.Height != e.height || grid.LightPage != e.light {
		e.start(grid)
	}
	nextChange := func(from int) int { return cells.FirstChange(grid.Cells, e.shown, from) }
	for i := nextChange(0); i < len(e.shown); i = nextChange(i + 1) {
		e.shown[i] = grid.Cells[i]
		e.writer.put(grid, i, grid.Cells[i])
	}
	return e.writer.endFrame(more)
}

// encodePatch is encode for the last grid with a patch applied.
func (e *encoder) encodePatch(patch *cells.Patch, more extras) []byte {
	patch.ApplyTo(e.shown)
	e.writer.beginFrame()
	if e.shared != nil || startsSharing(patch) {
		e.shared = sharedFrameOf(patch, e.shared)
		e.writer.out = append(e.writer.out, e.shared.out...)
	} else {
		e.writer.putPatch(patch)
	}
	return e.writer.endFrame(more)
}

func (e *encoder) stopSharing() {
	if e.shared != nil {
		e.writer.memory = e.shared.memory
		e.shared = nil
	}
}

func (e *encoder) start(grid *cells.Grid) {
	e.width, e.height = grid.Width, grid.Height
	e.light = grid.LightPage
	e.shown = slices.Repeat([]cells.Cell{unknownCell}, len(grid.Cells))
	e.writer.start(grid)
}
