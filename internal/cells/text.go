package cells

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Text writes on the first row of an area, from its left, and returns the rest of that row.
func (g *Grid) Text(area Rect, text string, style Style) Rect {
	x, y := area.X, area.Y
	if area.H < 1 || !g.Bounds().Contains(x, y) {
		return Rect{X: x, Y: y}
	}
	end := min(area.X+area.W, g.Width)
	inked, blank := g.pens(style)
	if plain := min(plainLength(text), end-x); plain > 0 {
		g.putPlain(x, y, text[:plain], inked, blank)
		text = text[plain:]
		x += plain
	}
	for text != "" {
		cluster, rest, width := nextCluster(text)
		text = rest
		if width == 0 {
			continue
		}
		if x+width > end {
			break
		}
		cell := inked
		cell.Glyph = g.glyph(cluster)
		if cell.Glyph == ' ' {
			cell = blank
		}
		if width == 2 {
			g.setWide(x, y, cell, inked)
		} else {
			g.set(x, y, cell)
		}
		x += width
	}
	return Rect{X: x, Y: y, W: area.X + area.W - x, H: 1}
}

// putPlain writes printable ASCII, which most text is, with no look at each cell that it replaces.
func (g *Grid) putPlain(x, y int, text string, inked, blank Cell) {
	// Only at the two ends can a wide character be cut.
	g.set(x, y, blank)
	g.set(x+len(text)-1, y, blank)
	row := g.Row(y)[x:]
	for i := range len(text) {
		row[i] = blank
		if text[i] != ' ' {
			row[i] = inked
			row[i].Glyph = Glyph(text[i])
		}
	}
}

// setWide puts a character that takes two cells. In ASCII, its stand-in is written twice.
func (g *Grid) setWide(x, y int, cell, inked Cell) {
	second := cell
	if !modes[g.Mode].ascii {
		cell.Flags |= Wide
		second = inked
		second.Glyph = 0
	}
	g.set(x+1, y, Cell{Glyph: ' '}) // undoes any wide character that is there
	g.set(x, y, cell)
	g.Row(y)[x+1] = second
}

// Put writes one narrow glyph. A full block becomes a coloured space where it
// can, since some terminals leave gaps around the glyph.
func (g *Grid) Put(x, y int, glyph rune, style Style) {
	if !g.Bounds().Contains(x, y) {
		return
	}
	cell, blank := g.pens(style)
	cell.Glyph = g.narrow(glyph)
	switch {
	case glyph == ' ':
		cell = blank
	case glyph == '█' && g.Mode.Blends():
		cell = Cell{Glyph: ' ', BG: cell.FG}
	}
	g.set(x, y, cell)
}

// glyph returns what the mode shows for a cluster.
func (g *Grid) glyph(cluster string) Glyph {
	first, size := utf8.DecodeRuneInString(cluster)
	if size < len(cluster) && !modes[g.Mode].ascii {
		return g.intern(strings.ToValidUTF8(cluster, "\uFFFD")) // a stray byte could be a control code
	}
	return g.narrow(first)
}

// narrow returns a glyph that the mode can show in place of a character.
func (g *Grid) narrow(r rune) Glyph {
	if r < utf8.RuneSelf {
		return Glyph(r)
	}
	mode := &modes[g.Mode]
	if mode.glyphs == nil {
		return Glyph(r)
	}
	if standIn, found := mode.glyphs[r]; found {
		return Glyph(standIn)
	}
	if !mode.ascii {
		return Glyph(r)
	}
	if base := norm.NFD.String(string(r))[0]; base < utf8.RuneSelf { // é becomes e
		return Glyph(base)
	}
	return '?'
}
