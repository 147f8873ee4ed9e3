package panels

import (
	"fmt"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/words"
	"fixstep/ui/internal/view"
)

// framesRows gives each plot two rows at 80x24, unless the lanes need them more.
func framesRows(v *view.View, screenHeight int) int {
	plotRows := max(screenHeight/12-len(v.Lanes)/4, 1)
	return 2*plotRows + 1
}

func frameSeconds(frame *lab.Frame) float64 { return frame.Length.Seconds() }
func frameSteps(frame *lab.Frame) float64   { return float64(frame.Steps) }

// drawFrames plots each machine's frame times and steps, a column a frame, and says what the guards dropped.
func drawFrames(s view.Surface, area cells.Rect, v *view.View) {
	const narrowestPlot, gap = 17, 2
	machines := v.Machines()
	width := (view.PlotArea(area).W+gap)/len(machines) - gap
	textName := "latest"
	if v.Zoom > 0 || width < narrowestPlot {
		lane := onlyLaneToPlot(v)
		if v.Zoom == 0 {
			textName = "lane " + strconv.Itoa(lane.Lane+1)
		}
		machines = []*lab.LaneView{lane}
		width = view.PlotArea(area).W
	}
	text := area.TakeBottom(1)
	times, steps := area.TakeTop((area.H+1)/2), area

	longest, most := 0.0, 2.0
	for _, lane := range machines {
		longest = max(longest, 2*lane.Settings.Display.Seconds())
		for _, frame := range latestFrames(lane, width) {
			longest = max(longest, frameSeconds(frame))
			most = max(most, roundNumberAbove(frameSteps(frame))) // or the bars would touch the plot above
		}
	}
	s.Named(times, "frame time")
	s.Scale(times, view.Short(longest, "s"))
	s.Named(steps, "steps/frame")
	s.Scale(steps, view.Padded(most, 1, 0))
	s.Named(text, textName)

	for i, lane := range machines {
		part := func(rows cells.Rect) cells.Rect {
			return cells.Rect{X: view.PlotArea(rows).X + i*(width+gap), Y: rows.Y, W: width, H: rows.H}
		}
		ink := v.Ink(lane, s.Theme)
		for _, frame := range latestFrames(lane, width) {
			if frame == lane.Frame {
				ink = s.Theme.Newest(ink)
			}
			s.Column(part(times), frame.Number, frameSeconds(frame)/longest, ink)
			s.Column(part(steps), frame.Number, frameSteps(frame)/most, ink)
		}
		s.Fitted(part(text), frameSummary(lane.Frame, width), s.Theme.Plain())
	}
}

// onlyLaneToPlot returns the lane that is zoomed, or else the one with the worst frame.
func onlyLaneToPlot(v *view.View) *lab.LaneView {
	worst := v.Focus()
	if v.Zoom > 0 {
		return worst
	}
	for _, lane := range v.Machines() {
		if lane.Figures[meter.WorstFrame] > 1.1*worst.Figures[meter.WorstFrame] {
			worst = lane
		}
	}
	return worst
}

// roundNumberAbove returns the first of 2, 3, 5, 10, 20, 30, 50 and so on that is well above a number.
func roundNumberAbove(number float64) float64 {
	for tens := 1.0; ; tens *= 10 {
		for _, round := range []float64{2 * tens, 3 * tens, 5 * tens, 10 * tens} {
			if round > 1.1*number {
				return round
			}
		}
	}
}

func latestFrames(lane *lab.LaneView, count int) []*lab.Frame {
	frames := lane.Past[max(len(lane.Past)-count, 0):]
	if frames[0].Number == 0 { // the scene at its start is no frame
		return frames[1:]
	}
	return frames
}

// frameSummary says as much of a frame as fits.
func frameSummary(frame *lab.Frame, width int) string {
	dropped := fmt.Sprintf("dropped %.2f s", frame.Dropped)
	full := view.Milliseconds(frameSeconds(frame)) + ", " + words.Count(frame.Steps, "step") + ", " + dropped
	fullest := full + "; worst frame " + view.Padded(frame.Figures[meter.WorstFrame], 1, 1) + " ms"
	if len(fullest) <= width {
		return fullest
	}
	if len(full) <= width {
		return full
	}
	if short := fmt.Sprintf("%.0f ms, %s", 1000*frameSeconds(frame), dropped); len(short) <= width {
		return short
	}
	return dropped
}
