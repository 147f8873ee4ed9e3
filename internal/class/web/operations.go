package web

import (
	"encoding/binary"
	"time"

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
	opRewind   = 0xf4 // the next new cell goes into the first slot
	opLive     = 0xf5 // a length, and a host.Live as JSON
	opDue      = 0xf6 // microseconds since the last opDue: the frame is a picture of a run, which fell due then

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

// memory is what a page keeps of earlier frames, and a frame may refer to.
type memory struct {
	last       cells.Cell // that was sent, or unknownCell
	recent     [recentSlots]cells.Cell
	nextSlot   int
	likelySlot [1 << hashBits]uint8 // by a cell's hash
}

func blankMemory() memory {
	blank := memory{last: unknownCell}
	for i := range blank.recent {
		blank.recent[i] = unknownCell
	}
	return blank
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

// frameWriter writes the operations of one frame after another.
type frameWriter struct {
	memory
	out     []byte
	cursor  int
	repeats int // in the operation that ends out, if it is a repeat
}

func (w *frameWriter) beginFrame() {
	w.out = w.out[:0]
	w.cursor = 0
	w.repeats = 0
}

func (w *frameWriter) start(grid *cells.Grid) {
	w.memory = blankMemory()
	light := 0
	if grid.LightPage {
		light = 1
	}
	w.out = append(w.out, opStart)
	w.addNumber(grid.Width)
	w.addNumber(grid.Height)
	w.addNumber(light)
}

func (w *frameWriter) rewind() {
	w.memory = blankMemory()
	w.out = append(w.out, opRewind)
}

// extras is what a frame may hold besides cells. Each is left out if it is the zero value.
type extras struct {
	text, live   []byte
	sinceLastDue time.Duration
}

func (w *frameWriter) endFrame(more extras) []byte {
	if more.text != nil {
		w.out = append(w.out, opText)
		w.addSized(string(more.text))
	}
	if more.live != nil {
		w.out = append(w.out, opLive)
		w.addSized(string(more.live))
	}
	if more.sinceLastDue > 0 {
		w.out = append(w.out, opDue)
		w.out = binary.AppendUvarint(w.out, uint64(more.sinceLastDue.Microseconds()))
	}
	return w.out
}

func (w *frameWriter) putPatch(patch *cells.Patch) {
	theme := cells.Grid{LightPage: patch.LightPage} // a patch's cells need no more of a grid
	for _, change := range patch.Changes {
		w.put(&theme, change.Index, change.Cell)
	}
}

func (w *frameWriter) skip(count int) {
	switch {
	case count > mostSkipped:
		w.out = append(w.out, opLongSkip)
		w.addNumber(count)
	case count > 0:
		w.out = append(w.out, byte(opSkip+count-1))
	}
}

// put sends a cell. Its index must be past the last one's.
func (w *frameWriter) put(grid *cells.Grid, index int, cell cells.Cell) {
	if index > w.cursor || cell != w.last {
		w.repeats = 0
	}
	w.skip(index - w.cursor)
	w.cursor = index + 1
	if cell == w.last {
		w.repeat()
	} else if slot := w.likelySlot[hashOf(cell)]; w.recent[slot] == cell {
		w.out = append(w.out, opRecent+slot)
	} else {
		w.putNew(grid, cell)
	}
	w.last = cell
}

// repeat lengthens the operation before, if that is a repeat with room.
func (w *frameWriter) repeat() {
	if w.repeats == 0 || w.repeats == mostRepeats {
		w.repeats = 0
		w.out = append(w.out, opRepeat)
	}
	w.out[len(w.out)-1] = byte(opRepeat + w.repeats)
	w.repeats++
}

func (w *frameWriter) putNew(grid *cells.Grid, cell cells.Cell) {
	ink, paper := grid.ColorsOf(cell)
	lastInk, lastPaper := grid.ColorsOf(w.last)
	isFirst := w.last == unknownCell

	op := len(w.out)
	w.out = append(w.out, opNew)
	if isFirst || cell.Glyph != w.last.Glyph {
		w.out[op] |= withGlyph
		w.addSized(grid.TextOf(cell.Glyph))
	}
	if isFirst || ink != lastInk {
		w.out[op] |= withInk
		w.addColor(ink)
	}
	if isFirst || paper != lastPaper {
		w.out[op] |= withPaper
		w.addColor(paper)
	}
	if cell.Flags&cells.Bold != 0 {
		w.out[op] |= isBold
	}

	w.recent[w.nextSlot] = cell
	w.likelySlot[hashOf(cell)] = uint8(w.nextSlot)
	w.nextSlot = (w.nextSlot + 1) % recentSlots
}

func (w *frameWriter) addNumber(number int) { w.out = binary.AppendUvarint(w.out, uint64(number)) }

func (w *frameWriter) addSized(text string) {
	w.addNumber(len(text))
	w.out = append(w.out, text...)
}

func (w *frameWriter) addColor(color cells.RGB) {
	red, green, blue := color.Channels()
	w.out = append(w.out, red, green, blue)
}
