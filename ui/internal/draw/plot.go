package draw

import (
	"fixstep/internal/cells"
	"fixstep/internal/lab"
)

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

// Plotted picks what a plot shows of a frame.
type Plotted func(*lab.Frame) float64

// Sweep plots a value for each recent frame, up to top. It writes over the oldest
// column instead of scrolling, so that one frame changes two columns and not all.
func (s Surface) Sweep(area cells.Rect, past []*lab.Frame, top float64, ink cells.RGB, value Plotted) {
	if area.W < 1 {
		return
	}
	column := func(number int64) int { return area.X + int((number-1)%int64(area.W)) }
	bottom := area.Y + area.H - 1
	// The gap at the cursor is marked, or it would pass for frames that stood still.
	s.Put(column(past[len(past)-1].Number+2), bottom, '►', s.Theme.Quiet())
	for _, frame := range swept(past, area.W) {
		eighths := 0
		if v := value(frame); v > 1e-9*top {
			eighths = max(eighthsOf(v/top, area.H), 1)
		}
		for y := range area.H {
			s.Put(column(frame.Number), bottom-y, risingEighths[partIn(y, eighths)], s.Theme.Inked(ink))
		}
	}
}

// swept returns the frames that a plot of some width shows.
func swept(past []*lab.Frame, width int) []*lab.Frame {
	const cursorGap = 3
	count := min(max(width-cursorGap, 0), len(past))
	past = past[len(past)-count:]
	if len(past) > 0 && past[0].Number == 0 { // the scene at its start is no frame
		return past[1:]
	}
	return past
}

// Greatest returns the greatest value that a sweep of some width would show.
func Greatest(past []*lab.Frame, width int, value Plotted) (top float64) {
	for _, frame := range swept(past, width) {
		top = max(top, value(frame))
	}
	return top
}
