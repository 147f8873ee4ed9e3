package cells

import "strconv"

// This file spells the escape sequences that an Encoder sends.

// The final bytes of the sequences that move the cursor.
const (
	cursorUp       = 'A'
	cursorRight    = 'C'
	cursorLeft     = 'D'
	cursorToColumn = 'G'
	cursorToCell   = 'H'
)

// The parameters that choose a colour count from one of these.
const (
	foreground = 30
	background = 40
)

// numerals spares formatting the small numbers that every frame is full of.
var numerals = func() (table [1000]string) {
	for n := range table {
		table[n] = strconv.Itoa(n)
	}
	return table
}()

func (e *Encoder) number(n int) {
	if n < len(numerals) {
		e.out = append(e.out, numerals[n]...)
	} else {
		e.out = strconv.AppendInt(e.out, int64(n), 10)
	}
}

// control writes a sequence with one parameter. 1 is the default, and is left out.
func (e *Encoder) control(n int, final byte) {
	e.out = append(e.out, "\x1b["...)
	if n != 1 {
		e.number(n)
	}
	e.out = append(e.out, final)
}

func (e *Encoder) placeCursor(x, y int) {
	e.out = append(e.out, "\x1b["...)
	e.number(y + 1)
	e.out = append(e.out, ';')
	e.number(x + 1)
	e.out = append(e.out, cursorToCell)
}

// changePen sends only what differs from the present pen. Something must.
func (e *Encoder) changePen(pen Cell) {
	e.out = append(e.out, "\x1b["...)
	changed := pen.Flags ^ e.pen.Flags
	if changed&Bold != 0 {
		e.attribute(pen.Flags&Bold != 0, "1;", "22;")
	}
	if changed&Reverse != 0 {
		e.attribute(pen.Flags&Reverse != 0, "7;", "27;")
	}
	if pen.FG != e.pen.FG {
		e.color(pen.FG, foreground)
	}
	if pen.BG != e.pen.BG {
		e.color(pen.BG, background)
	}
	e.out[len(e.out)-1] = 'm' // in place of the last semicolon
	e.pen = pen
}

func (e *Encoder) attribute(on bool, start, stop string) {
	if on {
		e.out = append(e.out, start...)
	} else {
		e.out = append(e.out, stop...)
	}
}

// color writes a colour's parameters and a semicolon. base is foreground or background.
func (e *Encoder) color(c Color, base int) {
	const ownColor, firstBright = 9, 60 // counted from base
	index, indexed := c.Index()
	switch {
	case c == 0:
		e.parameter(uint8(base + ownColor))
	case !indexed:
		e.out = append(e.out, byte('0'+base/10), '8', ';', '2', ';') // 38;2; or 48;2;
		e.parameter(uint8(c >> 16))
		e.parameter(uint8(c >> 8))
		e.parameter(uint8(c))
	case index < 8:
		e.parameter(uint8(base) + index)
	case index < 16:
		e.parameter(uint8(base) + firstBright + index - 8)
	default:
		e.out = append(e.out, byte('0'+base/10), '8', ';', '5', ';') // 38;5; or 48;5;
		e.parameter(index)
	}
}

// parameter writes a number and a semicolon in one append, since colours are most of a frame's bytes.
func (e *Encoder) parameter(n uint8) {
	switch {
	case n >= 100:
		e.out = append(e.out, '0'+n/100, '0'+n/10%10, '0'+n%10, ';')
	case n >= 10:
		e.out = append(e.out, '0'+n/10, '0'+n%10, ';')
	default:
		e.out = append(e.out, '0'+n, ';')
	}
}
