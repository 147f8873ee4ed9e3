// Package timing says when frames start, and how they become steps.
//
// A [FrameClock] gives each frame its time, from a frame source. A [GameLoop]
// turns that time into steps, by a stepper. Start reading at fixed.go.
package timing

import (
	"math/rand/v2"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

// Times is when a frame happened, and what it cost.
type Times struct {
	Number int64
	At     time.Duration // when it truly started
	Length time.Duration // since the last frame truly started
	Clock  time.Duration // At, as the frame read it through the noise
	Delta  time.Duration // Length, through the noise and the timer
	Work   time.Duration // steps, drawing and any stall

	// Seen is when it reaches the screen. It is 0 if it never does, and while that is undecided.
	Seen time.Duration
	// Undecided is set while it takes the next frame to tell. That frame then has the answer, as LastSeen.
	Undecided bool
	LastSeen  time.Duration
}

// Ready returns when the frame's work was done.
func (t *Times) Ready() time.Duration { return t.At + t.Work }

// Load is what the modelled CPU and GPU did between two frames.
type Load struct {
	Length   time.Duration // 0 where the load is unknown
	CPU, GPU time.Duration
}

// FrameClock gives one machine's frames their times. Use it in a cycle: Plan,
// Begin, End. The zero value needs Configure first.
type FrameClock struct {
	Latest Times
	Load   Load          // between the latest frame and the one before
	Due    time.Duration // when the next frame starts

	// HasOldLimiter gives the frames of recordings before version 3, in which a sleeping limiter woke
	// on time, and one under V-Sync waited on for a refresh. Set it before Configure.
	HasOldLimiter bool

	settings     *setup.Settings
	display      loop.Display
	captureStart int64 // the number of frames before a capture took over
	source       frameSource
	screen       screenState
	noise, draws *rand.Rand
	stall        time.Duration // to be added to the next frame's work
	timer        timer
	drawing      time.Duration // the latest frame's part of its work
}

// Configure takes new settings. A new frame rate or capture counts from the given frame.
func (c *FrameClock) Configure(s *setup.Settings, from Times) {
	old := c.settings
	if old == nil || old.Seed != s.Seed {
		c.noise = Random(s.Seed, noiseStream)
		c.draws = Random(s.Seed, drawStream)
	}
	if old == nil || old.Display != s.Display {
		c.display = loop.Display{Rate: s.Display, Epoch: from.At}
		c.timer = timer{}
	}
	if old == nil || old.Capture != s.Capture || old.SwapChain != s.SwapChain {
		c.captureStart = from.Number
	}
	if old == nil || old.Display != s.Display || old.VSync != s.VSync || old.Capture != s.Capture {
		c.screen.firstFrame = max(from.Number, 1)
	}
	c.settings = s
	c.source = c.newSource()
}

// Plan works out when the latest frame is seen, and when the next is due, which is later than now.
func (c *FrameClock) Plan(now time.Duration) {
	if c.Latest.Number == 0 && c.Source() != Captured {
		c.Due = c.display.Next(now)
		return
	}
	seen, next := c.source.schedule(&c.Latest, c.seenBefore())
	c.Due = next
	if next <= now { // a new setting has come too late for that
		c.Due = now + 1
		if c.Source() == Synced {
			c.Due = c.display.Next(now)
		}
	}
	if c.Latest.Number > 0 {
		c.expectOnScreen(seen)
	}
}

// Stall makes the next frame's work take longer.
func (c *FrameClock) Stall(length time.Duration) { c.stall = min(c.stall+length, setup.Year) }

// MeasureLoad closes the interval that ends with a frame at this time. Call it
// before that frame changes any setting, since the old ones made the interval.
func (c *FrameClock) MeasureLoad(at time.Duration) {
	length := at - c.Latest.At
	busy, known := c.source.busy(&c.Latest, length)
	c.Load = Load{}
	if known && c.Latest.Number > 0 {
		c.Load = Load{Length: length, CPU: busy, GPU: c.drawing}
	}
}

// Begin starts a frame, which reads the clock.
func (c *FrameClock) Begin(at time.Duration) {
	last := c.Latest
	c.screen.pass()
	reading := at + between(-c.settings.Noise, c.settings.Noise, c.noise)
	reading = max(reading, last.Clock) // noise never turns a clock back
	c.Latest = Times{
		Number: last.Number + 1,
		At:     at,
		Length: at - last.At,
		Clock:  reading,
		Delta:  c.timer.delta(last.Clock, reading, c.settings),
	}
}

// End finishes a frame whose steps took so much work, and plans the next.
func (c *FrameClock) End(stepWork time.Duration) {
	drawing := randomCost(c.settings.DrawCost, c.draws)
	c.Latest.Work = stepWork + drawing + c.stall
	c.stall = 0
	c.drawing = drawing
	c.Latest.LastSeen = c.screen.decide(&c.Latest)
	c.Plan(c.Latest.At)
}

// Source says how frames reach the eye.
func (c *FrameClock) Source() SourceKind { return c.source.kind() }

// Display returns the modelled display.
func (c *FrameClock) Display() loop.Display { return c.display }

// RefreshRate returns how many refreshes a second there are, on average. A capture refreshes with each frame.
func (c *FrameClock) RefreshRate() float64 {
	if c.Source() == Captured {
		return c.source.framesPerSecond()
	}
	return c.display.Rate.PerSecond()
}
