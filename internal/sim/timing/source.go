package timing

import (
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

// A frameSource decides when frames start.
type frameSource interface {
	// next returns when the frame after last starts, which is later than now.
	next(last *Times, now time.Duration) time.Duration
	// busy returns how much of the time until that frame the CPU neither slept
	// nor waited for V-Sync. A source that cannot know says so.
	busy(last *Times, length time.Duration) (busy time.Duration, known bool)
	// framesPerSecond returns the most frames that a second holds, on average.
	framesPerSecond() float64
	kind() SourceKind
}

// SourceKind says how frames reach the eye.
type SourceKind int

// The kinds of frame source.
const (
	Synced SourceKind = iota
	Tearing
	Captured
)

// FramesPerSecond returns the most frames that a second holds under these settings.
func FramesPerSecond(s *setup.Settings) float64 {
	return newSource(s, loop.Display{Rate: s.Display}, 0).framesPerSecond()
}

func newSource(s *setup.Settings, display loop.Display, captureStart int64) frameSource {
	if s.Capture != nil {
		return captured{chain: s.Chain(), framesBefore: captureStart}
	}
	var gap time.Duration
	if limit := s.LimitInForce(); limit > 0 {
		gap = limit.TimeOf(1)
	}
	if !s.VSync {
		return freeRunning{display: display, gap: gap, sleep: s.Sleep, fastestDraw: s.DrawCost.Low}
	}
	// The gap is rounded up, and so are refreshes. Without this nanosecond, a
	// limit of 30 would miss every second refresh of 60.
	return synced{display: display, gap: max(gap-1, 0)}
}

// synced waits for V-Sync.
type synced struct {
	display loop.Display
	gap     time.Duration // the limiter's least time between frames
}

func (s synced) next(last *Times, now time.Duration) time.Duration {
	if last.Number == 0 {
		return s.display.Next(now)
	}
	ready := last.At + max(last.Work, s.gap)
	return s.display.Next(max(now, ready-1)) // a frame that is ready just at a refresh catches it
}

func (s synced) busy(last *Times, length time.Duration) (time.Duration, bool) {
	return min(max(last.Work, s.gap), length), true
}

func (s synced) framesPerSecond() float64 { return s.display.Rate.PerSecond() }
func (synced) kind() SourceKind           { return Synced }

// idleCycle is one turn of a loop that has nothing to do.
const idleCycle = 100 * time.Microsecond

// freeRunning starts a frame as soon as the work, the sleep and the limiter allow.
type freeRunning struct {
	display                 loop.Display
	gap, sleep, fastestDraw time.Duration
}

// turn returns how long one turn of the loop takes, with so much work in it.
func (f freeRunning) turn(work time.Duration) time.Duration { return max(work+f.sleep, idleCycle) }

func (f freeRunning) next(last *Times, now time.Duration) time.Duration {
	if last.Number == 0 {
		return f.display.Next(now)
	}
	return max(now+1, last.At+max(f.turn(last.Work), f.gap))
}

func (f freeRunning) busy(last *Times, length time.Duration) (time.Duration, bool) {
	turn := min(f.turn(last.Work), length)
	// While the limiter holds the frame back, the loop cycles on, and sleeps in each cycle.
	cycling := float64(length-turn) * float64(idleCycle) / float64(idleCycle+f.sleep)
	return max(turn-f.sleep, 0) + time.Duration(cycling), true
}

func (f freeRunning) framesPerSecond() float64 {
	shortest := max(f.turn(f.fastestDraw), f.gap)
	return 1 / shortest.Seconds()
}

func (freeRunning) kind() SourceKind { return Tearing }

// captured repeats a list of frame lengths.
type captured struct {
	chain        *setup.Chain
	framesBefore int64
}

func (c captured) next(last *Times, now time.Duration) time.Duration {
	played := max(last.Number-c.framesBefore, 0)
	length := c.chain.Lengths[played%int64(len(c.chain.Lengths))]
	return max(now+1, last.At+length+last.Work) // costs are off, so any work is a stall
}

func (captured) busy(*Times, time.Duration) (time.Duration, bool) { return 0, false }
func (c captured) framesPerSecond() float64                       { return c.chain.FramesPerSecond() }
func (captured) kind() SourceKind                                 { return Captured }
