package judge

import (
	"fmt"
	"math"
	"slices"

	"fixstep/internal/sim/protocol"
)

// checkPace wants the game to run at real speed, whatever the display.
func checkPace(j *judgement) *failure {
	trials := []*trial{j.at144, j.at60, j.at24, j.hitch, j.costly}
	if failed := j.faultIn(trials...); failed != nil {
		return failed
	}
	first := slices.IndexFunc(trials, func(t *trial) bool { return !j.record(t).inPace() })
	if first < 0 && j.options.Exercise < smoothExercise {
		return checkPictureFollows(j.record(j.at60))
	}
	if first < 0 {
		return nil
	}
	d := displays{fast: j.record(j.at144), usual: j.record(j.at60), slow: j.record(j.at24)}
	found := j.paceMistake(d)
	if found == ownClock { // its speed is that of this computer, and would differ in every run
		return fail(found, "the game does not keep time, and now() was never called")
	}
	return fail(found, "the game runs at %s speed at 144 Hz, %s at 60 Hz and %s at 24 Hz; %s",
		percent(d.fast.speed()), percent(d.usual.speed()), percent(d.slow.speed()), j.record(trials[first]).widestGap())
}

// checkStart wants a loop that does not count the time before it began.
func checkStart(j *judgement) *failure {
	r := j.record(j.lateStart)
	first := r.unfinished
	if len(r.frames) > 0 {
		first = r.frames[0]
	}
	crashed := r.fault != nil && r.fault.Name != protocol.Runaway
	if !crashed && first.simulated > first.length+r.dt()+slack {
		return fail(firstDelta, "with %s, a first frame of %.0f ms simulated %.0f ms",
			r.about, milliseconds(first.length), milliseconds(first.simulated))
	}
	if failed := j.faultIn(j.lateStart); failed != nil {
		return failed
	}
	if !r.inPaceFrom(0) {
		return fail(unknown, "%s", r.widestGap())
	}
	return nil
}

// inPace reports whether the simulation is within a step of the clock in every frame.
func (r *record) inPace() bool { return r.inPaceWithin(r.dt()) }

func (r *record) inPaceWithin(stepLength float64) bool {
	return every(r.frames, func(f frame) bool {
		allowed := stepLength + slack + drift*f.clock
		// A loop that reads the clock between its steps may also simulate the time that they cost.
		cost := r.stepCost.Seconds() * float64(len(f.steps))
		return f.behind() <= allowed && -f.behind() <= allowed+cost
	})
}

// inPaceFrom forgives the time that was lost up to a frame, and wants no more lost or gained after it.
func (r *record) inPaceFrom(index int) bool {
	from := r.frames[index]
	return every(r.frames[index:], func(f frame) bool {
		return near(f.behind(), from.behind(), r.dt()+slack+drift*(f.clock-from.clock))
	})
}

func (r *record) widestGap() string {
	f, gap := worst(r.frames, func(f frame) float64 { return math.Abs(f.behind()) })
	side := "behind"
	if f.behind() < 0 {
		side = "ahead of"
	}
	return fmt.Sprintf("with %s it gets %s %s the clock", r.about, duration(gap), side)
}

func percent(share float64) string { return fmt.Sprintf("%.6g%%", math.Round(share*1000)/10) }

func duration(seconds float64) string {
	if math.Abs(seconds) < 1 {
		return fmt.Sprintf("%.1f ms", milliseconds(seconds))
	}
	return fmt.Sprintf("%.4g s", seconds)
}
