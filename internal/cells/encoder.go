package cells

import (
	"strconv"
	"unicode/utf8"
)

// Every frame is wrapped in synchronized output, so that it appears all at once.
const (
	beginFrame = "\x1b[?2026h"
	endFrame   = "\x1b[?2026l"
)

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
	pen           Cell
	x, y          int // x is -1 when the cursor's place is not known
	out           []byte
	changes       []change
	groups        [groupSlots]group
}

// Forget makes the next frame a whole one.
func (e *Encoder) Forget() { e.width = 0 }

// Encode returns the bytes for a frame, or none if nothing changed. They are
// valid until the next call.
func (e *Encoder) Encode(g *Grid) []byte {
	e.out = append(e.out[:0], beginFrame...)
	if g.Width != e.width || g.Height != e.height {
		e.width, e.height, e.pen, e.x = g.Width, g.Height, Cell{}, -1
		e.shown = append(e.shown[:0], make([]Cell, len(g.Cells))...)
		e.out = append(e.out, "\x1b[0m\x1b[2J"...)
	}
	e.changes = e.changes[:0]
	for y := range g.Height {
		row, shown := g.Row(y), e.shown[y*g.Width:(y+1)*g.Width]
		for x := firstChange(row, shown, 0); x < len(row); x = firstChange(row, shown, x+1) {
			if shown[x] = row[x]; row[x].Glyph != 0 {
				e.changes = append(e.changes, change{x: int16(x), y: int16(y)})
			}
		}
	}
	e.sendChanges(g)
	if len(e.out) == len(beginFrame) {
		return nil
	}
	e.out = append(e.out, endFrame...)
	return e.out
}

// firstChange skips unchanged cells eight at a time, since most of a screen stands still.
func firstChange(row, shown []Cell, x int) int {
	for x < len(row) && row[x] == shown[x] {
		for x++; x+8 <= len(row) && *(*[8]Cell)(row[x:]) == *(*[8]Cell)(shown[x:]); {
			x += 8
		}
	}
	return x
}

var decimals = func() (table [1000]string) {
	for n := range table {
		table[n] = strconv.Itoa(n)
	}
	return table
}()

func (e *Encoder) number(n int) {
	if n < len(decimals) {
		e.out = append(e.out, decimals[n]...)
	} else {
		e.out = strconv.AppendInt(e.out, int64(n), 10)
	}
}

func (e *Encoder) control(n int, final byte) {
	e.out = append(e.out, "\x1b["...)
	if n != 1 {
		e.number(n)
	}
	e.out = append(e.out, final)
}

// moveTo takes the cursor to a cell by the shortest way.
func (e *Encoder) moveTo(x, y int, row []Cell) {
	down, across := y-e.y, x-e.x
	if e.x < 0 || down < -1 || down > 3 || down == -1 && (across < -3 || across > 0) {
		e.out = append(e.out, "\x1b["...)
		e.number(y + 1)
		e.out = append(e.out, ';')
		e.number(x + 1)
		e.out = append(e.out, 'H')
		e.x, e.y = x, y
		return
	}
	if down < 0 {
		e.control(1, 'A')
	} else {
		e.out = append(e.out, "\n\n\n"[:down]...)
	}
	switch {
	case across == 0:
	case x == 0:
		e.out = append(e.out, '\r')
	case across < -3 && x < 9:
		e.control(x+1, 'G')
	case across < -3:
		e.control(-across, 'D')
	case across < 0:
		e.out = append(e.out, "\b\b\b"[:-across]...)
	case across > 3 || !e.retype(row[e.x:x]):
		e.control(across, 'C')
	}
	e.x, e.y = x, y
}

// retype crosses a short gap by writing it again, if it is plain text in the present pen.
func (e *Encoder) retype(gap []Cell) bool {
	for _, cell := range gap {
		if cell.Glyph < ' ' || cell.Glyph >= utf8.RuneSelf || e.penFor(cell) != e.pen {
			return false
		}
	}
	for _, cell := range gap {
		e.out = append(e.out, byte(cell.Glyph))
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
	// Terminals disagree on the width of some characters. Placing the cursor
	// afresh after them keeps the rest of the row in line.
	if e.x++; e.x == e.width || cell.Glyph < 0 || cell.Flags&Wide != 0 {
		e.x = -1
	}
}

func (e *Encoder) changePen(pen Cell) {
	e.out = append(e.out, "\x1b["...)
	if changed := pen.Flags ^ e.pen.Flags; changed != 0 {
		e.attribute(changed&Bold != 0, pen.Flags&Bold != 0, "1;", "22;")
		e.attribute(changed&Reverse != 0, pen.Flags&Reverse != 0, "7;", "27;")
	}
	if pen.FG != e.pen.FG {
		e.color(pen.FG, 30)
	}
	if pen.BG != e.pen.BG {
		e.color(pen.BG, 40)
	}
	e.out[len(e.out)-1], e.pen = 'm', pen
}

func (e *Encoder) attribute(changed, on bool, start, stop string) {
	if changed && on {
		e.out = append(e.out, start...)
	} else if changed {
		e.out = append(e.out, stop...)
	}
}

// color writes a colour's parameters and a semicolon. base is 30 for the foreground, 40 for the background.
func (e *Encoder) color(c Color, base int) {
	switch index, indexed := c.Index(); {
	case c == 0:
		e.number(base + 9)
	case !indexed:
		e.out = append(e.out, byte('0'+base/10), '8', ';', '2', ';')
		e.channel(uint8(c >> 16))
		e.channel(uint8(c >> 8))
		e.channel(uint8(c))
		return
	case index < 8:
		e.number(base + int(index))
	case index < 16:
		e.number(base + 52 + int(index))
	default:
		e.out = append(e.out, byte('0'+base/10), '8', ';', '5', ';')
		e.channel(index)
		return
	}
	e.out = append(e.out, ';')
}

func (e *Encoder) channel(n uint8) {
	switch {
	case n >= 100:
		e.out = append(e.out, '0'+n/100, '0'+n/10%10, '0'+n%10, ';')
	case n >= 10:
		e.out = append(e.out, '0'+n/10, '0'+n%10, ';')
	default:
		e.out = append(e.out, '0'+n, ';')
	}
}
