package ui

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
)

// reading is a figure as a lane's title shows it.
type reading struct{ name, value string }

func (r reading) width() int { return len(r.name) + 1 + cells.Width(r.value) }

// read formats a figure to a steady width, so that its neighbours stand still.
func read(figures *lab.Figures, figure lab.Figure, digits, decimals int) reading {
	info := &lab.FigureTable[figure]
	return reading{info.Name, padded(figures[figure], digits, decimals) + info.Unit}
}

func padded(value float64, width, decimals int) string {
	text := "-"
	if !math.IsNaN(value) {
		text = strconv.FormatFloat(max(value, 0), 'f', decimals, 64)
	}
	return strings.Repeat(" ", max(width-len(text), 0)) + text
}

// readings returns a lane's figures, the most telling first. Each appears only
// when its subject is in play.
func (c *screen) readings(lane *lab.LaneView) []reading {
	if c.activity != nil && c.activity.secrecy().figures {
		return nil
	}
	f, readings := &lane.Figures, make([]reading, 0, 8)
	add := func(applies bool, figure lab.Figure, digits, decimals int) {
		if applies {
			readings = append(readings, read(f, figure, digits, decimals))
		}
	}
	if c.scene.Measure == lab.MeasureTunnelling {
		passed := math.Round(f[lab.Shots] * f[lab.Passed] / 100)
		readings = append(readings, reading{"passed", fmt.Sprintf("%s of %.0f: %s%%", padded(passed, 1, 0), f[lab.Shots], padded(f[lab.Passed], 1, 0))})
	}
	add(c.scene.Measure == lab.MeasureDepth, lab.Depth, 4, 1)
	add(c.scene.Measure == lab.MeasureDepth, lab.Drops, 3, 0)
	add(c.scene.Measure == lab.MeasureApex, lab.Apex, 5, 3)
	if c.scene.Measure == lab.MeasureApex {
		readings = append(readings, reading{"exact", padded(c.scene.ExactApex(), 5, 3) + " m"})
	}
	several := slices.ContainsFunc(c.lanes, func(lane lab.LaneView) bool { return lane.Machine > 0 })
	plain := c.scene.Measure == "" || !several
	costlyFountain := lane.Settings.ParticleCost.High > 0
	add(costlyFountain, lab.FountainJudder, 3, 0)
	add(costlyFountain, lab.Judder, 3, 0)
	add(plain && !costlyFountain && lane.Machine != c.lanes[0].Machine, lab.Parted, 5, 2)
	add(plain && several || f[lab.SpeedError] >= 0.5, lab.Speed, 3, 0)
	add(f[lab.Error] >= 0.1 && plain, lab.Error, 4, 1)
	add(plain && !costlyFountain, lab.Judder, 3, 0)
	add(plain && lane.Loop.HasAlpha, lab.Lag, 3, 0)
	return readings
}

// laneInk gives a way of smoothing the same colour on every screen, where that tells the lanes apart.
func (c *screen) laneInk(lane *lab.LaneView) cells.RGB {
	taken := 0
	for i := range c.lanes {
		taken |= 1 << c.lanes[i].Smoothing.Hue
	}
	if bits.OnesCount(uint(taken)) < len(c.lanes) || c.secret() {
		return c.theme.lanes[lane.Lane]
	}
	return c.theme.lanes[lane.Smoothing.Hue]
}

func (c *screen) label(lane *lab.LaneView) string {
	if c.secret() {
		return "lane " + strconv.Itoa(lane.Lane+1)
	}
	return lane.Label
}

func (c *screen) caption(lane *lab.LaneView) string {
	switch {
	case c.secret():
		return ""
	case lane.Loop.Caption != "":
		return lane.Loop.Caption
	case len(c.lanes) == 1 || lane.Own.Has(lab.SmoothingName):
		return lane.Smoothing.Caption
	}
	return ""
}

// drawTitle puts a lane's name and figures on one row if it is wide, and otherwise flows them over several.
func (c *screen) drawTitle(box laneBox, shown int) {
	lane, area := &c.lanes[box.lane], box.title.Inset(1, 1)
	if area.H > 1 {
		area = box.title.Inset(max(min(box.picture.X-box.title.X, (box.title.W-26)/2), 1), 0)
	}
	readings, caption := c.readings(lane), c.caption(lane)
	if shown < len(c.lanes) {
		readings = append([]reading{{"lane", position(lane.Lane, len(c.lanes)) + " (" + c.config.Keys.Label(keys.Zoom) + ")"}}, readings...)
	}
	name := cells.Style{Ink: c.laneInk(lane), Paper: c.theme.page, Bold: true}
	nameRoom := area.W
	if area.H == 1 && len(readings) > 0 {
		nameRoom = area.W / 2
	}
	first := c.grid.Text(area.TakeTop(1), cells.Fit(c.label(lane), nameRoom), name).Inset(2, 0)

	if s := lane.Settings; !c.secret() && (lane.Frames == lab.Tearing || lane.Loop.OwnThread || s.ParticleOwnThread && s.Particles > 0) {
		first = c.grid.Text(first, "simulated", c.theme.quiet()).Inset(2, 0) // or it would pass for this machine's own
	}
	if area.H == 0 {
		first = first.Inset(max(box.title.X+14-first.X, 0), 0)
		room, count := first.W, 0
		for ; count < len(readings) && readings[count].width() <= room; count++ {
			room -= readings[count].width() + 2
		}
		c.drawReadings(first.Inset(room+2, 0), readings[:count])
		first.W = room
	} else {
		for len(readings) > 0 && area.H > 0 {
			readings = c.drawReadings(area.TakeTop(1), readings)
		}
	}
	if area.H > 0 {
		first = area
	}
	if cells.Width(caption) <= first.W {
		c.grid.Text(first, caption, c.theme.quiet())
	}
}

// drawReadings fills a row, and returns the readings that did not fit.
func (c *screen) drawReadings(row cells.Rect, readings []reading) []reading {
	for len(readings) > 0 && readings[0].width() <= row.W {
		row = c.grid.Text(row, readings[0].name, c.theme.quiet()).Inset(1, 0)
		row, readings = c.grid.Text(row, readings[0].value, c.theme.text()).Inset(2, 0), readings[1:]
	}
	return readings
}
