package lab

import (
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
)

// A driver asks here when there is something new to show, and where looking back can stop.

// NextPicture returns the first time after t at which some lane may look different.
func (r *Run) NextPicture(t time.Duration) time.Duration {
	next := r.nextAppearance(t)
	for _, m := range r.machines {
		if m.clock.Source() == timing.Tearing {
			next = min(next, m.clock.Display().Next(t))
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
		changed := frame.Appears
		if frame.Source == timing.Tearing {
			changed = min(frame.Display.Last(t), t)
		}
		latest = max(latest, changed)
	}
	return latest
}

// NextRefresh returns the first refresh after t of the fastest display, whether
// or not it brings a new frame. A display with no beat of its own may refresh whenever a frame starts or appears.
func (r *Run) NextRefresh(t time.Duration) time.Duration {
	clock := r.fastestClock()
	if !clock.Source().HasFixedRefreshes() {
		return min(clock.Due, r.nextAppearance(t))
	}
	return clock.Display().Next(t)
}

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

// FrameAt returns when the latest frame appeared that is on screen at t.
func (r *Run) FrameAt(t time.Duration) (latest time.Duration) {
	for _, l := range r.lanes {
		latest = max(latest, l.history.at(t).Appears)
	}
	return latest
}

// FrameBefore returns the time of the latest frame before t, if every lane remembers so far back.
func (r *Run) FrameBefore(t time.Duration) (at time.Duration, stored bool) {
	at = r.FrameAt(t - 1)
	return at, at < t
}

// FrameAfter returns the first time after t at which a frame appears, or the next one starts.
func (r *Run) FrameAfter(t time.Duration) time.Duration { return min(r.Next(), r.nextAppearance(t)) }

// nextAppearance looks among the frames that have been made.
func (r *Run) nextAppearance(t time.Duration) time.Duration {
	next := setup.Forever
	for _, l := range r.lanes {
		if frame := l.history.after(t); frame != nil {
			next = min(next, frame.Appears)
		}
	}
	return next
}
