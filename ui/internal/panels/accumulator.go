package panels

import (
	"fmt"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
	"fixstep/internal/words"
	"fixstep/ui/internal/draw"
	"fixstep/ui/internal/view"
)

// DrawAccumulator shows, on one row, the time that is held and the alpha that it makes if a lane uses that.
func DrawAccumulator(s draw.Surface, row cells.Rect, v *view.View) {
	lane := v.Focus()
	if !lane.Loop.HasAlpha {
		text := fmt.Sprintf("%s took %s; the last was %s long",
			cells.Fit(lane.Label, 24), words.Count(lane.Steps, "step"), draw.Milliseconds(lane.LastStep))
		s.Fitted(s.Named(row, "this frame"), text, s.Theme.Plain())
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
	text := "holds " + paddedLike(held, lane.Period) + "; a step takes " + draw.Milliseconds(lane.Period)
	if v.Walk == nil && v.UsesAlpha() {
		text = alphaText(lane.Frame)
	}
	bar := row
	bar.W = max(row.W/4, 10)
	s.Bar(bar, held/lane.Period, s.Theme.Accent)
	s.Fitted(row.Inset(bar.W+2, 0), text, s.Theme.Plain())
}

func alphaText(frame *lab.Frame) string {
	held := frame.Held * frame.Period
	switch {
	case frame.Loop.OwnThread && frame.Held-frame.Alpha > 1e-9:
		late := held - frame.Alpha*frame.Period
		return fmt.Sprintf("α = %.2f; the thread is %s late", frame.Alpha, draw.Milliseconds(late))
	case frame.Held >= 1:
		return "α = 1; it holds " + words.Count(int64(frame.Held), "whole step")
	}
	alpha := strconv.FormatFloat(frame.Alpha, 'f', 2, 64)
	return "α = " + paddedLike(held, frame.Period) + " / " + draw.Milliseconds(frame.Period) + " = " + alpha
}

// paddedLike writes the time held as wide as a whole step's, so that the words after it stand still.
func paddedLike(held, period float64) string {
	width := len(draw.Milliseconds(period)) - len(" ms")
	return draw.Padded(1000*held, width, 1) + " ms"
}
