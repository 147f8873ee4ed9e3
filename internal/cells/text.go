package cells

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// nextCluster splits off what the reader sees as one character, and gives its width.
func nextCluster(text string) (cluster, rest string, width int) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		if text[0] < ' ' || text[0] == 0x7f {
			return text[:1], text[1:], 0
		}
		return text[:1], text[1:], 1
	}
	cluster, rest, width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	if first, size := utf8.DecodeRuneInString(cluster); unicode.IsControl(first) {
		return text[:size], text[size:], 0
	}
	return cluster, rest, min(width, 2)
}

// Width returns how many columns text takes.
func Width(text string) (columns int) {
	for text != "" {
		_, rest, width := nextCluster(text)
		text, columns = rest, columns+width
	}
	return columns
}

// cut splits text after at most so many columns.
func cut(text string, columns int) (head, tail string) {
	for tail = text; tail != ""; {
		_, rest, width := nextCluster(tail)
		if columns -= width; columns < 0 {
			break
		}
		tail = rest
	}
	return text[:len(text)-len(tail)], tail
}

// Fit shortens text to so many columns, and marks the cut.
func Fit(text string, columns int) string {
	if _, tail := cut(text, columns); tail == "" {
		return text
	}
	head, _ := cut(text, columns-1)
	return head + "…"
}

// Wrap breaks text into lines of at most so many columns.
func Wrap(text string, columns int) (lines []string) {
	for columns = max(columns, 2); text != ""; {
		head, tail := cut(text, columns)
		if space := strings.LastIndexByte(head, ' '); tail != "" && tail[0] != ' ' && space > 0 {
			head, tail = head[:space], text[space:]
		}
		lines, text = append(lines, head), strings.TrimLeft(tail, " ")
	}
	return lines
}

// Text writes on the first row of an area, from its left, and returns the rest of that row.
func (g *Grid) Text(area Rect, text string, style Style) Rect {
	x, end := area.X, min(area.X+area.W, g.Width)
	if area.H < 1 || !g.Bounds().Contains(x, area.Y) {
		return Rect{x, area.Y, 0, 0}
	}
	inked, blank := g.pens(style)
	for text != "" {
		cluster, rest, width := nextCluster(text)
		if text = rest; width == 0 {
			continue
		}
		if x+width > end {
			break
		}
		cell, second := inked, inked
		if cell.Glyph, second.Glyph = g.glyph(cluster), 0; cell.Glyph == ' ' {
			cell = blank
		}
		if width == 2 {
			g.set(x+1, area.Y, blank)
			if modes[g.Mode].ascii {
				second = cell
			} else {
				cell.Flags |= Wide
			}
		}
		if g.set(x, area.Y, cell); width == 2 {
			g.Cells[area.Y*g.Width+x+1] = second
		}
		x += width
	}
	return Rect{x, area.Y, area.X + area.W - x, 1}
}

// TextRight writes against the right edge of an area, and returns the rest of that row.
func (g *Grid) TextRight(area Rect, text string, style Style) Rect {
	room := max(area.W-Width(text), 0)
	g.Text(area.Inset(room, 0), text, style)
	return Rect{area.X, area.Y, room, 1}
}

// Put writes one narrow glyph. A full block becomes a coloured space where it
// can, since some terminals leave gaps around the glyph.
func (g *Grid) Put(x, y int, glyph rune, style Style) {
	if !g.Bounds().Contains(x, y) {
		return
	}
	cell, blank := g.pens(style)
	switch cell.Glyph = g.narrow(glyph); {
	case glyph == ' ':
		cell = blank
	case glyph == '█' && g.Mode.Blends():
		cell = Cell{Glyph: ' ', BG: cell.FG}
	}
	g.set(x, y, cell)
}

func (g *Grid) glyph(cluster string) Glyph {
	first, size := utf8.DecodeRuneInString(cluster)
	if size < len(cluster) && !modes[g.Mode].ascii {
		return g.intern(cluster)
	}
	return g.narrow(first)
}

// narrow returns a glyph that the mode can show in place of a character.
func (g *Grid) narrow(r rune) Glyph {
	if r < utf8.RuneSelf {
		return Glyph(r)
	}
	mode := &modes[g.Mode]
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
