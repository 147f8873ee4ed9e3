package timing

import (
	"math/rand/v2"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

// rules is what every stepper is handed: the settings, the guards that they
// ask for, the cost of a step, and a log.
type rules struct {
	settings *setup.Settings
	log      Log
	costs    *rand.Rand
	dropped  float64 // clock seconds, in all
	asked    float64 // the step that a student's program wants next
	beganAgo float64 // clock seconds from the start of the latest step to that of the frame
	unscaled int64   // thousandths of a nanosecond that time-scale left over
}

// startScaling makes scaled time round up, as the times of frames do.
func (r *rules) startScaling() { r.unscaled = int64(setup.Unscaled) - 1 }

// clampAndScale puts a frame's time through max-frame, and then time-scale.
func (r *rules) clampAndScale(frame time.Duration) time.Duration {
	kept, dropped := loop.Clamp(frame, r.settings.LongestFrame())
	r.dropped += dropped.Seconds()
	r.log.add(Call{Kind: CallClamp, Seconds: kept.Seconds()})
	return r.scale(kept)
}

// scale multiplies by time-scale, and carries the fraction of a nanosecond to the next call.
func (r *rules) scale(d time.Duration) time.Duration {
	const unit = int64(setup.Unscaled)
	factor := int64(r.settings.TimeScale)
	// In two parts, since d × factor could overflow.
	whole := int64(d) / unit * factor
	rest := int64(d)%unit*factor + r.unscaled
	r.unscaled = rest % unit
	return time.Duration(whole + rest/unit)
}

// unscale turns seconds that have been through time-scale back into the clock's.
func (r *rules) unscale(seconds float64) float64 { return seconds / r.settings.TimeScale.Float() }

// countDropped takes time that was dropped after time-scale.
func (r *rules) countDropped(seconds float64) {
	if seconds > 0 {
		r.dropped += r.unscale(seconds)
		r.log.add(Call{Kind: CallDrop, Seconds: seconds})
	}
}

// stepsLeft returns how many more steps max-steps allows a frame that has taken some.
func (r *rules) stepsLeft(taken int64) int64 { return r.settings.MaxSteps - taken }

func (r *rules) stepCost() time.Duration { return randomCost(r.settings.StepCost, r.costs) }

// dt returns the simulated time in a step at the physics rate.
func (r *rules) dt() float64 { return r.settings.StepSeconds(r.settings.Physics) }
