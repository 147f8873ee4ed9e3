package lab

import (
	"time"

	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/timing"
)

// addSight measures a frame as the eye gets it, now or once the next frame has told when that is.
func (l *lane) addSight(frame *Frame, s *snapshot) {
	sight := meter.Sight{Number: s.Number, Tick: s.Tick, Started: s.At, Seen: s.Seen, Shown: frame.Shown}
	if s.fountain.spray != nil {
		sight.FountainShown = smootherFor(l.settings, s.fountain.hasAlpha).shown(&s.fountain.progress)
	}
	l.undecided = meter.Sight{}
	if s.Undecided {
		l.undecided = sight
	} else {
		l.meter.AddSight(sight)
	}
}

// decideLastSight takes what a new frame says of the one before.
func (l *lane) decideLastSight(s *snapshot) {
	if s.LastSeen == 0 {
		return
	}
	l.history.latest().Seen = s.LastSeen
	if l.undecided.Number > 0 { // a change of setting may have undecided a frame that was measured
		l.undecided.Seen = s.LastSeen
		l.meter.AddSight(l.undecided)
	}
}

// appearance returns when our own picture changes to a frame: when it is seen, but early by a time that is the same
// for every frame, so that keys answer at once. A tearing picture is put together from the frames that have started.
func appearance(s *snapshot, early time.Duration) time.Duration {
	switch {
	case s.source == timing.Tearing:
		return s.At
	case s.source == timing.Synced && early > 0:
		return max(s.display.Last(s.Seen-1), s.At) // the same as below, without its rounding
	}
	return max(s.Seen-early, s.At)
}

// earlyBy returns how much sooner than they are seen a machine's frames can be shown.
// That is nothing unless every machine's can, or the lanes could not be compared for delay.
func (r *Run) earlyBy(m *machine) time.Duration {
	for _, other := range r.machines {
		if other.leastDelay == 0 {
			return 0
		}
	}
	return m.leastDelay
}
