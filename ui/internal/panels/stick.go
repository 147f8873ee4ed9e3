package panels

import (
	"fmt"
	"math"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/ui/internal/view"
	"fixstep/world"
)

const (
	stickRows     = 6
	pixelsPerStep = 2
)

// drawStick plots the stick over the latest steps: as the hand moved it, and as the steps saw it.
func drawStick(s view.Surface, area cells.Rect, lane *lab.LaneView) {
	marks := s.Named(area.TakeBottom(1), "steps")
	plot := view.PlotArea(area)
	points := latestPoints(lane, plot.W/pixelsPerStep)
	axis := busierAxis(points)

	names := area.Inset(1, 0)
	s.Text(names.Row(0), "real "+axis.name, s.Theme.Plain())
	s.Text(names.Row(1), "as sampled", s.Theme.Inked(s.Theme.Cool()))
	s.Text(names.Row(3), view.Padded(lane.Figures[meter.StepsPerSample], 1, 1)+" steps", s.Theme.Quiet())
	s.Text(names.Row(4), "to a sample", s.Theme.Quiet())

	if len(points) > 0 {
		scale := area.Inset(area.W-view.ScaleWidth+1, 0)
		s.Text(scale.Row(0), fmt.Sprintf("%5.2f", axis.high), s.Theme.Quiet())
		s.Text(scale.Row(scale.H-1), fmt.Sprintf("%5.2f", axis.low), s.Theme.Quiet())
	}

	canvas := s.Canvas(plot, s.Theme.Panel)
	for i, point := range points {
		x := float64(i*pixelsPerStep) + 0.5
		used := math.Floor(axis.y(point.Used, canvas.Height)) + 0.5
		canvas.Line(cells.Point{X: x, Y: used}, cells.Point{X: x + 1, Y: used}, 0.5, view.Solid(s.Theme.Cool()))
		canvas.Dot(cells.Point{X: x, Y: axis.y(point.Real, canvas.Height)}, view.Solid(s.Theme.Ink))
	}
	canvas.Draw(s.Grid, plot.X, plot.Y)
	numberSteps(s, marks, points)
}

// numberSteps numbers each step by how many have used its sample.
func numberSteps(s view.Surface, row cells.Rect, points []lab.StickPoint) {
	uses := 0
	for i, point := range points {
		style := s.Theme.Quiet()
		if point.Sampled {
			uses = 0
			style = s.Theme.Accented()
		}
		uses++
		s.Text(row.Inset(i*pixelsPerStep, 0), strconv.Itoa(uses%10), style)
	}
}

func latestPoints(lane *lab.LaneView, count int) []lab.StickPoint {
	var points []lab.StickPoint
	for tick := lane.Tick - int64(count) + 1; tick <= lane.Tick; tick++ {
		if point, known := lane.Sticks.At(tick); known {
			points = append(points, point)
		}
	}
	return points
}

// stickAxis is tilt or thrust, with the range that it has covered.
type stickAxis struct {
	name      string
	along     world.Vec
	low, high float64
}

func axisOf(name string, along world.Vec, points []lab.StickPoint) stickAxis {
	axis := stickAxis{name: name, along: along, low: 1, high: -1}
	for _, point := range points {
		moved, used := point.Real.Dot(along), point.Used.Dot(along)
		axis.low = min(axis.low, moved, used)
		axis.high = max(axis.high, moved, used)
	}
	const narrowest = 0.02 // or a steady hand would seem to shake
	if missing := narrowest - (axis.high - axis.low); missing > 0 {
		axis.low -= missing / 2
		axis.high += missing / 2
	}
	return axis
}

// busierAxis returns tilt, unless thrust moved twice as much.
func busierAxis(points []lab.StickPoint) stickAxis {
	tilt := axisOf("tilt", world.Vec{X: 1}, points)
	thrust := axisOf("thrust", world.Vec{Y: 1}, points)
	if thrust.high-thrust.low > 2*(tilt.high-tilt.low) {
		return thrust
	}
	return tilt
}

// y returns where a place of the stick goes on a canvas that the axis's range fills.
func (a stickAxis) y(stick world.Vec, height int) float64 {
	middle, span := (a.low+a.high)/2, a.high-a.low
	return float64(height)/2 - (stick.Dot(a.along)-middle)/span*float64(height-1)
}
