package panels

import (
	"slices"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/ui/internal/view"
)

// mostMarks bounds the steps that are marked for one frame of a spiral.
const mostMarks = 1000

func timelineRows(*view.View, int) int { return 2 }

// drawTimeline marks when steps fell due and when frames were drawn, on the
// strips' own axis. Each frame's mark is its number of steps, under the end of its bar.
func drawTimeline(s view.Surface, area cells.Rect, v *view.View) {
	s.Named(area.Row(0), "steps due")
	s.Named(area.Row(1), "steps/frame")
	plot := view.PlotArea(area)
	for x := range plot.W {
		s.Put(plot.X+x, plot.Y, '─', s.Theme.Inked(s.Theme.Rule))
		s.Put(plot.X+x, plot.Y+1, '─', s.Theme.Inked(s.Theme.Rule))
	}
	lane, axis := v.Focus(), v.Axis(plot.W)
	s.Fitted(area.Row(1).Inset(area.W-view.ScaleWidth+1, 0), view.Short(axis.Span().Seconds(), "s"), s.Theme.Quiet())

	for _, frame := range slices.Backward(lane.Past) {
		first, last := axis.ColumnsOf(frame.At-frame.Length, frame.At, lane.At)
		if first > last || frame.Number == 0 {
			break
		}
		s.Put(view.Swept(plot, last), plot.Y+1, digitOrPlus(frame.Steps), countStyle(frame, lane.Frame, s.Theme))
		markSteps(s, plot, axis, frame, first)
	}
}

// markSteps marks a frame's steps within its own columns. Where several share a column, the mark is doubled.
func markSteps(s view.Surface, plot cells.Rect, axis view.Axis, frame *lab.Frame, first int64) {
	period := frame.Period / frame.Settings.TimeScale.Float()
	marked, last := first-1, axis.Column(frame.At)
	// Steps that are only a few columns apart would be spaced unevenly by rounding, which looks like a hitch.
	areClose := period < 4*axis.Span().Seconds()/float64(axis.Columns)
	for back := range min(frame.Steps, mostMarks) {
		early := time.Duration((frame.Held + float64(back)) * period * float64(time.Second))
		column := max(axis.Column(frame.At-early), first)
		if areClose {
			column = max(last-back, first)
		}
		glyph := '│'
		if column == marked {
			glyph = '║'
		}
		s.Put(view.Swept(plot, column), plot.Y, glyph, s.Theme.Accented())
		marked = column
	}
}

func countStyle(frame, newest *lab.Frame, t *view.Theme) cells.Style {
	switch {
	case frame == newest:
		return t.OnBar(t.Strong())
	case frame.Steps == 0:
		return t.Quiet()
	}
	return t.Plain()
}

func digitOrPlus(count int64) rune {
	if count > 9 {
		return '+'
	}
	return '0' + rune(count)
}
