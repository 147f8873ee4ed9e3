package ui

import (
	"fmt"
	"math"
	"strconv"

	"fixstep/internal/cells"
	"fixstep/internal/content"
	"fixstep/internal/lab"
	"fixstep/internal/words"
)

func milliseconds(seconds float64) string {
	return strconv.FormatFloat(1000*seconds, 'f', 1, 64) + " ms"
}

func (c *screen) showsAccumulator() bool {
	// A lesson's text needs the row, unless the page is about the loop's insides.
	return c.activity == nil || !c.secret() && (c.panel == content.TimelinePanel || c.panel == content.DebuggerPanel)
}

func (c *screen) drawAccumulator(row cells.Rect) {
	lane := c.focus()
	name := "accumulator"
	if len(c.machines()) > 1 && c.zoom == 0 {
		name = "lane " + strconv.Itoa(lane.Lane+1) + " holds"
	}
	if !lane.Loop.HasAlpha {
		c.grid.Text(c.named(row, "no alpha"), fmt.Sprintf("%s took %s; the last was %s long",
			cells.Fit(lane.Label, 24), words.Count(lane.Steps, "step"), milliseconds(lane.LastStep)), c.theme.text())
		return
	}
	held, walking := lane.Held*lane.Period, false
	if w := c.panels.walk; w != nil {
		held, walking = w.stops[w.at].held, true
	}
	row = c.named(row, name)
	width := max(row.W/4, 10)
	c.bar(cells.Rect{X: row.X, Y: row.Y, W: width, H: 1}, held/lane.Period, c.theme.accent)

	period := milliseconds(lane.Period)
	text := "α = " + padded(1000*held, len(period)-3, 1) + " ms / " + period + " = " + strconv.FormatFloat(lane.Alpha, 'f', 2, 64)
	switch {
	case walking:
		text = "holds " + milliseconds(held) + "; a step takes " + period
	case lane.Loop.OwnThread && lane.Held-lane.Alpha > 1e-9:
		text = fmt.Sprintf("α = %.2f; the thread is %s late", lane.Alpha, milliseconds(held-lane.Alpha*lane.Period))
	case lane.Held >= 1:
		text = fmt.Sprintf("α = 1 while it holds %s", words.Count(int64(lane.Held), "whole step"))
	}
	c.grid.Text(row.Inset(width+2, 0), text, c.theme.text())
}

func moved(f *lab.Frame) float64 { return f.Moved }

// drawStrip shows how far the watched body moved in each frame. All lanes share one scale.
func (c *screen) drawStrip(box laneBox) {
	if box.strip.H == 0 {
		return
	}
	area := box.strip
	if area.W >= 58 {
		area = c.named(area, "moved/frame")
	}
	var top float64
	for i := range c.lanes {
		top = max(top, greatest(swept(c.lanes[i].Past, area.W), moved))
	}
	lane := &c.lanes[box.lane]
	c.sweep(area, lane.Past, max(top, 1/box.scale), c.laneInk(lane), moved)
}

// drawTimeline marks when steps fell due and when frames were drawn. Each frame's mark is its number of steps.
func (c *screen) drawTimeline(area cells.Rect) {
	lane := c.focus()
	steps, frames := c.named(area.Row(0), "steps due"), c.named(area.Row(1), "steps/frame")
	rule := c.theme.inked(c.theme.rule)
	for x := range steps.W {
		c.grid.Put(steps.X+x, steps.Y, '─', rule)
		c.grid.Put(frames.X+x, frames.Y, '─', rule)
	}
	framePeriod := lane.Settings.Display.Seconds()
	if lane.Frames != lab.Synced && lane.Figures[lab.FPS] > 0 {
		framePeriod = math.Exp2(math.Round(math.Log2(1 / lane.Figures[lab.FPS]))) // rounded, so that the scale holds still
	}
	stepPeriod := lane.Period / lane.Settings.TimeScale.Float()
	column := min(framePeriod/3, max(stepPeriod/2, framePeriod/20))
	now := lane.Clock.Seconds()
	oldest := now - column*float64(steps.W-3)
	mark := func(row cells.Rect, at float64, glyph rune, style cells.Style) {
		if at > oldest {
			c.grid.Put(row.X+int(max(at, 0)/column+0.5)%row.W, row.Y, glyph, style)
		}
	}
	for i := len(lane.Past) - 1; i >= 0 && lane.Past[i].Clock.Seconds() > oldest && lane.Past[i].Number > 0; i-- {
		frame := lane.Past[i]
		glyph, style := '+', c.theme.text()
		if frame.Steps < 10 {
			glyph = '0' + rune(frame.Steps)
		}
		if frame.Steps == 0 {
			style = c.theme.quiet()
		}
		mark(frames, frame.Clock.Seconds(), glyph, style)
		for back := range min(frame.Steps, 1000) {
			mark(steps, frame.Clock.Seconds()-(frame.Held+float64(back))*stepPeriod, '│', c.theme.accented())
		}
	}
}
