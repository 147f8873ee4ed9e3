package panels

import (
	"fmt"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
	"fixstep/ui/internal/view"
)

// DrawAccumulator shows, on one row, the time that is held and the alpha that it makes if a lane uses that.
func DrawAccumulator(s view.Surface, row cells.Rect, v *view.View) {
	lane := v.Focus()
	row = s.Named(row, accumulatorName(v))
	if lane.Loop.HasAlpha {
		bar := row
		bar.W = max(row.W/4, 10)
		s.Bar(bar, heldSeconds(v)/lane.Period, s.Theme.Accent)
		row = row.Inset(bar.W+2, 0)
	}
	s.Fitted(row, accumulatorText(v, row.W), s.Theme.Plain())
}

// AccumulatorFigures returns the row's words.
func AccumulatorFigures(v *view.View) host.Figures {
	return host.Figures{Name: accumulatorName(v), Readings: []string{accumulatorText(v, 0)}}
}

func accumulatorName(v *view.View) string {
	switch lane := v.Focus(); {
	case !lane.Loop.HasAlpha:
		return "this frame"
	case namesItsLane(v):
		return "lane " + strconv.Itoa(lane.Lane+1) + " holds"
	}
	return "accumulator"
}

func namesItsLane(v *view.View) bool { return v.MachineCount() > 1 && v.Zoom == 0 }

func heldSeconds(v *view.View) float64 {
	if v.Walk != nil {
		return v.Walk.Stops[v.Walk.At].Held
	}
	return v.Focus().Held * v.Focus().Period
}

// accumulatorText takes a short form if the long one is over a width.
func accumulatorText(v *view.View, width int) string {
	lane := v.Focus()
	switch {
	case !lane.Loop.HasAlpha:
		return stepsText(lane.Label, lane.Frame, width)
	case v.Walk == nil && v.UsesAlpha():
		return alphaText(lane.Frame)
	case namesItsLane(v):
		return heldText("", heldSeconds(v), lane.Period, width)
	}
	return heldText("holds ", heldSeconds(v), lane.Period, width)
}

func stepsText(label string, frame *lab.Frame, width int) string {
	steps := fmt.Sprintf("%s; the last was %s", words.Count(frame.Steps, "step"), view.Milliseconds(frame.LastStep))
	text := cells.Fit(label, 24) + " took " + steps + " long"
	if cells.Width(text) > width {
		return steps
	}
	return text
}

func heldText(verb string, held, period float64, width int) string {
	start := verb + paddedLike(held, period)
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
		return "α = 1, with " + words.Count(int64(frame.Held), "whole step") + " left over"
	}
	alpha := strconv.FormatFloat(frame.Alpha, 'f', 2, 64)
	return "α = " + paddedLike(held, frame.Period) + " / " + view.Milliseconds(frame.Period) + " = " + alpha
}

// paddedLike writes the time held as wide as a whole step's, so that the words after it stand still.
func paddedLike(held, period float64) string {
	width := len(view.Milliseconds(period)) - len(" ms")
	return view.Padded(1000*held, width, 1) + " ms"
}
