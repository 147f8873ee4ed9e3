package view

import "fixstep/internal/cells"

var (
	risingEighths   = []rune(" ▁▂▃▄▅▆▇█")
	wideningEighths = []rune(" ▏▎▍▌▋▊▉█")
)

// eighthsOf returns how many eighths of a cell a share of so many cells fills.
func eighthsOf(share float64, length int) int { return int(min(share, 1)*float64(8*length) + 0.5) }

// partIn returns how many of a bar's eighths fall in one of its cells.
func partIn(cell, eighths int) int { return min(max(eighths-8*cell, 0), 8) }

// Bar fills a row from the left, to an eighth of a cell.
func (s Surface) Bar(row cells.Rect, share float64, ink cells.RGB) {
	style := cells.Style{Ink: ink, Paper: s.Theme.Rule}
	eighths := 0
	if share > 0 {
		eighths = eighthsOf(share, row.W)
	}
	for x := range row.W {
		glyph := wideningEighths[partIn(x, eighths)]
		if glyph == ' ' && !s.Mode.Blends() {
			glyph = '·' // with few colours, the empty part would not show
		}
		s.Put(row.X+x, row.Y, glyph, style)
	}
}

// Column fills one column of a plot from the bottom. Only a share of nothing leaves it empty.
//
// Plots sweep: the column's number wraps around, and the newest is written over
// the oldest. Scrolling would send every column again in every frame.
func (s Surface) Column(plot cells.Rect, number int64, share float64, ink cells.RGB) {
	eighths := 0
	if share > 1e-9 {
		eighths = max(eighthsOf(share, plot.H), 1)
	}
	style := s.Theme.Inked(ink)
	x, bottom := Swept(plot, number), plot.Y+plot.H-1
	for y := range plot.H {
		s.Put(x, bottom-y, risingEighths[partIn(y, eighths)], style)
	}
}

// Swept returns the place of a plot's column. The first is number 1.
func Swept(plot cells.Rect, number int64) int {
	width := int64(plot.W)
	return plot.X + int(((number-1)%width+width)%width) // the number may be negative
}

// Newest returns the ink of a plot's newest column. It is only paler than the
// rest, since a gap or a cursor would pass for a frame that stood still.
func (t *Theme) Newest(ink cells.RGB) cells.RGB { return ink.Mix(t.Ink, 0.6) }

// ScaleWidth is the columns at the right of a plot for the value at its top.
const ScaleWidth = 6

// PlotArea returns what is left of some rows for a plot, between its name and its scale.
func PlotArea(rows cells.Rect) cells.Rect { return rows.Inset(NameWidth, ScaleWidth) }

// Scale writes the value at the top of a plot, in at most four characters.
func (s Surface) Scale(rows cells.Rect, top string) {
	s.Fitted(rows.Row(0).Inset(rows.W-ScaleWidth+1, 0), "≤"+top, s.Theme.Quiet())
}
