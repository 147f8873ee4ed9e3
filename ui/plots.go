package ui

import (
	"fmt"

	"fixstep/internal/cells"
	"fixstep/internal/lab"
	"fixstep/internal/words"
)

// framesRows gives each plot two rows at 80x24, unless the lanes need them more.
func (c *screen) framesRows() int { return 1 + 2*max(c.grid.Height/12-len(c.lanes)/4, 1) }

// drawFrames plots each world's frame times and steps, and says what the guards dropped.
func (c *screen) drawFrames(area cells.Rect) {
	machines := c.machines()
	if c.zoom > 0 || area.W/len(machines) < 24 {
		machines = []*lab.LaneView{c.focus()}
	}
	text := area.TakeBottom(1)
	times := c.named(area.TakeTop((area.H+1)/2), "frame time")
	counts := c.named(area, "steps/frame")
	text = c.named(text, "latest")
	length := func(f *lab.Frame) float64 { return f.Length.Seconds() }
	steps := func(f *lab.Frame) float64 { return float64(f.Steps) }

	width := (times.W+2)/len(machines) - 2
	var longest, most float64
	for _, lane := range machines {
		longest, most = max(longest, greatest(swept(lane.Past, width), length)), max(most, greatest(swept(lane.Past, width), steps))
	}
	for i, lane := range machines {
		column := func(r cells.Rect) cells.Rect { return cells.Rect{X: r.X + i*(width+2), Y: r.Y, W: width, H: r.H} }
		c.sweep(column(times), lane.Past, max(longest, 2*lane.Settings.Display.Seconds()), c.laneInk(lane), length)
		c.sweep(column(counts), lane.Past, max(most, 2), c.theme.accent, steps)
		summary := fmt.Sprintf("%s, %s, dropped %.2f s", milliseconds(length(lane.Frame)), words.Count(lane.Steps, "step"), lane.Dropped)
		if len(summary) > width {
			summary = fmt.Sprintf("%.0f ms, dropped %.2f s", 1000*length(lane.Frame), lane.Dropped)
		}
		if len(summary) > width {
			summary = fmt.Sprintf("dropped %.2f s", lane.Dropped)
		}
		if len(machines) == 1 {
			summary += "; worst frame " + padded(lane.Figures[lab.WorstFrame], 1, 1) + " ms"
		}
		c.grid.Text(column(text), summary, c.theme.text())
	}
}

// machineName starts a row of a table that has one for each world.
func (c *screen) machineName(row cells.Rect, lane *lab.LaneView) cells.Rect {
	name, style := "all lanes", c.theme.quiet()
	if len(c.machines()) > 1 || len(c.lanes) == 1 {
		name, style = c.label(lane), c.theme.inked(c.laneInk(lane))
	}
	c.grid.Text(row.Inset(1, 0), cells.Fit(name, labelWidth-2), style)
	return row.Inset(labelWidth, 1)
}

// drawLoad shows what each modelled machine spends, and how many of its frames reach the eye.
func (c *screen) drawLoad(area cells.Rect) {
	heading := c.named(area.TakeTop(1), "simulated")
	gauge := max((heading.W-26)/2, 8)
	c.grid.Text(heading, "CPU", c.theme.quiet())
	c.grid.Text(heading.Inset(gauge, 0), "GPU", c.theme.quiet())
	c.grid.Text(heading.Inset(2*gauge, 0), "frames/s drawn   seen", c.theme.quiet())
	for _, lane := range c.machines() {
		row := c.machineName(area.TakeTop(1), lane)
		for _, figure := range []lab.Figure{lab.CPU, lab.GPU} {
			rest := c.grid.Text(row, padded(lane.Figures[figure], 3, 0)+"% ", c.theme.text())
			c.bar(cells.Rect{X: rest.X, Y: rest.Y, W: gauge - 7, H: 1}, lane.Figures[figure]/100, c.laneInk(lane))
			row = row.Inset(gauge, 0)
		}
		c.grid.Text(row, padded(lane.Figures[lab.FPS], 14, 0)+padded(lane.Figures[lab.SeenFPS], 7, 0), c.theme.text())
	}
}
