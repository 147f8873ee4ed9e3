package view

import (
	"fmt"
	"slices"
	"time"

	"fixstep/internal/lab"
	"fixstep/internal/timing"
	"fixstep/ui/internal/draw"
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

// Listing returns the code that made a frame: its loop's, and then its drawing.
func Listing(frame *lab.Frame) []timing.Line {
	return slices.Concat(frame.Loop.Listing, []timing.Line{
		{Role: timing.PoseRole, Code: frame.Smoothing.Code},
		{Role: timing.DrawRole, Code: "draw(x)"},
	})
}

// NewWalk lays the calls that a lane's loop logged along its listing. With no calls, it has no stops.
func NewWalk(lane *lab.LaneView) *Walk {
	b := walkBuilder{walk: &Walk{Listing: Listing(lane.Frame), Before: lane.At - 1}, tick: lane.Tick - lane.Steps}
	if len(lane.Calls) == 0 {
		return b.walk
	}
	for _, call := range lane.Calls {
		b.addCall(call)
	}
	b.finish(lane.Frame)
	return b.walk
}

type walkBuilder struct {
	walk    *Walk
	tick    int64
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
	ms := draw.Milliseconds
	switch call.Kind {
	case timing.CallRead:
		b.held = call.Held
		b.stop(timing.ReadRole, "frame = %s", ms(call.Seconds))
	case timing.CallClamp:
		b.stop(timing.ClampRole, "frame = %s", ms(call.Seconds))
	case timing.CallAdd:
		before := b.held
		b.held = call.Held
		b.stop(timing.AddRole, "%s + %s = %s", ms(before), ms(call.Seconds), ms(b.held))
	case timing.CallStep:
		b.tick++
		b.stop(timing.TestRole, "yes: %s is held", ms(b.held))
		b.stop(timing.SaveRole, "previous x = %.3f m", call.From)
		b.stop(timing.SliceRole, "slice = %s", ms(call.Seconds))
		b.stop(timing.StepRole, "step %d, %s: x = %.3f m", b.tick, ms(call.Seconds), call.To)
		b.held = call.Held
		b.stop(timing.DrainRole, "%s left", ms(b.held))
	case timing.CallLimit:
		b.limited = true
	case timing.CallDrop:
		b.dropped += call.Seconds
	}
}

// finish adds the stops from the end of the steps to the drawing.
func (b *walkBuilder) finish(frame *lab.Frame) {
	ms := draw.Milliseconds
	if b.limited {
		b.stop(timing.TestRole, "max-steps ends the loop")
	}
	b.held = frame.Held * frame.Period
	if !b.limited {
		b.stop(timing.TestRole, "no: %s is held", ms(b.held))
	}
	if b.dropped > 0 {
		b.stop(timing.DropRole, "%s dropped", ms(b.dropped))
	}
	b.stop(timing.AlphaRole, "%s / %s = %.2f", ms(frame.Alpha*frame.Period), ms(frame.Period), frame.Alpha)
	b.stop(timing.PoseRole, "x = %.3f m", frame.Drawn.Position.X)
	b.stop(timing.DrawRole, "frame %d", frame.Number)
}
