package panels

import (
	"cmp"
	"math"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/ui/internal/view"
)

// energyRows leaves a row for the lanes' names.
func energyRows(_ *view.View, screenHeight int) int { return max(screenHeight/8, 2) + 1 }

// energyPoint is the energy gained, at a share of the way across a plot.
type energyPoint struct{ across, joules float64 }

// drawEnergy plots the energy that each world has gained, side by side and to one scale.
func drawEnergy(s view.Surface, area cells.Rect, v *view.View) {
	const gap = 2
	const leastRange = 1.0 // joules, or rounding errors would fill the plot
	machines := v.Machines()
	width := (view.PlotArea(area).W+gap)/len(machines) - gap
	names := area.TakeBottom(1)
	curves := make([][]energyPoint, len(machines))
	low, high := 0.0, leastRange
	for i, lane := range machines {
		curves[i] = energyCurve(lane, sweepOf(v))
		for _, point := range curves[i] {
			low = min(low, math.Round(point.joules))
			high = max(high, point.joules)
		}
	}
	high = roundNumberAbove(high)
	s.Named(area, "energy gain")
	s.Scale(area, view.Compact(high)+"J")

	for i, lane := range machines {
		plot := cells.Rect{X: view.PlotArea(area).X + i*(width+gap), Y: area.Y, W: width, H: area.H}
		ink := v.Ink(lane, s.Theme)
		canvas := s.Canvas(plot, s.Theme.Panel)
		place := func(point energyPoint) cells.Point {
			y := (high - point.joules) / (high - low) * float64(canvas.Height-1)
			return cells.Point{X: point.across * float64(width), Y: y + 0.5}
		}
		canvas.Line(place(energyPoint{}), place(energyPoint{across: 1}), 0.35, view.Solid(s.Theme.Wall))
		for j := 1; j < len(curves[i]); j++ {
			canvas.Line(place(curves[i][j-1]), place(curves[i][j]), 0.5, view.Solid(ink))
		}
		canvas.Draw(s.Grid, plot.X, plot.Y)
		if len(machines) > 1 {
			s.Fitted(cells.Rect{X: plot.X, Y: names.Y, W: width, H: 1}, v.Label(lane), s.Theme.Inked(ink))
		}
	}
}

// sweepOf returns the time across a plot: the watched body's life, if it has one.
func sweepOf(v *view.View) time.Duration {
	const usual, longest = 10.0, 30.0 // seconds
	seconds := min(cmp.Or(v.Scene.Bodies[v.Scene.Watch].Respawn, usual), longest)
	return time.Duration(math.Ceil(seconds)) * time.Second
}

// energyCurve returns the present sweep, which starts afresh with the watched body.
func energyCurve(lane *lab.LaneView, sweep time.Duration) []energyPoint {
	const mostPoints = 200
	start := lane.At.Truncate(sweep)
	for i := len(lane.Past) - 1; i > 0 && lane.At-lane.Past[i].At < sweep; i-- {
		if lane.Past[i].Jumped {
			start = lane.Past[i].At
			break
		}
	}
	var curve []energyPoint
	next := start
	for _, frame := range lane.Past {
		if frame.At >= next || frame == lane.Frame {
			across := float64(frame.At-start) / float64(sweep)
			curve = append(curve, energyPoint{across: across, joules: frame.Figures[meter.EnergyGain]})
			next = frame.At + sweep/mostPoints
		}
	}
	return curve
}
