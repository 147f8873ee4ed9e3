package lab

import "time"

// LaneView is a lane as it stood at some instant. It is valid until the run next changes.
type LaneView struct {
	*Frame
	Past    []*Frame // oldest first, and ending with Frame
	Machine int      // lanes with the same number share a world
	Own     Values
	machine *machine
}

// Lanes returns the number of lanes.
func (r *Run) Lanes() int { return len(r.lanes) }

// View appends each lane as it stood at time t, or as near as its history reaches.
func (r *Run) View(into []LaneView, t time.Duration) []LaneView {
	for _, l := range r.lanes {
		past := l.history.upTo(t)
		into = append(into, LaneView{past[len(past)-1], past, l.machine.index, l.own, l.machine})
	}
	return into
}

// Scanned returns the frame that a row of a tearing display shows at time t:
// the one that was ready when the beam last passed. depth is 0 at the top row
// and 1 at the bottom.
func (v *LaneView) Scanned(t time.Duration, depth float64) *Frame {
	period := v.Display.Rate.TimeOf(1)
	passed := v.Display.Last(t) + time.Duration(depth*float64(period))
	if passed >= t {
		passed -= period
	}
	i := len(v.Past) - 1
	for i > 0 && v.Past[i].Ready() > passed && v.Past[i-1].Picture != nil {
		i--
	}
	return v.Past[i]
}

// StickAt returns the stick as it was at a tick, if that is still known.
func (v *LaneView) StickAt(tick int64) (StickPoint, bool) {
	points := v.machine.hands.pilot.points
	if points == nil || tick < 1 || tick <= v.machine.loop.Tick-stickHistory {
		return StickPoint{}, false
	}
	return points[tick%stickHistory], true
}

// Calls returns what the lane's loop did in its latest frame, if LogCalls was on for it.
func (v *LaneView) Calls() []Call { return v.machine.calls }

// Due returns when the lane's next frame starts.
func (v *LaneView) Due() time.Duration { return v.machine.due }

// LogCalls turns the loops' logs on or off.
func (r *Run) LogCalls(on bool) {
	for _, m := range r.machines {
		if on {
			m.loop.log = &m.calls
		} else {
			m.loop.log, m.calls = nil, nil
		}
	}
}

// NextPicture returns the first time after t at which some lane may look different.
func (r *Run) NextPicture(t time.Duration) time.Duration {
	next := Forever
	for _, m := range r.machines {
		if m.source.kind() == Tearing {
			next = min(next, m.display.Next(t))
		} else {
			next = min(next, r.replay.measured(m.due))
		}
	}
	return next
}

// NextRefresh returns the first refresh after t of the fastest display, whether
// or not it brings a new frame. A capture refreshes with each frame.
func (r *Run) NextRefresh(t time.Duration) time.Duration {
	m := r.fastest()
	if m.source.kind() == Captured {
		return m.due
	}
	return m.display.Next(t)
}

// RefreshRate returns how many refreshes a second NextRefresh gives, on average.
func (r *Run) RefreshRate() float64 { return r.fastest().refreshRate() }

func (r *Run) fastest() *machine {
	fastest := r.machines[0]
	for _, m := range r.machines[1:] {
		if m.refreshRate() > fastest.refreshRate() {
			fastest = m
		}
	}
	return fastest
}

func (m *machine) refreshRate() float64 {
	if m.source.kind() == Captured {
		return m.source.fastest()
	}
	return m.display.Rate.PerSecond()
}

// FrameBefore returns the time of the latest stored frame before t.
func (r *Run) FrameBefore(t time.Duration) (time.Duration, bool) {
	latest := time.Duration(-1)
	for _, l := range r.lanes {
		past := l.history.upTo(t - 1)
		at := past[len(past)-1].At
		if at >= t {
			return 0, false // this lane remembers no further
		}
		latest = max(latest, at)
	}
	return latest, true
}

// FrameAfter returns the time of the first frame after t, stored or still to come.
func (r *Run) FrameAfter(t time.Duration) time.Duration {
	next := r.Next()
	for _, l := range r.lanes {
		if kept := l.history.frames[l.history.oldest:]; l.history.latest().At > t {
			next = min(next, kept[min(len(l.history.upTo(t)), len(kept)-1)].At)
		}
	}
	return next
}

// Reached returns the duration that would give just the frames finished so far.
func (r *Run) Reached() time.Duration {
	switch {
	case r.Working():
		return r.now - 1
	case r.Done():
		return r.setup.Duration
	}
	return r.now
}

// FrameAt returns the time of the latest stored frame at or before t.
func (r *Run) FrameAt(t time.Duration) (latest time.Duration) {
	for _, l := range r.lanes {
		past := l.history.upTo(t)
		latest = max(latest, past[len(past)-1].At)
	}
	return latest
}

// LastPicture returns the latest time at or before t at which some lane changed.
func (r *Run) LastPicture(t time.Duration) (latest time.Duration) {
	for _, l := range r.lanes {
		past := l.history.upTo(t)
		if frame := past[len(past)-1]; frame.Frames == Tearing {
			latest = max(latest, min(frame.Display.Last(t), t))
		} else {
			latest = max(latest, frame.At)
		}
	}
	return latest
}
