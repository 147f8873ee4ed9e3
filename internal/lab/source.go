package lab

import (
	"time"

	"fixstep/loop"
)

// idleCycle is one turn of a loop that has nothing to do.
const idleCycle = 100 * time.Microsecond

// A frameSource decides when frames start. It is the first of a lane's three parts.
type frameSource interface {
	// next returns when the frame after last starts, which is later than now.
	next(last *Timing, now time.Duration) time.Duration
	// busy returns how much of the time until that frame the CPU neither slept
	// nor waited for V-Sync. A source that cannot know says so.
	busy(last *Timing, length time.Duration) (busy time.Duration, known bool)
	// fastest returns the most frames that a second can hold.
	fastest() float64
	// kind tells the screen how frames reach the eye.
	kind() Frames
}

// Frames is a kind of frame source.
type Frames int

// The kinds of frame source.
const (
	Synced Frames = iota
	Tearing
	Captured
)

// sourceStart is where a source takes over.
type sourceStart struct {
	display loop.Display
	frame   int64 // the number of frames before it
}

func newSource(s *Settings, start sourceStart) frameSource {
	start.display.Rate = s.Display
	var gap time.Duration
	limit := s.limitInForce()
	switch {
	case s.Capture != nil:
		chain, _ := s.chain()
		var seconds float64
		for _, length := range chain.Lengths {
			seconds += length.Seconds()
		}
		return captured{chain.Lengths, start.frame, float64(len(chain.Lengths)) / seconds}
	case s.VSync:
		if limit > 0 {
			// Refreshes are rounded up too. Without the nanosecond, a limit of 30 would miss every second one of 60.
			gap = limit.TimeOf(1) - 1
		}
		return synced{start.display, gap}
	}
	if limit > 0 {
		gap = limit.TimeOf(1)
	}
	return freeRunning{start.display, gap, s.Sleep, s.DrawCost.Low}
}

// synced waits for V-Sync.
type synced struct {
	display loop.Display
	gap     time.Duration // the limiter's least time between frames
}

func (s synced) next(last *Timing, now time.Duration) time.Duration {
	if last.Number == 0 {
		return s.display.Next(now)
	}
	return s.display.Next(max(now, last.At+max(last.Work, s.gap)-1))
}

func (s synced) busy(last *Timing, length time.Duration) (time.Duration, bool) {
	return min(max(last.Work, s.gap), length), true
}

func (s synced) fastest() float64 { return s.display.Rate.PerSecond() }
func (synced) kind() Frames       { return Synced }

// freeRunning starts a frame as soon as the work, the sleep and the limiter allow.
type freeRunning struct {
	display                 loop.Display
	gap, sleep, fastestDraw time.Duration
}

func (f freeRunning) turn(work time.Duration) time.Duration { return max(work+f.sleep, idleCycle) }

func (f freeRunning) next(last *Timing, now time.Duration) time.Duration {
	if last.Number == 0 {
		return f.display.Next(now)
	}
	return max(now+1, last.At+max(f.turn(last.Work), f.gap))
}

func (f freeRunning) busy(last *Timing, length time.Duration) (time.Duration, bool) {
	turn := min(f.turn(last.Work), length)
	// While the limiter holds the frame back, the loop cycles on, and sleeps in each cycle.
	cycling := float64(length-turn) * float64(idleCycle) / float64(idleCycle+f.sleep)
	return max(turn-f.sleep, 0) + time.Duration(cycling), true
}

func (f freeRunning) fastest() float64 { return 1 / max(f.turn(f.fastestDraw), f.gap).Seconds() }
func (freeRunning) kind() Frames       { return Tearing }

// captured repeats a list of frame lengths.
type captured struct {
	lengths []time.Duration
	first   int64
	mean    float64 // frames a second
}

func (c captured) next(last *Timing, now time.Duration) time.Duration {
	index := max(last.Number-c.first, 0) % int64(len(c.lengths))
	return max(now+1, last.At+c.lengths[index]+last.Work) // costs are off, so the work is a stall
}

func (captured) busy(*Timing, time.Duration) (time.Duration, bool) { return 0, false }

func (c captured) fastest() float64 { return c.mean }

func (captured) kind() Frames { return Captured }
