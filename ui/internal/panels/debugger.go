package panels

import (
	"fixstep/internal/cells"
	"fixstep/ui/internal/draw"
	"fixstep/ui/internal/view"
)

const (
	codeColumn  = 3
	valueColumn = 43
)

func debuggerRows(v *view.View, _ int) int {
	if v.Walk != nil {
		return len(v.Walk.Listing)
	}
	return len(view.Listing(v.Focus().Frame))
}

// drawDebugger shows the loop's code, and beside each line what last came of it.
func drawDebugger(s draw.Surface, area cells.Rect, v *view.View) {
	walk, current := v.Walk, -1
	var run []view.Stop // the stops so far
	if walk != nil {
		run = walk.Stops[:walk.At+1]
		current = walk.Stops[walk.At].Line
	} else {
		walk = view.NewWalk(v.Focus())
		if v.Present { // the log is only of the latest frame
			run = walk.Stops
		}
	}
	values := make([]string, len(walk.Listing))
	for _, stop := range run {
		values[stop.Line] = stop.Value
	}
	for i, line := range walk.Listing {
		drawCodeLine(s, area.Row(i), line.Code, values[i], i == current)
	}
}

func drawCodeLine(s draw.Surface, row cells.Rect, code, value string, isCurrent bool) {
	t := s.Theme
	codeStyle, valueStyle := t.OnPanel(t.Plain()), t.OnPanel(t.Inked(t.Cool()))
	if isCurrent {
		codeStyle, valueStyle = t.OnBar(t.Strong()), t.OnBar(t.Accented())
	}
	s.Fill(row, codeStyle)
	if isCurrent {
		s.Text(row.Inset(1, 0), "►", valueStyle)
	}
	s.Text(row.Inset(codeColumn, 0), code, codeStyle)
	s.Text(row.Inset(valueColumn, 1), value, valueStyle)
}
