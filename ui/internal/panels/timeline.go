package panels

import (
	"math"
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
	"fixstep/internal/meter"
	"fixstep/internal/timing"
	"fixstep/ui/internal/draw"
	"fixstep/ui/internal/view"
)

// mostMarks bounds the steps that are marked for one frame of a spiral.
const mostMarks = 1000

func timelineRows(*view.View, int) int { return 2 }

// drawTimeline marks when steps fell due and when frames were drawn. Each frame's mark is its number of steps.
func drawTimeline(s draw.Surface, area cells.Rect, v *view.View) {
	stepRow := s.Named(area.Row(0), "steps due")
	frameRow := s.Named(area.Row(1), "steps/frame")
	for x := range stepRow.W {
		s.Put(stepRow.X+x, stepRow.Y, '─', s.Theme.Inked(s.Theme.Rule))
		s.Put(frameRow.X+x, frameRow.Y, '─', s.Theme.Inked(s.Theme.Rule))
	}

	lane := v.Focus()
	stepPeriod := lane.Period / lane.Settings.TimeScale.Float()
	column := secondsPerColumn(framePeriod(lane.Frame), stepPeriod)
	oldest := lane.Clock.Seconds() - column*float64(stepRow.W-3)
	mark := func(row cells.Rect, at float64, glyph rune, style cells.Style) {
		if at > oldest {
			x := int(max(at, 0)/column+0.5) % row.W
			s.Put(row.X+x, row.Y, glyph, style)
		}
	}
	for _, frame := range slices.Backward(lane.Past) {
		clock := frame.Clock.Seconds()
		if clock <= oldest || frame.Number == 0 {
			break
		}
		style := s.Theme.Plain()
		if frame.Steps == 0 {
			style = s.Theme.Quiet()
		}
		mark(frameRow, clock, digitOrPlus(frame.Steps), style)
		for back := range min(frame.Steps, mostMarks) {
			due := clock - (frame.Held+float64(back))*stepPeriod
			mark(stepRow, due, '│', s.Theme.Accented())
		}
	}
}

func framePeriod(frame *lab.Frame) float64 {
	fps := frame.Figures[meter.FPS]
	if frame.Source != timing.Synced && fps > 0 {
		return math.Exp2(math.Round(math.Log2(1 / fps))) // rounded, so that the scale holds still
	}
	return frame.Settings.Display.Seconds()
}

// secondsPerColumn gives a step two columns, as long as that gives a frame from 3 to 20.
func secondsPerColumn(framePeriod, stepPeriod float64) float64 {
	return min(framePeriod/3, max(stepPeriod/2, framePeriod/20))
}

func digitOrPlus(count int64) rune {
	if count > 9 {
		return '+'
	}
	return '0' + rune(count)
}
