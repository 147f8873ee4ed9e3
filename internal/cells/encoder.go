package cells

import (
	"sync"
	"unicode/utf8"
)

// Every frame is wrapped in synchronized output, so that it appears all at once.
const (
	beginFrame = "\x1b[?2026h"
	endFrame   = "\x1b[?2026l"
)

const resetPen = "\x1b[0m"

// Enter and Leave switch a terminal to and from the state that an Encoder
// needs: the alternate screen, no cursor, and no wrapping at the right edge.
const (
	Enter = "\x1b[?1049h\x1b[?25l\x1b[?7l"
	Leave = endFrame + "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// Encoder turns grids into the bytes that change one into the next. It
// remembers the terminal's cells, colours and cursor from frame to frame.
type Encoder struct {
	shown         []Cell
	width, height int
	pen           Cell // the colours and flags that the terminal writes with
	x, y          int  // the cursor; x may be unknownColumn
	out           []byte
	*scratch      // only during Encode
}

// scratch is memory that one frame needs. Encoders share it, so that it stays in the processor's cache.
type scratch struct {
	changes []change
	groups  [groupSlots]group
}

var spareScratch = sync.Pool{New: func() any { return &scratch{} }}

// unknownColumn says that the cursor must be placed afresh.
const unknownColumn = -1

// Forget makes the next frame a whole one.
func (e *Encoder) Forget() { e.width = 0 }

// Encode returns the bytes for a frame, or none if nothing changed. They are
// valid until the next call.
func (e *Encoder) Encode(g *Grid) []byte {
	e.out = append(e.out[:0], beginFrame...)
	if g.Width != e.width || g.Height != e.height {
		e.clearScreen(g)
	}
	e.scratch = spareScratch.Get().(*scratch)
	e.findChanges(g)
	e.groupChanges(g)
	e.sendChanges(g)
	spareScratch.Put(e.scratch)
	e.scratch = nil
	if len(e.out) == len(beginFrame) {
		return nil
	}
	e.out = append(e.out, endFrame...)
	return e.out
}

func (e *Encoder) clearScreen(g *Grid) {
	e.width, e.height = g.Width, g.Height
	e.pen = Cell{}
	e.x = unknownColumn
	e.shown = resized(e.shown, len(g.Cells))
	clear(e.shown)
	e.out = append(e.out, resetPen+"\x1b[2J"...)
}

// findChanges lists the cells that differ from those shown, and takes them as shown.
func (e *Encoder) findChanges(g *Grid) {
	e.changes = e.changes[:0]
	for y := range g.Height {
		row := g.Row(y)
		shown := e.shown[y*g.Width : (y+1)*g.Width]
		for x := FirstChange(row, shown, 0); x < len(row); x = FirstChange(row, shown, x+1) {
			shown[x] = row[x]
			if row[x].Glyph != 0 { // the second half of a wide character comes with the first
				e.changes = append(e.changes, change{x: int16(x), y: int16(y)})
			}
		}
	}
}

// FirstChange returns the first index from x on at which two lists of cells differ, or their length.
// It skips eight at a time, since most of a screen stands still.
func FirstChange(row, shown []Cell, x int) int {
	for x < len(row) && row[x] == shown[x] {
		x++
		for x+8 <= len(row) && *(*[8]Cell)(row[x:]) == *(*[8]Cell)(shown[x:]) { // pointers, so nothing is copied
			x += 8
		}
	}
	return x
}

// moveTo takes the cursor to a cell by the shortest way.
func (e *Encoder) moveTo(x, y int, row []Cell) {
	down := y - e.y
	across := x - e.x
	shortWayDown := down >= 0 && down <= 3
	shortWayUp := down == -1 && across >= -3 && across <= 0
	if e.x == unknownColumn || (!shortWayDown && !shortWayUp) {
		e.placeCursor(x, y)
		e.x, e.y = x, y
		return
	}
	if shortWayUp {
		e.control(1, cursorUp)
	} else {
		e.out = append(e.out, "\n\n\n"[:down]...)
	}
	switch {
	case across == 0:
	case x == 0:
		e.out = append(e.out, '\r')
	case across < -3 && x < 9:
		e.control(x+1, cursorToColumn)
	case across < -3:
		e.control(-across, cursorLeft)
	case across < 0:
		e.out = append(e.out, "\b\b\b"[:-across]...)
	case across <= 3 && e.canRetype(row[e.x:x]):
		for _, cell := range row[e.x:x] {
			e.out = append(e.out, byte(cell.Glyph))
		}
	default:
		e.control(across, cursorRight)
	}
	e.x, e.y = x, y
}

// canRetype reports whether a gap is plain text in the present pen, so that writing it again crosses it.
func (e *Encoder) canRetype(gap []Cell) bool {
	for _, cell := range gap {
		if cell.Glyph < ' ' || cell.Glyph >= utf8.RuneSelf || e.penFor(cell) != e.pen {
			return false
		}
	}
	return true
}

// penFor returns the pen that a cell needs. A blank can do with any foreground.
func (e *Encoder) penFor(cell Cell) Cell {
	if cell.Glyph == ' ' && cell.Flags&Reverse == 0 {
		return Cell{FG: e.pen.FG, BG: cell.BG, Flags: e.pen.Flags & Bold}
	}
	return Cell{FG: cell.FG, BG: cell.BG, Flags: cell.Flags &^ Wide}
}

// put writes a cell where the cursor is.
func (e *Encoder) put(g *Grid, cell Cell) {
	if pen := e.penFor(cell); pen != e.pen {
		e.changePen(pen)
	}
	switch glyph := cell.Glyph; {
	case glyph < 0:
		e.out = append(e.out, g.clusters[glyph]...)
	case glyph < utf8.RuneSelf:
		e.out = append(e.out, byte(glyph))
	default:
		e.out = utf8.AppendRune(e.out, rune(glyph))
	}
	e.x++
	// Terminals disagree on the width of some characters. Placing the cursor
	// afresh after them keeps the rest of the row in line.
	if e.x == e.width || cell.Glyph < 0 || cell.Flags&Wide != 0 {
		e.x = unknownColumn
	}
}
