package web

import (
	"encoding/binary"

	"fixstep/internal/cells"
)

// A frame is a list of operations, each named by its first byte. They fill the cells in reading
// order from the top left. A number is a varint. page/decoder.js carries them out.
const (
	opRecent   = 0x00 // plus a slot: one of the last 128 new cells
	opSkip     = 0x80 // plus a count less 1: leave so many cells as they are
	opRepeat   = 0xc0 // plus a count less 1: the last cell again
	opNew      = 0xe0 // plus flags, and then what they announce: the last cell, with those parts changed
	opLongSkip = 0xf0 // a count
	opStart    = 0xf1 // columns, rows, and 1 for a light page: forget everything
	opQuery    = 0xf2 // answer as a terminal answers a status query
	opText     = 0xf3 // a length, and a host.Text as JSON

	recentSlots = opSkip - opRecent
	mostSkipped = opRepeat - opSkip
	mostRepeats = opNew - opRepeat
)

// The flags of opNew.
const (
	withGlyph = 1 << iota // a length, and UTF-8; none for the second half of a wide character
	withInk               // red, green and blue
	withPaper
	isBold
)

// encoder turns grids into frames. It remembers what the page does.
type encoder struct {
	shown         []cells.Cell
	width, height int
	light         bool

	last       cells.Cell // that was sent, or unknownCell
	recent     [recentSlots]cells.Cell
	nextSlot   int
	likelySlot [1 << hashBits]uint8 // by a cell's hash

	out     []byte
	cursor  int
	repeats int // in the operation that ends out, if it is a repeat
}

// unknownCell equals no cell of a grid.
var unknownCell = cells.Cell{Flags: ^cells.Flags(0)}

const hashBits = 10

func hashOf(cell cells.Cell) uint32 {
	const golden = 0x9e3779b1 // multiplying by it mixes the low bits into the high ones
	hash := uint32(cell.Glyph) * golden
	hash = (hash ^ uint32(cell.FG)) * golden
	hash = (hash ^ uint32(cell.BG)) * golden
	return hash >> (32 - hashBits)
}

// forget makes the next frame a whole one.
func (e *encoder) forget() { e.width = 0 }

func (e *encoder) hasGrid() bool { return e.width > 0 }

// encode returns a frame, which is empty if nothing changed. It is valid until the next call. text may be nil.
func (e *encoder) encode(grid *cells.Grid, text []byte) []byte {
	e.out = e.out[:0]
	if grid.Width != e.width || grid.Height != e.height || grid.LightPage != e.light {
		e.start(grid)
	}
	e.cursor = 0
	nextChange := func(from int) int { return cells.FirstChange(grid.Cells, e.shown, from) }
	for i := nextChange(0); i < len(e.shown); i = nextChange(i + 1) {
		e.put(grid, i, grid.Cells[i])
	}
	return e.finish(text)
}

// encodePatch is encode for the last grid with a patch applied.
func (e *encoder) encodePatch(patch *cells.Patch, text []byte) []byte {
	e.out = e.out[:0]
	e.cursor = 0
	theme := cells.Grid{LightPage: e.light} // a patch's cells need no more of a grid
	for _, change := range patch.Changes {
		e.put(&theme, change.Index, change.Cell)
	}
	return e.finish(text)
}

func (e *encoder) finish(text []byte) []byte {
	if text != nil {
		e.out = append(e.out, opText)
		e.addSized(string(text))
	}
	e.repeats = 0
	return e.out
}

func (e *encoder) start(grid *cells.Grid) {
	*e = encoder{width: grid.Width, height: grid.Height, light: grid.LightPage, last: unknownCell, out: e.out}
	e.shown = make([]cells.Cell, len(grid.Cells))
	for i := range e.shown {
		e.shown[i] = unknownCell
	}
	for i := range e.recent {
		e.recent[i] = unknownCell
	}
	light := 0
	if e.light {
		light = 1
	}
	e.out = append(e.out, opStart)
	e.addNumber(e.width)
	e.addNumber(e.height)
	e.addNumber(light)
}

func (e *encoder) skip(count int) {
	switch {
	case count > mostSkipped:
		e.out = append(e.out, opLongSkip)
		e.addNumber(count)
	case count > 0:
		e.out = append(e.out, byte(opSkip+count-1))
	}
}

// put sends a cell. Its index must be past the last one's.
func (e *encoder) put(grid *cells.Grid, index int, cell cells.Cell) {
	if index > e.cursor || cell != e.last {
		e.repeats = 0
	}
	e.skip(index - e.cursor)
	e.cursor = index + 1
	e.shown[index] = cell
	if cell == e.last {
		e.repeat()
	} else if slot := e.likelySlot[hashOf(cell)]; e.recent[slot] == cell {
		e.out = append(e.out, opRecent+slot)
	} else {
		e.putNew(grid, cell)
	}
	e.last = cell
}

// repeat lengthens the operation before, if that is a repeat with room.
func (e *encoder) repeat() {
	if e.repeats == 0 || e.repeats == mostRepeats {
		e.repeats = 0
		e.out = append(e.out, opRepeat)
	}
	e.out[len(e.out)-1] = byte(opRepeat + e.repeats)
	e.repeats++
}

func (e *encoder) putNew(grid *cells.Grid, cell cells.Cell) {
	ink, paper := grid.ColorsOf(cell)
	lastInk, lastPaper := grid.ColorsOf(e.last)
	isFirst := e.last == unknownCell

	op := len(e.out)
	e.out = append(e.out, opNew)
	if isFirst || cell.Glyph != e.last.Glyph {
		e.out[op] |= withGlyph
		e.addSized(grid.TextOf(cell.Glyph))
	}
	if isFirst || ink != lastInk {
		e.out[op] |= withInk
		e.addColor(ink)
	}
	if isFirst || paper != lastPaper {
		e.out[op] |= withPaper
		e.addColor(paper)
	}
	if cell.Flags&cells.Bold != 0 {
		e.out[op] |= isBold
	}

	e.recent[e.nextSlot] = cell
	e.likelySlot[hashOf(cell)] = uint8(e.nextSlot)
	e.nextSlot = (e.nextSlot + 1) % recentSlots
}

func (e *encoder) addNumber(number int) { e.out = binary.AppendUvarint(e.out, uint64(number)) }

func (e *encoder) addSized(text string) {
	e.addNumber(len(text))
	e.out = append(e.out, text...)
}

func (e *encoder) addColor(color cells.RGB) {
	red, green, blue := color.Channels()
	e.out = append(e.out, red, green, blue)
}
