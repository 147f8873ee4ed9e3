package ui

import (
	"math"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
	"fixstep/world"
)

const stickRows = 6

func (c *screen) inputRows() int {
	if c.scene.Craft != nil && c.focus().Figures[lab.Presses] == 0 {
		return stickRows
	}
	return len(c.machines())
}

func (c *screen) drawInput(area cells.Rect) {
	if c.scene.Craft != nil && c.focus().Figures[lab.Presses] == 0 {
		c.drawStick(area)
		return
	}
	for _, lane := range c.machines() {
		f := &lane.Figures
		c.drawReadings(c.machineName(area.TakeTop(1), lane),
			[]reading{read(f, lab.Presses, 3, 0), read(f, lab.PressesSeen, 3, 0), read(f, lab.PressDelay, 3, 0)})
	}
}

type stickAxis struct {
	name  string
	along world.Vec
}

// busierAxis returns the axis of the stick that moved more, and its range.
func busierAxis(points []lab.StickPoint) (busier stickAxis, low, high float64) {
	for _, axis := range []stickAxis{{"tilt", world.Vec{X: 1}}, {"thrust", world.Vec{Y: 1}}} {
		least, most := 1.0, -1.0
		for _, point := range points {
			hand, used := point.Real.Dot(axis.along), point.Used.Dot(axis.along)
			least, most = min(least, hand, used), max(most, hand, used)
		}
		if busier.name == "" || most-least > 2*(high-low) {
			busier, low, high = axis, least, most
		}
	}
	return busier, low, high
}

// drawStick plots the stick over the latest steps: as the hand moved it, and as the steps saw it.
func (c *screen) drawStick(area cells.Rect) {
	lane := c.focus()
	marks := c.named(area.TakeBottom(1), "steps")
	c.grid.Text(area.Row(1).Inset(1, 0), "as sampled", c.theme.inked(c.theme.lanes[1]))
	c.grid.Text(area.Row(3).Inset(1, 0), padded(lane.Figures[lab.StepsPerSample], 1, 1)+" steps", c.theme.quiet())
	c.grid.Text(area.Row(4).Inset(1, 0), "to a sample", c.theme.quiet())
	plot := area.Inset(labelWidth, 1)

	const pixelsPerStep = 2
	var points []lab.StickPoint
	for tick := lane.Tick - int64(plot.W/pixelsPerStep) + 1; tick <= lane.Tick; tick++ {
		if point, known := lane.StickAt(tick); known {
			points = append(points, point)
		}
	}
	axis, low, high := busierAxis(points)
	c.grid.Text(area.Row(0).Inset(1, 0), "real "+axis.name, c.theme.text())
	canvas := &c.scratch.canvas
	canvas.Reset(plot, c.theme.panel, c.grid.Mode)
	y := func(value float64) float64 {
		return float64(canvas.Height)/2 - (value-(low+high)/2)/max(high-low, 0.02)*float64(canvas.Height-1)
	}
	age := 0
	for i, point := range points {
		x := float64(i * pixelsPerStep)
		level := math.Floor(y(point.Used.Dot(axis.along))) + 0.5
		canvas.Line(cells.Point{X: x + 0.5, Y: level}, cells.Point{X: x + 1.5, Y: level}, 0.5, solid(c.theme.lanes[1]))
		canvas.Dot(cells.Point{X: x + 0.5, Y: y(point.Real.Dot(axis.along))}, solid(c.theme.ink))
		// Each step is numbered by how many have used its sample.
		style := c.theme.quiet()
		if age++; point.Sampled {
			age, style = 1, c.theme.accented()
		}
		c.grid.Text(marks.Inset(i*pixelsPerStep, 0), strconv.Itoa(age%10), style)
	}
	canvas.Draw(c.grid, plot.X, plot.Y)
}
