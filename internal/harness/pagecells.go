package harness

import (
	"bytes"
	"encoding/binary"
	"strings"
	"time"

	"fixstep/internal/cells"
)

// PageCell is a cell as the web page knows it.
type PageCell struct {
	Glyph string    `json:"glyph"`
	Ink   cells.RGB `json:"ink"`
	Paper cells.RGB `json:"paper"`
	Bold  bool      `json:"bold"`
}

// PageCellsOf returns the cells that a page should have for a grid.
func PageCellsOf(grid *cells.Grid) []PageCell {
	all := make([]PageCell, len(grid.Cells))
	for i, cell := range grid.Cells {
		all[i] = PageCell{Glyph: grid.TextOf(cell.Glyph), Bold: cell.Flags&cells.Bold != 0}
		all[i].Ink, all[i].Paper = grid.ColorsOf(cell)
	}
	return all
}

// PageCells decodes frames as the page's decoder.js does.
type PageCells struct {
	Cells   []PageCell
	columns int

	recent   [128]PageCell
	nextSlot int
	last     PageCell
	cursor   int
}

// PageExtras is what a frame holds besides cells.
type PageExtras struct {
	Queries      int
	Text, Live   []byte
	SinceLastDue time.Duration
}

// Apply carries a frame out, and returns what else it held.
func (p *PageCells) Apply(frame []byte) (extras PageExtras) {
	reader := bytes.NewBuffer(frame)
	p.cursor = 0
	for reader.Len() > 0 {
		switch op := int(Must(reader.ReadByte())); {
		case op < 0x80:
			p.put(p.recent[op], 1)
		case op < 0xc0:
			p.cursor += op - 0x80 + 1
		case op < 0xe0:
			p.put(p.last, op-0xc0+1)
		case op < 0xf0:
			p.put(p.readCell(op, reader), 1)
		case op == 0xf0:
			p.cursor += readNumber(reader)
		case op == 0xf1:
			p.columns = readNumber(reader)
			p.Cells = make([]PageCell, p.columns*readNumber(reader))
			p.nextSlot = 0
			readNumber(reader) // the theme
		case op == 0xf2:
			extras.Queries++
		case op == 0xf4:
			p.nextSlot = 0
		case op == 0xf5:
			extras.Live = reader.Next(readNumber(reader))
		case op == 0xf6:
			extras.SinceLastDue = time.Duration(readNumber(reader)) * time.Microsecond
		default:
			extras.Text = reader.Next(readNumber(reader))
		}
	}
	return extras
}

func readNumber(reader *bytes.Buffer) int { return int(Must(binary.ReadUvarint(reader))) }

func readColor(reader *bytes.Buffer) cells.RGB {
	channels := reader.Next(3)
	return cells.RGB(channels[0])<<16 | cells.RGB(channels[1])<<8 | cells.RGB(channels[2])
}

func (p *PageCells) readCell(flags int, reader *bytes.Buffer) PageCell {
	cell := p.last
	if flags&1 != 0 {
		cell.Glyph = string(reader.Next(readNumber(reader)))
	}
	if flags&2 != 0 {
		cell.Ink = readColor(reader)
	}
	if flags&4 != 0 {
		cell.Paper = readColor(reader)
	}
	cell.Bold = flags&8 != 0
	p.recent[p.nextSlot] = cell
	p.nextSlot = (p.nextSlot + 1) % len(p.recent)
	return cell
}

func (p *PageCells) put(cell PageCell, count int) {
	for range count {
		p.Cells[p.cursor] = cell
		p.cursor++
	}
	p.last = cell
}

func (p *PageCells) String() string {
	var text strings.Builder
	for i, cell := range p.Cells {
		text.WriteString(cell.Glyph)
		if (i+1)%p.columns == 0 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}
