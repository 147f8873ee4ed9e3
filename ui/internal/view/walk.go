package view

import (
	"fmt"
	"math"
	"slices"
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/timing"
	"fixstep/world"
)

// Walk is one frame of a loop, gone through a line at a time. It holds its own
// listing, so its stops stay true whatever becomes of the loop.
type Walk struct {
	Listing []timing.Line
	Stops   []Stop
	At      int           // the stop that has just been run
	Before  time.Duration // the picture stays at this instant until the last line draws
}

// Stop is a line as it was run once, with what came of it.
type Stop struct {
	Line  int
	Value string
	Held  float64 // seconds in the accumulator afterward
}

// AtEnd reports whether the frame's last line has been run.
func (w *Walk) AtEnd() bool { return w.At >= len(w.Stops)-1 }

// Listing returns the code that made a frame.
func Listing(frame *lab.Frame) []timing.Line {
	return frame.Loop.Listing(frame.Settings, frame.Smoothing.Code)
}

// NewWalk lays the calls that a lane's loop logged along its listing. With no calls, it has no stops.
func NewWalk(lane *lab.LaneView) *Walk {
	walk := &Walk{Listing: Listing(lane.Frame), Before: lane.Appears - 1}
	if len(lane.Calls) == 0 {
		return walk
	}
	b := walkBuilder{walk: walk, frame: lane.Frame}
	for _, call := range lane.Calls {
		b.addCall(call)
	}
	b.finish()
	return walk
}

// Values returns what last came of each line, up to a stop.
func (w *Walk) Values(last int) []string {
	values := make([]string, len(w.Listing))
	for _, stop := range w.Stops[:last+1] {
		values[stop.Line] = stop.Value
	}
	return values
}

type walkBuilder struct {
	walk    *Walk
	frame   *lab.Frame
	steps   int64 // so far
	held    float64
	limited bool    // max-steps ended the loop
	dropped float64 // seconds
}

// stop adds a stop on the line with this role, if the listing has one.
func (b *walkBuilder) stop(role timing.Role, format string, values ...any) {
	line := slices.IndexFunc(b.walk.Listing, func(line timing.Line) bool { return line.Role == role })
	if line >= 0 {
		b.walk.Stops = append(b.walk.Stops, Stop{Line: line, Value: fmt.Sprintf(format, values...), Held: b.held})
	}
}

func (b *walkBuilder) addCall(call timing.Call) {
	switch call.Kind {
	case timing.CallRead:
		b.held = call.Held
		b.stop(timing.ReadRole, "time = %.4f s", b.frame.Clock.Seconds())
	case timing.CallClamp:
		b.addFrameLength(call.Seconds)
	case timing.CallAdd:
		b.addTime(call)
	case timing.CallStep:
		b.addStep(call)
	case timing.CallLimit:
		b.limited = true
	case timing.CallDrop:
		b.dropped += call.Seconds
	}
}

func (b *walkBuilder) addTime(call timing.Call) {
	ms := Milliseconds
	before := b.held
	b.held = call.Held
	b.stop(timing.AddRole, "%s + %s = %s", ms(before), ms(call.Seconds), ms(b.held))
	b.stop(timing.RefillRole, "left = %s", ms(b.held))
}

func (b *walkBuilder) addFrameLength(kept float64) {
	ms := Milliseconds
	if whole := b.frame.Delta.Seconds(); kept < whole {
		b.stop(timing.FrameRole, "%s, cut to %s", ms(whole), ms(kept))
	} else {
		b.stop(timing.FrameRole, "frame = %s", ms(kept))
	}
	b.stop(timing.LastRole, "last = %.4f s", b.frame.Clock.Seconds())
	b.stop(timing.ScaleRole, "frame = %s", ms(kept*b.frame.Settings.TimeScale.Float()))
}

func (b *walkBuilder) addStep(call timing.Call) {
	ms := Milliseconds
	b.steps++
	tick := b.frame.Tick - b.frame.Steps + b.steps
	b.stop(timing.TestRole, "yes: %s is held", ms(b.held))
	b.stop(timing.WaitRole, "step %d is due", tick)
	b.stop(timing.SaveRole, "%s", b.place(call.From))
	b.stop(timing.SliceRole, "slice = %s", ms(call.Seconds))
	b.stop(timing.StepRole, "step %d: %s", tick, b.place(call.To))
	b.held = call.Held
	b.stop(timing.DrainRole, "%s left", ms(b.held))
	b.stop(timing.CountRole, "steps = %d", b.steps)
	b.stop(timing.PublishRole, "step %d is done", tick)
}

// finish adds the stops from the end of the steps to the drawing.
func (b *walkBuilder) finish() {
	ms, frame := Milliseconds, b.frame
	b.stop(timing.TestRole, "%s", b.lastTest())
	b.held = frame.Held * frame.Period
	b.stop(timing.DropRole, "%s dropped", ms(b.dropped))
	b.stop(timing.FetchRole, "it gets step %d", frame.Tick)
	b.stop(timing.AlphaRole, "%s / %s = %.2f", ms(frame.Alpha*frame.Period), ms(frame.Period), frame.Alpha)
	b.stop(timing.DrawRole, "frame %d: %s", frame.Number, b.place(frame.Drawn.Position))
}

// lastTest sums the inner loop up. A bare "no" would stand above a body that has just run.
func (b *walkBuilder) lastTest() string {
	times := fmt.Sprintf("%d times", b.frame.Steps)
	switch b.frame.Steps {
	case 1:
		times = "once"
	case 2:
		times = "twice"
	}
	switch {
	case b.frame.Steps == 0:
		return "no: " + Milliseconds(b.held) + " is held"
	case b.limited:
		return "yes " + times + ", then capped"
	}
	return "yes " + times + ", then no"
}

// place writes the coordinate along which the watched body moves, or both.
func (b *walkBuilder) place(position world.Vec) string {
	const still = 1e-4 // m/s
	from, to := b.frame.Watched.From.Velocity, b.frame.Watched.To.Velocity
	movesInX := max(math.Abs(from.X), math.Abs(to.X)) > still
	movesInY := max(math.Abs(from.Y), math.Abs(to.Y)) > still
	switch {
	case movesInX && !movesInY:
		return fmt.Sprintf("x = %.3f m", position.X)
	case movesInY && !movesInX:
		return fmt.Sprintf("y = %.3f m", position.Y)
	}
	return fmt.Sprintf("x, y = %.2f, %.2f m", position.X, position.Y)
}
