package judge

import (
	"math"
	"slices"

	"fixstep/internal/sim/protocol"
	"fixstep/world"
)

// What every check forgives, so that a clock in whole milliseconds, or a delta snapped to the display, is right.
const (
	slack = 0.0015 // seconds
	drift = 0.003  // a share of the time that has passed
)

// record is what a program did in a trial. Its times are in seconds.
type record struct {
	*trial
	frames     []frame // those that the program finished
	unfinished frame   // the one that it was in at a fault
	clockReads int
	ignoresEnd bool // it went on after running() had said to stop

	fault  *protocol.Fault
	output []string // after a fault
}

type frame struct {
	length  float64 // the time since the frame before it began
	clock   float64 // the time since the trial began
	pressed bool

	steps []step
	draws int

	// These are as the frame left them.
	simulated  float64
	teleported bool       // by the last step, of this frame or an earlier one
	drawn      world.Pose // stays as it was in a frame with no draw
}

type step struct {
	dt   float64
	jump bool
}

// behind is how far the simulation trails the clock.
func (f frame) behind() float64 { return f.clock - f.simulated }

// shown is the instant that the picture shows.
func (f frame) shown() float64 { return f.drawn.Position.X / bodySpeed }

// stepped is the time that this frame simulated.
func (f frame) stepped() (total float64) {
	for _, s := range f.steps {
		total += s.dt
	}
	return total
}

func (r *record) last() frame { return r.frames[len(r.frames)-1] }

// speed is 1 for a game that runs at real speed.
func (r *record) speed() float64 { return r.last().simulated / r.last().clock }

// stepLengths returns the shortest step and the longest, or zeros if there was none.
func (r *record) stepLengths() (shortest, longest float64) {
	shortest = math.Inf(1)
	for _, f := range r.frames {
		for _, s := range f.steps {
			shortest = min(shortest, s.dt)
			longest = max(longest, s.dt)
		}
	}
	return min(shortest, longest), longest
}

// worst returns the frame that measures highest, and its measure.
func worst(frames []frame, measure func(frame) float64) (frame, float64) {
	found := frames[0]
	for _, f := range frames {
		if measure(f) > measure(found) {
			found = f
		}
	}
	return found, measure(found)
}

func every[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func near(a, b, within float64) bool { return math.Abs(a-b) <= within }

func milliseconds(seconds float64) float64 { return seconds * 1000 }
