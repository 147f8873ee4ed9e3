package timing

import (
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

// A frameSource decides when a frame reaches the screen, and when the next one starts.
type frameSource interface {
	// schedule returns both for a finished frame. before is when the one before it reaches the screen.
	schedule(frame *Times, before time.Duration) (seen, next time.Duration)
	// busy returns how much of the time until the next frame the CPU neither
	// slept nor waited for the display. A source that cannot know says so.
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
	Queued
	Adaptive // the display has a variable refresh rate
	Tearing
	Captured
)

// HasFixedRefreshes reports whether the display keeps its own beat, whenever frames come.
func (k SourceKind) HasFixedRefreshes() bool { return k != Adaptive && k != Captured }

// FramesPerSecond returns the most frames that a second holds under these settings.
func FramesPerSecond(s *setup.Settings) float64 {
	clock := FrameClock{settings: s, display: loop.Display{Rate: s.Display}}
	return clock.newSource().framesPerSecond()
}

func (c *FrameClock) newSource() frameSource {
	s := c.settings
	if s.Capture != nil {
		return captured{chain: s.Chain(), framesBefore: c.captureStart}
	}
	limit := limiter{display: c.display, gap: s.LimiterGap(), isOld: c.HasOldLimiter}
	switch s.VSync {
	case setup.VSyncOn:
		return synced{waitsForDisplay{limit}}
	case setup.VSyncQueue:
		return queued{waitsForDisplay{limit}}
	case setup.VSyncVariable:
		return adaptive{waitsForDisplay{limit}}
	}
	return freeRunning{limiter: limit, sleep: s.Sleep, fastestDraw: s.DrawCost.Low}
}

// limiter holds frames apart, on a display.
type limiter struct {
	display loop.Display
	gap     time.Duration // the least time between frames, or 0
	isOld   bool          // see FrameClock.HasOldLimiter
}

// allowedAfter returns when the frame after this one may start.
func (l limiter) allowedAfter(frame *Times) time.Duration {
	allowed := frame.At + l.gap
	// The gap is rounded up, and so are refreshes. Without this, a limit of 30 would drift off those of 60.
	if refresh := l.display.Last(allowed); allowed-refresh <= 1 {
		return refresh
	}
	return allowed
}

// idleCycle is one turn of a loop that has nothing to do.
const idleCycle = 100 * time.Microsecond

// freeRunning starts a frame as soon as the work, the sleep and the limiter allow.
type freeRunning struct {
	limiter
	sleep, fastestDraw time.Duration
}

// turn returns how long one turn of the loop takes, with so much work in it.
func (f freeRunning) turn(work time.Duration) time.Duration { return max(work+f.sleep, idleCycle) }

// nextStart lets a limiter that sleeps look at the clock only between sleeps.
func (f freeRunning) nextStart(frame *Times) time.Duration {
	turned := frame.At + f.turn(frame.Work)
	if f.isOld {
		return max(turned, frame.At+f.gap)
	}
	early := f.allowedAfter(frame) - turned
	if early <= 0 || f.sleep == 0 {
		return turned + max(early, 0)
	}
	cycle := idleCycle + f.sleep
	cycles := (early + cycle - 1) / cycle // rounded up
	return turned + cycles*cycle
}

// schedule gives the refresh that will start with this frame, unless a later one is finished by then.
func (f freeRunning) schedule(frame *Times, before time.Duration) (seen, next time.Duration) {
	return f.display.Next(max(frame.Ready()-1, before)), f.nextStart(frame)
}

func (f freeRunning) busy(last *Times, length time.Duration) (time.Duration, bool) {
	turn := min(f.turn(last.Work), length)
	// While the limiter holds the frame back, the loop cycles on, and sleeps in each cycle.
	cycling := float64(length-turn) * float64(idleCycle) / float64(idleCycle+f.sleep)
	return max(turn-f.sleep, 0) + time.Duration(cycling), true
}

func (f freeRunning) framesPerSecond() float64 {
	return 1 / max(f.turn(f.fastestDraw), f.gap).Seconds()
}
func (freeRunning) kind() SourceKind { return Tearing }

// captured repeats a list of frame lengths.
type captured struct {
	chain        *setup.Chain
	framesBefore int64
}

func (c captured) schedule(frame *Times, _ time.Duration) (seen, next time.Duration) {
	played := max(frame.Number-c.framesBefore, 0)
	length := c.chain.Lengths[played%int64(len(c.chain.Lengths))]
	next = frame.At + length + frame.Work // costs are off, so any work is a stall
	return next, next
}

func (captured) busy(*Times, time.Duration) (time.Duration, bool) { return 0, false }
func (c captured) framesPerSecond() float64                       { return c.chain.FramesPerSecond() }
func (captured) kind() SourceKind                                 { return Captured }
