package view

import (
	"math"
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
)

// widestFrame is the most columns that a frame of the fastest lane gets.
const widestFrame = 4

// Axis is the time axis that the lanes' strips and the timeline share. Each
// frame of the fastest lane takes the same whole number of columns, so that
// rounding leaves no holes.
type Axis struct {
	Columns   int
	seconds   float64 // in a column
	epoch     time.Duration
	indent    int64 // the number of the epoch's column
	isFilling bool
}

// Axis returns the axis for plots of some width. It covers a second if it can,
// so that a hitch that comes once a second is always in sight.
func (v *View) Axis(columns int) Axis {
	period, epoch := math.Inf(1), time.Duration(0)
	for i := range v.Lanes {
		if own := framePeriod(v.Lanes[i].Frame); own < period {
			period, epoch = own, v.Lanes[i].Display.Epoch
		}
	}
	frameWidth := min(max(math.Floor(float64(columns)*period+1e-6), 1), widestFrame)
	axis := Axis{Columns: columns, seconds: period / frameWidth, epoch: epoch}
	axis.place(v)
	return axis
}

// place lets a plot that has just started again fill from the left. A sweep that began
// in the middle would leave a hole behind its newest column, like a frame that was missed.
func (a *Axis) place(v *View) {
	var since, latest time.Duration
	for i := range v.Lanes {
		since = max(since, v.Lanes[i].FairSince)
		latest = max(latest, v.Lanes[i].Appears)
	}
	a.isFilling = a.Column(latest)-a.Column(since) <= int64(a.Columns)
	if a.isFilling {
		a.indent = -a.Column(since)
		return
	}
	a.indent = 8 // a hitch on the whole second would otherwise sit at the very edge, where it hardly shows
}

func framePeriod(frame *lab.Frame) float64 {
	fps := frame.Figures[meter.FPS]
	if !frame.Source.HasFixedRefreshes() && fps > 0 {
		return math.Exp2(math.Round(math.Log2(1 / fps))) // rounded, so that the scale holds still
	}
	return frame.Settings.Display.Seconds()
}

// Span returns the time that the axis covers.
func (a Axis) Span() time.Duration {
	return time.Duration(float64(a.Columns) * a.seconds * float64(time.Second))
}

// Column returns the number of the column that holds an instant. An instant on a border belongs to the earlier one.
func (a Axis) Column(at time.Duration) int64 {
	const rounding = 1e-3 // of a column: the times of frames are rounded up
	return a.indent + int64(math.Ceil(float64(at-a.epoch)/(a.seconds*float64(time.Second))-rounding))
}

// ColumnsOf returns the columns from one time up to another, while the lane's
// newest frame is at latest. If first is past last, they are out of sight.
func (a Axis) ColumnsOf(from, to, latest time.Duration) (first, last int64) {
	last = a.Column(to)
	first = min(a.Column(from)+1, last)
	oldest := a.Column(latest) - int64(a.Columns) + 1
	if a.isFilling {
		oldest = max(oldest, 1)
	}
	return max(first, oldest), last
}
