// Package cells is a grid of terminal cells, a canvas of half blocks to draw
// into it, and an encoder that sends only what changed.
package cells

import (
	"hash/fnv"
	"maps"
	"slices"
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

// Rect is a block of cells.
type Rect struct{ X, Y, W, H int }

// Contains reports whether a cell is inside.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Row returns one row, counted from the top.
func (r Rect) Row(i int) Rect { return Rect{r.X, r.Y + i, r.W, 1} }

// Inset returns the block without so many columns on the left and right.
func (r Rect) Inset(left, right int) Rect { return Rect{r.X + left, r.Y, max(r.W-left-right, 0), r.H} }

// TakeTop cuts rows off the top, and returns them.
func (r *Rect) TakeTop(rows int) Rect {
	rows = min(rows, r.H)
	r.Y, r.H = r.Y+rows, r.H-rows
	return Rect{r.X, r.Y - rows, r.W, rows}
}

// TakeBottom cuts rows off the bottom, and returns them.
func (r *Rect) TakeBottom(rows int) Rect {
	rows = min(rows, r.H)
	r.H -= rows
	return Rect{r.X, r.Y + r.H, r.W, rows}
}

// Grid is a screenful of cells, row by row.
type Grid struct {
	Width, Height int
	Mode          Mode
	LightPage     bool
	Cells         []Cell
	clusters      map[Glyph]string
}

// Resize sets the grid's size. What it then holds is undefined until it is filled.
func (g *Grid) Resize(width, height int) {
	g.Width, g.Height = width, height
	g.Cells = slices.Grow(g.Cells[:0], width*height)[:width*height]
	clear(g.clusters)
}

// Bounds returns the whole grid.
func (g *Grid) Bounds() Rect { return Rect{0, 0, g.Width, g.Height} }

// Row returns the cells of one row.
func (g *Grid) Row(y int) []Cell { return g.Cells[y*g.Width : (y+1)*g.Width] }

// CopyFrom makes the grid the same as another.
func (g *Grid) CopyFrom(other *Grid) {
	g.Resize(other.Width, other.Height)
	g.Mode, g.LightPage = other.Mode, other.LightPage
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

// intern names a cluster by its hash, so that it is the same glyph in every grid.
func (g *Grid) intern(cluster string) Glyph {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(cluster)) // a hash never fails
	glyph := Glyph(hash.Sum32() | 1<<31)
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
	case g.Mode == Mono || g.Mode == ASCIIMono:
		return 0
	case g.LightPage:
		return Indexed(15)
	}
	return Indexed(0)
}

// pens returns a cell for a glyph in a style, and the blank that goes with it.
func (g *Grid) pens(style Style) (inked, blank Cell) {
	inked = Cell{' ', g.color(style.Ink), g.paper(style.Paper), 0}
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
	var filled []Cell
	for y := max(area.Y, 0); y < min(area.Y+area.H, g.Height) && left < right; y++ {
		g.set(left, y, blank)
		g.set(right-1, y, blank)
		row := g.Row(y)[left:right]
		if copy(row, filled) == 0 {
			for x := range row {
				row[x] = blank
			}
		}
		filled = row
	}
}

// set puts a cell, and blanks the other half of any wide character that it cuts.
func (g *Grid) set(x, y int, cell Cell) {
	i := y*g.Width + x
	switch old := &g.Cells[i]; {
	case old.Flags&Wide != 0 && x+1 < g.Width:
		g.Cells[i+1] = Cell{Glyph: ' ', BG: old.BG}
	case old.Glyph == 0 && x > 0 && g.Cells[i-1].Flags&Wide != 0:
		g.Cells[i-1] = Cell{Glyph: ' ', BG: old.BG}
	}
	g.Cells[i] = cell
}
