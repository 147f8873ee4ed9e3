package activity

import (
	"math"
	"slices"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
)

// measurement is what the last lane of a mystery did.
type measurement struct {
	figures        meter.Figures
	fault          float64 // how far the mystery's figure is from 0
	stepsPerSecond float64
	stepLength     float64 // the mean, in simulated seconds
	equalSteps     bool
	exploded       bool
}

// measure runs a set-up out of sight, so that probing cannot sway the verdict.
func measure(plan setup.Setup, mystery *content.Mystery) measurement {
	var result measurement
	lastLane := plan.LaneCount() - 1
	noteStepLength := func(frame *lab.Frame, _ uint64) {
		if frame.Lane == lastLane && frame.Tick > 0 {
			result.stepLength = frame.Sim / float64(frame.Tick)
			result.equalSteps = timing.Describe(frame.Settings).Steady
		}
	}
	plan.Duration = mystery.Duration
	run, err := lab.Start(plan, lab.Options{OnFrame: noteStepLength})
	if err != nil {
		return measurement{fault: math.NaN()}
	}
	defer run.Close()
	result.exploded = run.Finish(nil) != nil
	result.figures = run.Summaries()[lastLane].Figures
	result.fault = math.Abs(result.figures[mystery.Figure])
	framesPerSecond := result.figures[meter.FPS]
	result.stepsPerSecond = framesPerSecond * result.figures[meter.StepCount] / result.figures[meter.FrameCount]
	return result
}

// onMonitor gives the last lane another display. The others keep theirs, since it may be measured against them.
func onMonitor(plan setup.Setup, hertz string) setup.Setup {
	display, err := setup.ParseValue(string(setup.DisplayName), hertz, nil)
	if err != nil {
		panic(err) // the rates are constants
	}
	if len(plan.Lanes) == 0 {
		plan.User = plan.User.With(display)
		return plan
	}
	last := len(plan.Lanes) - 1
	plan.Lanes = slices.Clone(plan.Lanes)
	plan.Lanes[last] = plan.Lanes[last].With(display)
	return plan
}
