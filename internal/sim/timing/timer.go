package timing

import (
	"math"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

// timer turns two readings of the clock into the length of a frame, in one of the ways that games do.
type timer struct {
	snapped int64 // refreshes so far, which carry the fraction of a nanosecond
}

func (t *timer) delta(last, now time.Duration, s *setup.Settings) time.Duration {
	switch {
	case s.Timer == setup.MillisecondTimer:
		return (now - last).Truncate(time.Millisecond)
	case s.Timer == setup.Float32Timer:
		return asFloat32(s.Uptime+now) - asFloat32(s.Uptime+last)
	case s.Timer == setup.SnapTimer && s.Capture == nil:
		return t.snap(now-last, s.Display)
	}
	return now - last
}

// asFloat32 keeps 24 bits of a time. After a day, that is a 128th of a second.
func asFloat32(reading time.Duration) time.Duration {
	seconds := float64(float32(reading.Seconds()))
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

// snap takes a frame that is nearly a whole number of refreshes for exactly that.
func (t *timer) snap(length time.Duration, display loop.Rate) time.Duration {
	const near = 0.1
	refreshes := length.Seconds() * display.PerSecond()
	whole := math.Round(refreshes)
	if whole < 1 || math.Abs(refreshes-whole) > near {
		return length
	}
	before := display.TimeOf(t.snapped)
	t.snapped += int64(whole)
	return display.TimeOf(t.snapped) - before
}
