package panels

import (
	"fmt"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
	"fixstep/internal/meter"
	"fixstep/internal/words"
	"fixstep/ui/internal/draw"
	"fixstep/ui/internal/view"
)

// framesRows gives each plot two rows at 80x24, unless the lanes need them more.
func framesRows(v *view.View, screenHeight int) int {
	plotRows := max(screenHeight/12-len(v.Lanes)/4, 1)
	return 2*plotRows + 1
}

func frameSeconds(frame *lab.Frame) float64 { return frame.Length.Seconds() }
func frameSteps(frame *lab.Frame) float64   { return float64(frame.Steps) }

// drawFrames plots each machine's frame times and steps, and says what the guards dropped.
func drawFrames(s draw.Surface, area cells.Rect, v *view.View) {
	const narrowestPlot, gap = 24, 2
	machines := v.Machines()
	if v.Zoom > 0 || area.W/len(machines) < narrowestPlot {
		machines = []*lab.LaneView{v.Focus()}
	}
	text := s.Named(area.TakeBottom(1), "latest")
	times := s.Named(area.TakeTop((area.H+1)/2), "frame time")
	steps := s.Named(area, "steps/frame")

	width := (times.W+gap)/len(machines) - gap
	longest, most := 0.0, 2.0
	for _, lane := range machines {
		longest = max(longest, draw.Greatest(lane.Past, width, frameSeconds))
		most = max(most, draw.Greatest(lane.Past, width, frameSteps))
	}
	for i, lane := range machines {
		column := func(r cells.Rect) cells.Rect {
			return cells.Rect{X: r.X + i*(width+gap), Y: r.Y, W: width, H: r.H}
		}
		top := max(longest, 2*lane.Settings.Display.Seconds())
		s.Sweep(column(times), lane.Past, top, v.Ink(lane, s.Theme), frameSeconds)
		s.Sweep(column(steps), lane.Past, most, s.Theme.Accent, frameSteps)
		summary := frameSummary(lane.Frame, width)
		if len(machines) == 1 {
			summary += "; worst frame " + draw.Padded(lane.Figures[meter.WorstFrame], 1, 1) + " ms"
		}
		s.Text(column(text), summary, s.Theme.Plain())
	}
}

// frameSummary says as much of a frame as fits.
func frameSummary(frame *lab.Frame, width int) string {
	dropped := fmt.Sprintf("dropped %.2f s", frame.Dropped)
	full := draw.Milliseconds(frameSeconds(frame)) + ", " + words.Count(frame.Steps, "step") + ", " + dropped
	if len(full) <= width {
		return full
	}
	if short := fmt.Sprintf("%.0f ms, %s", 1000*frameSeconds(frame), dropped); len(short) <= width {
		return short
	}
	return dropped
}
