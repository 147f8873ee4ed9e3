package panels

import (
	"fmt"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/words"
	"fixstep/ui/internal/view"
)

// DrawAccumulator shows, on one row, the time that is held and the alpha that it makes if a lane uses that.
func DrawAccumulator(s view.Surface, row cells.Rect, v *view.View) {
	lane := v.Focus()
	if !lane.Loop.HasAlpha {
		drawStepsTaken(s, s.Named(row, "this frame"), lane.Label, lane.Frame)
		return
	}
	name := "accumulator"
	if v.MachineCount() > 1 && v.Zoom == 0 {
		name = "lane " + strconv.Itoa(lane.Lane+1) + " holds"
	}
	row = s.Named(row, name)

	held := lane.Held * lane.Period
	if v.Walk != nil {
		held = v.Walk.Stops[v.Walk.At].Held
	}
	bar := row
	bar.W = max(row.W/4, 10)
	s.Bar(bar, held/lane.Period, s.Theme.Accent)

	row = row.Inset(bar.W+2, 0)
	if v.Walk == nil && v.UsesAlpha() {
		s.Fitted(row, alphaText(lane.Frame), s.Theme.Plain())
	} else {
		s.Fitted(row, heldText(held, lane.Period, row.W), s.Theme.Plain())
	}
}

func drawStepsTaken(s view.Surface, row cells.Rect, label string, frame *lab.Frame) {
	steps := fmt.Sprintf("%s; the last was %s", words.Count(frame.Steps, "step"), view.Milliseconds(frame.LastStep))
	text := cells.Fit(label, 24) + " took " + steps + " long"
	if cells.Width(text) > row.W {
		text = steps
	}
	s.Fitted(row, text, s.Theme.Plain())
}

func heldText(held, period float64, width int) string {
	start := "holds " + paddedLike(held, period)
	text := start + "; a step takes " + view.Milliseconds(period)
	if cells.Width(text) <= width {
		return text
	}
	return start + " of " + view.Milliseconds(period)
}

func alphaText(frame *lab.Frame) string {
	held := frame.Held * frame.Period
	switch {
	case frame.Loop.OwnThread && frame.Held-frame.Alpha > 1e-9:
		late := held - frame.Alpha*frame.Period
		return fmt.Sprintf("α = %.2f; the thread is %s late", frame.Alpha, view.Milliseconds(late))
	case frame.Held >= 1:
		return "α = 1; it holds " + words.Count(int64(frame.Held), "whole step")
	}
	alpha := strconv.FormatFloat(frame.Alpha, 'f', 2, 64)
	return "α = " + paddedLike(held, frame.Period) + " / " + view.Milliseconds(frame.Period) + " = " + alpha
}

// paddedLike writes the time held as wide as a whole step's, so that the words after it stand still.
func paddedLike(held, period float64) string {
	width := len(view.Milliseconds(period)) - len(" ms")
	return view.Padded(1000*held, width, 1) + " ms"
}
