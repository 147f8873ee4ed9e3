// Package cells is a grid of terminal cells, a canvas of half blocks to draw
// into it, and an encoder that sends only what changed.
package cells

import (
	"hash/fnv"
	"maps"
	"strings"
)

// Glyph is a character. One made of several code points is negative, and the grid knows its text.
type Glyph int32

// Flags are a cell's attributes.
type Flags uint32

// The flags. The cell after a Wide one has no glyph of its own.
const (
	Bold Flags = 1 << iota
	Reverse
	Wide
)

// Cell is one place on the screen. Cells that look the same are equal: a blank has no foreground.
type Cell struct {
	Glyph  Glyph
	FG, BG Color
	Flags  Flags
}

// Style is how text is meant to look, whatever the mode.
type Style struct {
	Ink, Paper RGB
	Bold       bool
	Marked     bool // where Paper cannot be shown, reverse the text instead
}

// Grid is a screenful of cells, row by row.
type Grid struct {
	Width, Height int
	Mode          Mode
	LightPage     bool
	Cells         []Cell
	clusters      map[Glyph]string // the text of each negative glyph
	lastPens      madePens
}

// madePens is what pens last returned, and for what. A plot asks for the same again for each of its cells.
type madePens struct {
	made         bool
	style        Style
	mode         Mode
	light        bool
	inked, blank Cell
}

// Resize sets the grid's size. What it then holds is undefined until it is filled.
func (g *Grid) Resize(width, height int) {
	g.Width, g.Height = width, height
	g.Cells = resized(g.Cells, width*height)
	clear(g.clusters)
}

// Bounds returns the whole grid.
func (g *Grid) Bounds() Rect { return Rect{W: g.Width, H: g.Height} }

// Row returns the cells of one row.
func (g *Grid) Row(y int) []Cell { return g.Cells[y*g.Width : (y+1)*g.Width] }

// CopyFrom makes the grid the same as another.
func (g *Grid) CopyFrom(other *Grid) {
	g.Resize(other.Width, other.Height)
	g.Mode = other.Mode
	g.LightPage = other.LightPage
	copy(g.Cells, other.Cells)
	if len(other.clusters) > 0 {
		g.clusters = maps.Clone(other.clusters)
	}
}

// TextOf returns a glyph's text.
func (g *Grid) TextOf(glyph Glyph) string {
	switch {
	case glyph < 0:
		return g.clusters[glyph]
	case glyph == 0:
		return ""
	}
	return string(rune(glyph))
}

// ColorsOf returns how xterm would show a cell, on a page of the grid's theme.
func (g *Grid) ColorsOf(cell Cell) (ink, paper RGB) {
	ownInk, ownPaper := RGB(0xe5e5e5), RGB(0)
	if g.LightPage {
		ownInk, ownPaper = 0, 0xffffff
	}
	ink, paper = cell.FG.RGB(ownInk), cell.BG.RGB(ownPaper)
	if cell.Flags&Reverse != 0 {
		return paper, ink
	}
	return ink, paper
}

// intern names a cluster by its hash, so that it is the same glyph in every grid.
func (g *Grid) intern(cluster string) Glyph {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(cluster))   // a hash never fails
	glyph := Glyph(hash.Sum32() | 1<<31) // the top bit makes it negative
	if g.clusters == nil {
		g.clusters = map[Glyph]string{}
	}
	g.clusters[glyph] = cluster
	return glyph
}

// String returns the grid's text, a line a row.
func (g *Grid) String() string {
	var text strings.Builder
	for y := range g.Height {
		for _, cell := range g.Row(y) {
			text.WriteString(g.TextOf(cell.Glyph))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (g *Grid) color(c RGB) Color { return modes[g.Mode].color(c, g.LightPage) }

// paper returns a background. With few colours there is only the page's.
func (g *Grid) paper(c RGB) Color {
	switch {
	case g.Mode.Blends():
		return g.color(c)
	case !g.Mode.HasColor():
		return 0
	case g.LightPage:
		return Indexed(ansiBrightWhite)
	}
	return Indexed(ansiBlack)
}

// pens returns a cell for a glyph in a style, and the blank that goes with it.
func (g *Grid) pens(style Style) (inked, blank Cell) {
	last := &g.lastPens
	if !last.made || last.style != style || last.mode != g.Mode || last.light != g.LightPage {
		*last = madePens{made: true, style: style, mode: g.Mode, light: g.LightPage}
		last.inked, last.blank = g.makePens(style)
	}
	return last.inked, last.blank
}

func (g *Grid) makePens(style Style) (inked, blank Cell) {
	inked = Cell{Glyph: ' ', FG: g.color(style.Ink), BG: g.paper(style.Paper)}
	if style.Bold {
		inked.Flags |= Bold
	}
	if style.Marked && !g.Mode.Blends() {
		inked.FG = g.color(0xbbbbbb) // one colour for the whole bar
		inked.Flags |= Reverse
		return inked, inked
	}
	return inked, Cell{Glyph: ' ', BG: inked.BG}
}

// Fill blanks a block.
func (g *Grid) Fill(area Rect, style Style) {
	_, blank := g.pens(style)
	left, right := max(area.X, 0), min(area.X+area.W, g.Width)
	top, bottom := max(area.Y, 0), min(area.Y+area.H, g.Height)
	if left >= right {
		return
	}
	for y := top; y < bottom; y++ {
		// Only at the two ends can a wide character be cut.
		g.set(left, y, blank)
		g.set(right-1, y, blank)
		row := g.Row(y)[left:right]
		if y > top {
			copy(row, g.Row(top)[left:right]) // faster than the loop
			continue
		}
		fill(row, blank)
	}
}

// set puts a cell, and blanks the other half of any wide character that it cuts.
func (g *Grid) set(x, y int, cell Cell) {
	i := y*g.Width + x
	old := &g.Cells[i]
	switch {
	case old.Flags&Wide != 0 && x+1 < g.Width:
		g.Cells[i+1] = Cell{Glyph: ' ', BG: old.BG}
	case old.Glyph == 0 && x > 0 && g.Cells[i-1].Flags&Wide != 0:
		g.Cells[i-1] = Cell{Glyph: ' ', BG: old.BG}
	}
	g.Cells[i] = cell
}
