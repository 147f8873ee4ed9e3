package export

import "fixstep/internal/cells"

// patch is a rectangle in a cell, in shares of its width and height.
type patch struct{ left, top, right, bottom float64 }

func (p patch) empty() bool { return p == patch{} }

// look is how a cell appears in a picture. Blocks and rules are patches and not
// letters: the font lacks most, and in any font they would leave seams.
type look struct {
	ink, paper cells.RGB
	patch      patch
	letter     string
	bold       bool
}

var patches = func() map[cells.Glyph]patch {
	table := map[cells.Glyph]patch{
		'▀': {right: 1, bottom: 0.5},
		'─': {top: 0.47, right: 1, bottom: 0.53},
		'│': {left: 0.38, right: 0.62, bottom: 1},
	}
	// Unicode lists the eighths in order: ▁ up to █, and then back down to ▏.
	for i := range cells.Glyph(8) {
		share := float64(i+1) / 8
		table['▁'+i] = patch{top: 1 - share, right: 1, bottom: 1}
		table['▏'-i] = patch{right: share, bottom: 1}
	}
	return table
}()

var shades = map[cells.Glyph]float64{'░': 0.25, '▒': 0.5, '▓': 0.75}

func lookOf(g *cells.Grid, cell cells.Cell) look {
	l := look{patch: patches[cell.Glyph], bold: cell.Flags&cells.Bold != 0}
	l.ink, l.paper = g.ColorsOf(cell)
	switch {
	case shades[cell.Glyph] > 0:
		l.paper = l.paper.Mix(l.ink, shades[cell.Glyph])
	case l.patch.empty() && cell.Glyph != ' ':
		l.letter = g.TextOf(cell.Glyph)
	}
	return l
}
