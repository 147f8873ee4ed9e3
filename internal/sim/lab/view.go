package lab

import (
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
)

// LaneView is a lane as it stood at some instant. It is valid until the run next changes.
type LaneView struct {
	*Frame
	Past    []*Frame // oldest first, and ending with Frame
	Machine int      // lanes with the same number share a world
	Own     setup.Values
	Sticks  StickHistory
	Bullets []Bullet

	// These are of the present, whatever the instant.
	Made  []*Frame      // Past, and then those that are still on their way to the screen
	Calls []timing.Call // what the loop did in its latest frame, if LogCalls was on
	Due   time.Duration // when the next frame starts
}

// View appends each lane as it stood at time t, or as near as its history reaches.
func (r *Run) View(into []LaneView, t time.Duration) []LaneView {
	for _, l := range r.lanes {
		m, past := r.machines[l.machineNumber], l.history.upTo(t)
		view := LaneView{
			Frame:   past[len(past)-1],
			Past:    past,
			Machine: l.machineNumber,
			Own:     l.own(),
			Sticks:  m.simulation.pilot.history,
			Bullets: m.gun.bullets,
			Made:    l.history.kept(),
			Due:     m.clock.Due,
		}
		if view.Frame == l.history.latest() && view.Loop == m.loop.Description() { // or they would not fit it
			view.Calls = m.loop.Log().Calls()
		}
		into = append(into, view)
	}
	return into
}

// Latest returns a lane's newest frame.
func (r *Run) Latest(lane int) *Frame { return r.lanes[lane].history.latest() }

// Scanned returns the frame that a row of a tearing display shows at time t:
// the one that was ready when the beam last passed. depth is 0 at the top row
// and 1 at the bottom.
func (v *LaneView) Scanned(t time.Duration, depth float64) *Frame {
	period := v.Display.Rate.TimeOf(1)
	passed := v.Display.Last(t) + time.Duration(depth*float64(period))
	if passed >= t {
		passed -= period
	}
	i := len(v.Past) - 1
	for i > 0 && v.Past[i].Ready() > passed && v.Past[i-1].Picture != nil {
		i--
	}
	return v.Past[i]
}

// LogCalls turns the loops' logs on or off.
func (r *Run) LogCalls(on bool) {
	for _, m := range r.machines {
		m.loop.Log().Switch(on)
	}
}
