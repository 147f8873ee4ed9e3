package panels

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/timing"
	"fixstep/ui/internal/view"
)

// chart is a stretch of time, laid along a row of columns.
type chart struct {
	theme      *view.Theme
	start, end time.Duration
	row        []mark // being put together
}

type mark struct {
	glyph rune
	style cells.Style
}

// drawChart gives each machine a row of its frames at work, and a row of what its screen then shows.
func drawChart(s view.Surface, area cells.Rect, v *view.View) {
	c := chartOf(v)
	c.theme = s.Theme
	legend := s.Named(area.TakeTop(1), fmt.Sprintf("in %d ms", (c.end-c.start).Round(time.Millisecond).Milliseconds()))
	s.Fitted(legend, "7▒▒ frame 7 at work  ·· waits  │7 shown  x missed  o held back", s.Theme.Quiet())
	for _, lane := range v.Machines() {
		work := nameMachine(s, area.TakeTop(1), lane, v)
		c.row = make([]mark, max(work.W, 0))
		c.addWork(lane, v.Ink(lane, s.Theme))
		c.flush(s, work)
		c.addScreen(lane, v.Ink(lane, s.Theme))
		c.flush(s, s.Named(area.TakeTop(1), "  on screen"))
	}
}

// chartOf covers ten refreshes of the slowest display. If they pass too fast to read, it holds still for a second.
func chartOf(v *view.View) chart {
	const refreshes = 10
	slowest := slices.MinFunc(v.Machines(), func(a, b *lab.LaneView) int {
		return cmp.Compare(a.Settings.Display, b.Settings.Display)
	})
	span, end := slowest.Settings.Display.TimeOf(refreshes), v.Instant
	held := end.Truncate(time.Second)
	isForgotten := func(lane lab.LaneView) bool { return lane.Made[0].At > held-span }
	if span < time.Second && !v.Paused && !slices.ContainsFunc(v.Lanes, isForgotten) {
		end = held
	}
	end = slowest.Display.Next(end - 1)
	return chart{start: end - span, end: end}
}

// flush draws the row, and leaves it empty for the next.
func (c *chart) flush(s view.Surface, at cells.Rect) {
	for x, m := range c.row {
		if m.glyph != 0 {
			s.Put(at.X+x, at.Y, m.glyph, m.style)
		}
	}
	clear(c.row)
}

// column returns where a time is on the row. It may be off either end.
func (c *chart) column(at time.Duration) int {
	const rounding = 1e-3 // the times of refreshes are rounded up
	return int(math.Floor(float64(at-c.start)/float64(c.end-c.start)*float64(len(c.row)) + rounding))
}

// fill marks the columns from first to last, and the first in any case.
func (c *chart) fill(first, last int, glyph rune, style cells.Style) {
	for x := max(first, 0); x <= max(first, last) && x < len(c.row); x++ {
		c.row[x] = mark{glyph: glyph, style: style}
	}
}

// addNumber writes a frame's last digit, unless frames are too close together to be told apart.
func (c *chart) addNumber(x int, frame *lab.Frame, style cells.Style) {
	if c.column(c.start+frame.Length) >= 2 {
		c.fill(x, x, '0'+rune(frame.Number%10), style)
	}
}

// frames returns those of a lane that are on the chart.
func (c *chart) frames(lane *lab.LaneView) []*lab.Frame {
	const mostOnTheirWay = 3
	byStart := func(frame *lab.Frame, at time.Duration) int { return cmp.Compare(frame.At, at) }
	first, _ := slices.BinarySearchFunc(lane.Made, c.start, byStart)
	end, _ := slices.BinarySearchFunc(lane.Made, c.end, byStart)
	frames := lane.Made[max(first-mostOnTheirWay, 0):end]
	if len(frames) > 0 && frames[0].Number == 0 { // the scene at its start is no frame
		return frames[1:]
	}
	return frames
}

func (c *chart) addWork(lane *lab.LaneView, ink cells.RGB) {
	for _, frame := range c.frames(lane) {
		start, ready := c.column(frame.At), c.column(frame.Ready())
		if seen := c.column(frame.Seen); seen > ready {
			c.fill(ready, seen-1, '·', c.theme.Quiet())
		}
		c.fill(start, c.column(frame.Ready()-time.Microsecond), '▒', c.theme.Inked(ink))
		c.addNumber(start, frame, c.theme.Strong())
	}
}

// addScreen marks each refresh. One with no new frame was missed, or else the limiter held that frame back.
func (c *chart) addScreen(lane *lab.LaneView, ink cells.RGB) {
	seen := view.SeenOnly(c.frames(lane))
	for _, frame := range seen {
		if frame.Source == timing.Queued { // in the row above, the next frame's work hides the wait
			c.fill(c.column(frame.Ready()), c.column(frame.Seen), '·', c.theme.Quiet())
		}
	}
	if len(seen) > 0 && lane.Source.HasFixedRefreshes() {
		from, to := max(c.start-1, seen[0].Seen), min(c.end, seen[len(seen)-1].Seen)
		for at := lane.Display.Next(from); at < to; at = lane.Display.Next(at) {
			isAtWork := func(frame *lab.Frame) bool { return frame.At < at && at < frame.Ready() }
			if slices.ContainsFunc(seen, isAtWork) {
				c.fill(c.column(at), c.column(at), 'x', c.theme.Alarmed())
			} else {
				c.fill(c.column(at), c.column(at), 'o', c.theme.Quiet())
			}
		}
	}
	for _, frame := range seen {
		x := c.column(frame.Seen)
		c.fill(x, x, '│', c.theme.Quiet())
		c.addNumber(x+1, frame, c.theme.Inked(ink))
	}
}
