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
	edges       []bool    // a body's rim passes through, in 256 colours
	top, bottom int       // the rows that may be painted
}

// Reset blanks the canvas, and sizes it for a block of cells.
func (c *Canvas) Reset(area Rect, paper RGB, mode Mode) {
	c.Width, c.Height, c.paper, c.Hard = area.W, 2*area.H, paper, false
	c.top, c.bottom = 0, c.Height
	count := c.Width * c.Height
	c.pixels, c.cover = slices.Grow(c.pixels[:0], count)[:count], c.cover[:0]
	for i := range c.pixels {
		c.pixels[i] = paper
	}
	if c.edges = c.edges[:0]; mode == Palette256 {
		c.edges = slices.Grow(c.edges, count)[:count]
		clear(c.edges)
	}
	if !mode.Blends() {
		c.cover = slices.Grow(c.cover, count)[:count]
		clear(c.cover)
	}
}

// ClipRows confines painting to the rows from top up to bottom.
func (c *Canvas) ClipRows(top, bottom int) { c.top, c.bottom = max(top, 0), min(bottom, c.Height) }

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
	if c.Hard && coverage < 0.5 || !(coverage > 0) {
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
	case len(c.cover) == 0:
		c.pixels[i] = c.pixels[i].Mix(brush.Ink, share)
		if brush.Exact && !brush.Carve && len(c.edges) > 0 {
			c.edges[i] = share < 1
		}
	case brush.Carve:
		c.cover[i] *= float32(1 - share)
	default:
		kept := c.cover[i] * float32(1-share)
		if float32(share) >= kept {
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
		top, bottom := c.pixels[2*row*c.Width:], c.pixels[(2*row+1)*c.Width:]
		left := Cell{BG: paper}
		for i := range cells {
			switch {
			case len(c.cover) > 0:
				cells[i] = c.shapeCell(g, 2*row*c.Width+i, paper)
			case top[i] == c.paper && bottom[i] == c.paper:
				cells[i] = Cell{Glyph: ' ', BG: paper}
			default:
				cells[i] = halfBlock(g.color(top[i]), g.color(bottom[i]), left)
			}
			if left.BG = cells[i].BG; cells[i].Glyph != ' ' {
				left.FG = cells[i].FG
			}
		}
	}
}

// halfBlock picks the half that lets a cell keep a colour from those to its left, which spares sending it.
func halfBlock(top, bottom Color, left Cell) Cell {
	switch {
	case top == bottom:
		return Cell{Glyph: ' ', BG: top}
	case bottom == left.BG, top == left.FG && top != left.BG:
	case top == left.BG, bottom == left.FG, bottom > top: // the last gives a cell and its mirror image one pen
		return Cell{Glyph: '▄', FG: bottom, BG: top}
	}
	return Cell{Glyph: '▀', FG: top, BG: bottom}
}

func (c *Canvas) shapeCell(g *Grid, top int, paper Color) Cell {
	bottom := top + c.Width
	glyph := modes[g.Mode].shapes[int(4*c.cover[top]+0.5)][int(4*c.cover[bottom]+0.5)]
	if glyph == ' ' {
		return Cell{Glyph: ' ', BG: paper}
	}
	ink := c.pixels[top]
	if c.cover[bottom] > c.cover[top] {
		ink = c.pixels[bottom]
	}
	return Cell{Glyph: Glyph(glyph), FG: g.color(ink), BG: paper}
}
