package lab

import (
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
)

// A driver asks here when there is something new to show, and where looking back can stop.

// NextPicture returns the first time after t at which some lane may look different.
func (r *Run) NextPicture(t time.Duration) time.Duration {
	next := setup.Forever
	for _, m := range r.machines {
		if m.clock.Source() == timing.Tearing {
			next = min(next, m.clock.NextRefresh(t))
		} else {
			next = min(next, r.replay.frameTime(m.clock.Due))
		}
	}
	return next
}

// LastPicture returns the latest time at or before t at which some lane changed.
func (r *Run) LastPicture(t time.Duration) (latest time.Duration) {
	for _, l := range r.lanes {
		frame := l.history.at(t)
		changed := frame.At
		if frame.Source == timing.Tearing {
			changed = min(frame.Display.Last(t), t)
		}
		latest = max(latest, changed)
	}
	return latest
}

// NextRefresh returns the first refresh after t of the fastest display, whether
// or not it brings a new frame.
func (r *Run) NextRefresh(t time.Duration) time.Duration { return r.fastestClock().NextRefresh(t) }

// RefreshRate returns how many refreshes a second NextRefresh gives, on average.
func (r *Run) RefreshRate() float64 { return r.fastestClock().RefreshRate() }

func (r *Run) fastestClock() *timing.FrameClock {
	fastest := &r.machines[0].clock
	for _, m := range r.machines[1:] {
		if m.clock.RefreshRate() > fastest.RefreshRate() {
			fastest = &m.clock
		}
	}
	return fastest
}

// FrameAt returns the time of the latest stored frame at or before t.
func (r *Run) FrameAt(t time.Duration) (latest time.Duration) {
	for _, l := range r.lanes {
		latest = max(latest, l.history.at(t).At)
	}
	return latest
}

// FrameBefore returns the time of the latest frame before t, if every lane remembers so far back.
func (r *Run) FrameBefore(t time.Duration) (at time.Duration, stored bool) {
	at = r.FrameAt(t - 1)
	return at, at < t
}

// FrameAfter returns the time of the first frame after t, stored or still to come.
func (r *Run) FrameAfter(t time.Duration) time.Duration {
	next := r.Next()
	for _, l := range r.lanes {
		if l.history.latest().At <= t {
			continue
		}
		kept := l.history.kept()
		following := min(len(l.history.upTo(t)), len(kept)-1)
		next = min(next, kept[following].At)
	}
	return next
}
