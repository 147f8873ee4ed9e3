package cells

// ShowsBlackAndWhite reports whether PutBlackAndWhite can work: the mode has colours and half blocks.
func (g *Grid) ShowsBlackAndWhite() bool { return g.Mode <= Palette16 }

// PutBlackAndWhite makes each half of a cell black or white, whatever the theme.
// It uses the lower half block alone, so that any spacing between a terminal's rows takes the upper half's colour.
func (g *Grid) PutBlackAndWhite(x, y int, topIsBlack, bottomIsBlack bool) {
	cell := Cell{Glyph: ' ', BG: g.blackOrWhite(topIsBlack)}
	if bottomIsBlack != topIsBlack {
		cell.Glyph = '▄'
		cell.FG = g.blackOrWhite(bottomIsBlack)
	}
	g.set(x, y, cell)
}

func (g *Grid) blackOrWhite(isBlack bool) Color {
	switch {
	case g.Mode.Blends() && isBlack:
		return g.color(0x000000)
	case g.Mode.Blends():
		return g.color(0xffffff)
	case isBlack:
		return Indexed(ansiBlack)
	}
	return Indexed(ansiBrightWhite)
}
