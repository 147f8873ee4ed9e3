package cells

import "slices"

// Canvas is a picture of square pixels, two to a cell. Coordinates are in pixels
// from its top left, and are never rounded: an edge covers part of a pixel.
type Canvas struct {
	Width, Height int
	// Hard makes a pixel all covered or not at all, as a sprite would.
	Hard bool

	paper       RGB
	pixels      []RGB
	cover       []float32 // kept in place of blending, for modes with few colours
	edges       []byte    // where a body's rim passes through, in 256 colours
	top, bottom int       // the rows that may be painted
}

// Reset blanks the canvas, and sizes it for a block of cells.
func (c *Canvas) Reset(area Rect, paper RGB, mode Mode) {
	c.Width, c.Height = area.W, 2*area.H
	c.top, c.bottom = 0, c.Height
	c.paper = paper
	c.Hard = false

	count := c.Width * c.Height
	c.pixels = resized(c.pixels, count)
	fill(c.pixels, paper)
	c.edges = c.edges[:0]
	if mode == Palette256 {
		c.edges = resized(c.edges, count)
		clear(c.edges)
	}
	c.cover = c.cover[:0]
	if !mode.Blends() {
		c.cover = resized(c.cover, count)
		clear(c.cover)
	}
}

// resized reuses a slice's memory if it can. What the result holds is undefined.
func resized[T any](slice []T, length int) []T { return slices.Grow(slice[:0], length)[:length] }

// fill copies what it has filled so far, which is faster than a loop.
func fill[T any](slice []T, value T) {
	if len(slice) > 0 {
		slice[0] = value
	}
	for filled := 1; filled < len(slice); filled *= 2 {
		copy(slice[filled:], slice[:filled])
	}
}

// ClipRows confines painting to the rows from top up to bottom.
func (c *Canvas) ClipRows(top, bottom int) {
	c.top = max(top, 0)
	c.bottom = min(bottom, c.Height)
}

// plainLevels is how many shades an edge has, unless its brush is Exact.
const plainLevels = 8

// Brush is an ink and how much of it goes on.
type Brush struct {
	Ink     RGB
	Opacity float64
	// Carve takes coverage away in modes with few colours, where a mark on a body would not show.
	Carve bool
	// Exact is for a shape whose motion the eye follows: in 256 colours its rim keeps its true weight.
	Exact bool

	broad bool // its rim is so long that rounding averages out
}

// Pixel covers a share of one pixel, if that may be painted.
func (c *Canvas) Pixel(x, y int, coverage float64, brush Brush) {
	if x >= 0 && x < c.Width && y >= c.top && y < c.bottom {
		c.paint(y*c.Width+x, coverage, brush)
	}
}

func (c *Canvas) paint(i int, coverage float64, brush Brush) {
	if (c.Hard && coverage < 0.5) || !(coverage > 0) { // NaN paints nothing
		return
	}
	share := brush.Opacity
	if !c.Hard && coverage < 1 {
		if !brush.Exact || brush.broad { // fewer shades are fewer bytes, and these still place an edge well
			coverage = float64(int(coverage*plainLevels+0.5)) / plainLevels
		}
		share *= coverage
	}
	switch {
	case len(c.cover) == 0: // the mode blends
		c.pixels[i] = c.pixels[i].Mix(brush.Ink, share)
		if brush.Exact && !brush.Carve && len(c.edges) > 0 {
			c.edges[i] = 0
			if share < 1 {
				c.edges[i] = isEdge
			}
		}
	case brush.Carve:
		c.cover[i] *= float32(1 - share)
	default:
		kept := c.cover[i] * float32(1-share)
		if float32(share) >= kept { // a pixel has the ink that covers most of it
			c.pixels[i] = brush.Ink
		}
		c.cover[i] = kept + float32(share)
	}
}

// Draw puts the canvas on a grid, with its top left in the given cell.
func (c *Canvas) Draw(g *Grid, x, y int) {
	paper := g.paper(c.paper)
	c.balanceEdges()
	for row := range min(c.Height/2, g.Height-y) {
		cells := g.Row(y + row)[x:min(x+c.Width, g.Width)]
		first := 2 * row * c.Width
		if len(c.cover) == 0 {
			c.drawBlended(g, cells, first, paper)
			continue
		}
		for i := range cells {
			cells[i] = c.shapeCell(g, first+i, paper)
		}
	}
}

// drawBlended fills a row of cells. first is the index of its first upper pixel.
func (c *Canvas) drawBlended(g *Grid, cells []Cell, first int, paper Color) {
	top := c.pixels[first:][:len(cells)]
	bottom := c.pixels[first+c.Width:][:len(cells)]
	fill(cells, Cell{Glyph: ' ', BG: paper})
	for i := range cells {
		if top[i] == c.paper && bottom[i] == c.paper {
			continue
		}
		if i > 0 && top[i] == top[i-1] && bottom[i] == bottom[i-1] {
			cells[i] = cells[i-1]
			continue
		}
		cells[i] = halfBlock(g.color(top[i]), g.color(bottom[i]))
	}
}

// halfBlock never uses the upper half: in macOS's Terminal a block does not fill its cell, and a mix shows stripes.
func halfBlock(top, bottom Color) Cell {
	if top == bottom {
		return Cell{Glyph: ' ', BG: top}
	}
	return Cell{Glyph: '▄', FG: bottom, BG: top}
}

// shapeCell shows two pixels by the shape of a glyph. top is the upper one's index.
func (c *Canvas) shapeCell(g *Grid, top int, paper Color) Cell {
	bottom := top + c.Width
	topQuarters := int(4*c.cover[top] + 0.5)
	bottomQuarters := int(4*c.cover[bottom] + 0.5)
	glyph := modes[g.Mode].shapes[topQuarters][bottomQuarters]
	if glyph == ' ' {
		return Cell{Glyph: ' ', BG: paper}
	}
	ink := c.pixels[top]
	if c.cover[bottom] > c.cover[top] {
		ink = c.pixels[bottom]
	}
	return Cell{Glyph: Glyph(glyph), FG: g.color(ink), BG: paper}
}
