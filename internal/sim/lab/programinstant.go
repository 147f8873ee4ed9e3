package lab

import (
	"math"
	"time"

	"fixstep/internal/sim/timing"
	"fixstep/world"
)

// A program tells only its steps and a pose. Judder and lag need the instant that the pose shows,
// and the time that the loop still holds. This file works both out.

// instantEstimate is in seconds.
type instantEstimate struct {
	lead    float64 // from the last step to the instant that is drawn
	held    float64 // has passed, and is neither simulated nor dropped
	dropped float64
	doubt   float64 // by how much held may still be wrong, since a stall
	sim     float64 // at the end of the last frame
}

// measureProgramFrame is called when a frame ends.
func (m *machine) measureProgramFrame() {
	p, watched := m.program, m.simulation.watched()
	steps, known := stepsAlong(watched, p.pose(), m.scene.Wrap)
	known = known && !p.showsTeleport(watched) // a right loop shows no motion in such a step
	p.instant.addFrame(m.clock.Latest.Delta, &m.loop.Progress, steps*m.loop.LastStep, known)
}

// stepsAlong returns where a pose lies on the line of the last step: -1 at its start, and 0 at its end.
func stepsAlong(last *world.Motion, pose world.Pose, runsLaps bool) (steps float64, known bool) {
	const leastMove = 1e-6 // metres, or radians
	move := last.To.Position.Sub(last.From.Position)
	if runsLaps && math.Abs(move.X) > leastMove {
		move.Y = 0 // the speed along x is constant, so that gives the instant even many steps away
	}
	if move.Length() > leastMove {
		return pose.Position.Sub(last.To.Position).Dot(move) / move.Dot(move), true
	}
	if turn := last.To.Angle - last.From.Angle; math.Abs(turn) > leastMove {
		return math.Remainder(pose.Angle-last.To.Angle, 2*math.Pi) / turn, true
	}
	return 0, false
}

// addFrame takes a lead that is not known to be the one that keeps the lag as it was.
func (e *instantEstimate) addFrame(frame time.Duration, progress *timing.Progress, lead float64, known bool) {
	const longestOrdinary = 60 * time.Millisecond // a right loop drops nothing of such a frame
	dt, lag := progress.Period, e.held-e.lead
	unsimulated := frame.Seconds() - (progress.Sim - e.sim)
	e.sim = progress.Sim
	e.held += unsimulated

	if frame > longestOrdinary && unsimulated > dt {
		// Its clamp is not known. A loop that blends has the same lag after a stall as before.
		e.drop(e.held - clamp(lag+lead, 0, dt))
		e.doubt = dt
	}
	// One that does not blend shows what it holds by when it steps.
	if excess := e.held - clamp(e.held, 0, dt); math.Abs(excess) <= e.doubt {
		e.drop(excess)
		e.doubt -= math.Abs(excess)
	}
	e.lead = lead
	if !known {
		e.lead = clamp(e.held-lag, -dt, dt)
	}
}

func (e *instantEstimate) drop(seconds float64) {
	e.held -= seconds
	e.dropped += seconds
}

// programDrawing is what a program drew, as a snapshot has it.
type programDrawing struct {
	pose world.Pose
	lead float64 // in steps
}

// addProgram puts what is known of a program's loop in the place of a built-in one's phase.
func (s *snapshot) addProgram(p *programLink) {
	step := s.LastStep
	if step == 0 {
		step = s.Period
	}
	held := p.instant.held / step
	s.Phase = timing.Phase{NextStep: step, Period: step, Held: held, Alpha: clamp(held, 0, 1)}
	if s.Tick == 0 {
		s.Alpha = 0 // or a program that never steps would seem to have some speed
	}
	s.Dropped = p.instant.dropped
	s.program = &programDrawing{pose: p.pose(), lead: p.instant.lead / step}
}

var programSmoothing = &Smoothing{Hue: 0}

// smoother draws the other bodies at the instant at which the program drew the watched one.
func (d *programDrawing) smoother() *smoother {
	return &smoother{
		Smoothing: programSmoothing,
		lead:      func(float64) float64 { return d.lead },
		pose: func(m *world.Motion, _ *timing.Progress) world.Pose {
			return m.Interpolate(1 + clamp(d.lead, -1, 1))
		},
	}
}
