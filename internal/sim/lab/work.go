package lab

import (
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
)

// Work is what a run asks of the real computer, over all its machines and lanes.
type Work struct {
	BodySteps float64 // with the fountains' steps counted in
	Frames    float64
}

// particleWork returns the body-steps that one step of a fountain is worth.
func particleWork(particles int64) float64 {
	const particlesPerBody = 200 // a particle's step is about so much cheaper
	return max(float64(particles)/particlesPerBody, 1)
}

// WorkDone returns the work that the run has really done so far.
func (r *Run) WorkDone() Work {
	done := Work{Frames: float64(r.frames)}
	for _, m := range r.machines {
		done.BodySteps += m.bodySteps
	}
	return done
}

// Estimate is the work that a set-up is likely to ask for. It can be too low,
// since a stall or a long frame bunches steps together; WorkDone cannot.
type Estimate struct {
	PerSecond Work // at its most, whatever the schedule does
	Total     Work // over the set-up's duration
	Particles int64
}

// EstimateWork goes through a set-up's schedule in order of time. dropped is
// how many bodies a user has added by hand.
func EstimateWork(plan *setup.Setup, dropped int) Estimate {
	var estimate Estimate
	var rate Work
	var since time.Duration
	addUpTo := func(end time.Duration) {
		end = min(end, plan.Duration)
		seconds := (end - since).Seconds()
		estimate.Total.BodySteps += rate.BodySteps * seconds
		estimate.Total.Frames += rate.Frames * seconds
		since = end
	}

	machineNumbers := plan.Layers().MachineNumbers()
	scheduledDrops := 0
	for stage := range plan.Stages() {
		addUpTo(stage.Start.At)
		switch stage.Start.Verb {
		case setup.Drop:
			scheduledDrops++
		case setup.Reset:
			scheduledDrops = 0
		}
		bodies := len(plan.Scene.Bodies) + min(dropped+scheduledDrops, MostDropped(plan.Scene))
		var particles int64
		rate, particles = workPerSecond(stage.Lanes, machineNumbers, bodies)
		estimate.PerSecond.BodySteps = max(estimate.PerSecond.BodySteps, rate.BodySteps)
		estimate.PerSecond.Frames = max(estimate.PerSecond.Frames, rate.Frames)
		estimate.Particles = max(estimate.Particles, particles)
	}
	addUpTo(plan.Duration)
	return estimate
}

// workPerSecond counts frames for each lane, and steps once for each machine.
func workPerSecond(lanes []*setup.Settings, machineNumbers []int, bodies int) (work Work, particles int64) {
	machines := 0
	for i, settings := range lanes {
		frames := timing.FramesPerSecond(settings)
		work.Frames += frames
		if machineNumbers[i] < machines {
			continue
		}
		machines++
		work.BodySteps += float64(bodies) * stepsPerSecond(settings, frames)
		if settings.Particles > 0 {
			fountainSteps := stepsPerSecond(timing.ParticleSettings(settings), frames)
			work.BodySteps += particleWork(settings.Particles) * fountainSteps
			particles += settings.Particles
		}
	}
	return work, particles
}

func stepsPerSecond(settings *setup.Settings, framesPerSecond float64) float64 {
	return timing.Describe(settings).StepsPerSecond(settings, framesPerSecond)
}
