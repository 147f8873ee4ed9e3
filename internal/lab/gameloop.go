package lab

import (
	"math/rand/v2"
	"time"

	"fixstep/loop"
)

// gameLoop turns frames into steps. Its stepper decides how; the rest is what
// all steppers need, and what must outlast a change of stepper. A frame is
// begin, then next until it says no, then end. That lets a driver stop between
// any two steps to look at the keyboard.
type gameLoop struct {
	settings *Settings
	stepper  stepper
	cost     Cost
	random   *rand.Rand

	accumulator *loop.Accumulator
	unscaled    int64   // thousandths of a nanosecond that time-scale left over
	left        float64 // seconds of the frame that are not yet simulated
	thread      threadState

	Progress
	lost float64 // what adding to Sim has rounded away
	work time.Duration
	log  *[]Call
}

// Progress is how far a loop has come.
type Progress struct {
	Steps    int64   // in this frame
	Tick     int64   // in all
	Sim      float64 // simulated seconds
	LastStep float64 // simulated seconds in the last step
	NextStep float64 // and in the step under way
	Period   float64 // clock seconds in the step under way
	Held     float64 // steps' worth of time that is not yet simulated
	Alpha    float64
	Dropped  float64 // clock seconds that the guards discarded, in all
}

// Call is one thing that the loop did in a frame. The loop debugger walks these.
type Call struct {
	Kind     CallKind
	Seconds  float64 // the time that it read, kept, added, stepped or dropped
	Held     float64 // seconds in the accumulator, or left of the frame, afterward
	From, To float64 // of a step: the watched body's x before and after
}

// CallKind says which line of the loop a call belongs to.
type CallKind int

// The calls, in the order of a frame.
const (
	CallRead CallKind = iota
	CallClamp
	CallAdd
	CallStep
	CallDrop
)

// mostCalls keeps the log of a spiralling frame small.
const mostCalls = 200

func (g *gameLoop) note(kind CallKind, seconds float64) {
	if g.log != nil && (kind != CallStep || len(*g.log) < mostCalls) {
		*g.log = append(*g.log, Call{Kind: kind, Seconds: seconds, Held: g.stepper.held(g)})
	}
}

func (g *gameLoop) configure(s *Settings, ownThread bool, cost Cost) {
	if g.settings == nil || g.Tick == 0 && g.accumulator.Held() == 0 {
		g.accumulator = loop.NewAccumulator(s.Physics) // no step is under way yet
		g.unscaled = int64(Unscaled) - 1               // rounds up, as frame times do
	}
	if next := newStepper(s.Loop, ownThread); next != g.stepper {
		g.stepper, g.left, g.thread = next, 0, threadState{}
	}
	g.settings, g.cost = s, cost
	g.accumulator.SetRate(s.Physics)
	g.stepper.settle(g)
}

func (g *gameLoop) begin(frame *Timing) {
	g.Steps, g.work = 0, 0
	if g.log != nil {
		*g.log = (*g.log)[:0]
	}
	g.note(CallRead, frame.Delta.Seconds())
	g.stepper.begin(g, frame)
}

// next returns the length of the next step that this frame takes.
func (g *gameLoop) next() (dt float64, ok bool) { return g.stepper.next(g) }

// took counts a step. The sum is Kahan's, and stays right to the nanosecond for a year.
func (g *gameLoop) took(dt float64) {
	g.Steps++
	g.Tick++
	g.LastStep = dt
	sum := g.Sim + (dt - g.lost)
	g.Sim, g.lost = sum, (sum-g.Sim)-(dt-g.lost)
	g.note(CallStep, dt)
}

func (g *gameLoop) end() {
	g.stepper.end(g)
	g.stepper.settle(g)
}

// admit puts a frame's time through max-frame and time-scale.
func (g *gameLoop) admit(delta time.Duration) time.Duration {
	kept, dropped := loop.Clamp(delta, g.settings.LongestFrame())
	g.Dropped += dropped.Seconds()
	g.note(CallClamp, kept.Seconds())
	return g.scale(kept)
}

func (g *gameLoop) scale(d time.Duration) time.Duration {
	unit, factor := int64(Unscaled), int64(g.settings.TimeScale)
	rest := int64(d)%unit*factor + g.unscaled
	g.unscaled = rest % unit
	return time.Duration(int64(d)/unit*factor + rest/unit)
}

// dropScaled counts time that was dropped after time-scale had been applied.
func (g *gameLoop) dropScaled(seconds float64) {
	if seconds > 0 {
		g.Dropped += seconds / g.settings.TimeScale.Float()
		g.note(CallDrop, seconds)
	}
}

// pay adds a step's cost to the frame's work.
func (g *gameLoop) pay() { g.work += g.cost.draw(g.random) }

func (c Cost) draw(random *rand.Rand) time.Duration {
	if c.High == c.Low {
		return c.Low
	}
	return c.Low + time.Duration(random.Int64N(int64(c.High-c.Low)+1))
}
