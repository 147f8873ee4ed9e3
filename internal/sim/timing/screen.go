package timing

import (
	"slices"
	"time"

	"fixstep/internal/sim/setup"
)

// screenState is what must be remembered from frame to frame, to say when each is seen.
type screenState struct {
	firstFrame int64         // under the present display
	expected   time.Duration // when the latest frame is seen, unless the next one changes that
	waitsFor   decider       // of the latest frame

	before         time.Duration // expected, of the frame before
	beforeWaitsFor decider
	lastCertain    time.Duration // the latest that an earlier frame is sure to be seen
}

// decider is what it takes to know when a frame is seen.
type decider int

const (
	nothing    decider = iota
	nextStart          // under the real clock, a frame is seen when the next starts
	nextFinish         // without V-Sync, a refresh starts with the latest frame that is finished
)

// pass makes the latest frame the one before.
func (s *screenState) pass() {
	s.before = s.expected
	if s.waitsFor != nextFinish {
		s.lastCertain = s.expected
	}
	s.beforeWaitsFor = s.waitsFor
}

// decide returns when the frame before this one is seen, if it took this one to tell. Otherwise it returns 0.
func (s *screenState) decide(frame *Times) time.Duration {
	switch {
	case s.beforeWaitsFor == nextStart:
		return frame.At
	case s.beforeWaitsFor == nextFinish && frame.Ready() > s.before:
		return s.before
	}
	return 0
}

// expectOnScreen notes when the latest frame is seen, once the next has been planned.
func (c *FrameClock) expectOnScreen(seen time.Duration) {
	c.screen.expected = seen
	switch {
	case c.settings.RealClock:
		c.screen.waitsFor = nextStart
	case c.Source() == Tearing && c.Due <= seen:
		c.screen.waitsFor = nextFinish
	default:
		c.screen.waitsFor = nothing
	}
	c.Latest.Undecided = c.screen.waitsFor != nothing
	c.Latest.Seen = seen
	if c.Latest.Undecided {
		c.Latest.Seen = 0
	}
}

// seenBefore returns when the frame before the latest reaches the screen. A display's first frame finds things as
// every later one will. Otherwise the first few would rush to fill the buffers, and that would count as judder.
func (c *FrameClock) seenBefore() time.Duration {
	steady := c.Latest.At
	switch {
	case c.Latest.Number != c.screen.firstFrame:
		return c.screen.lastCertain
	case c.Source() == Tearing || c.settings.LimiterGap() > c.display.Rate.TimeOf(1): // no frame waits for a buffer
		steady -= c.display.Rate.TimeOf(1)
	case c.Source() == Queued:
		steady = c.display.Next(steady)
	}
	return max(steady, c.screen.lastCertain)
}

// LeastDelay returns a time that every frame takes to reach the screen, where frames start in step with it. Else 0.
func LeastDelay(s *setup.Settings) time.Duration {
	switch {
	case s.Capture != nil:
		return slices.Min(s.Chain().Lengths)
	case s.VSync == setup.VSyncOn && s.LimiterGap() == 0:
		return s.Display.TimeOf(1)
	}
	return 0
}
