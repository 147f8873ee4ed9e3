package timing

import (
	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

var fixedLoop = Description{
	HasAlpha:       true,
	Steady:         true,
	Listing:        fixedListing,
	Sentence:       fixedSentence,
	StepsPerSecond: physicsRate,
	newStepper: func(r *rules, accumulator *loop.Accumulator) stepper {
		return &fixedStepper{rules: r, accumulator: accumulator}
	},
}

func fixedListing(s *setup.Settings, pose string) []Line {
	period := periodName(s)
	start := "last = now(); accumulator = 0"
	var body listing
	if usesAlpha(s) {
		start += "; previous = current"
		body.add(SaveRole, "        previous = current")
	}
	body.add(StepRole, "        current = step(current, dt)")
	body.add(DrainRole, "        accumulator -= "+period)

	var code listing
	code.add(NoRole, start)
	code.addClock(s)
	code.add(AddRole, "    accumulator += frame")
	code.addSteps(s, "accumulator >= "+period, body)
	alpha := "accumulator / " + period
	switch {
	case capsSteps(s) && s.KeepBacklog:
		alpha = "min(" + alpha + ", 1)"
	case capsSteps(s):
		code.add(DropRole, "    accumulator %= "+period)
	}
	if usesAlpha(s) {
		code.add(AlphaRole, "    alpha = "+alpha)
	}
	code.addDraw(pose)
	return code
}

// fixedStepper is the textbook's loop.
type fixedStepper struct {
	rules       *rules
	accumulator *loop.Accumulator
	steps       int64 // in this frame
}

func (f *fixedStepper) begin(frame *Times) {
	f.steps = 0
	passed := f.rules.clampAndScale(frame.Delta)
	f.accumulator.Add(passed)
	f.rules.log.add(Call{Kind: CallAdd, Seconds: passed.Seconds(), Held: f.held()})
}

func (f *fixedStepper) next() (dt float64, ok bool) {
	if f.rules.stepsLeft(f.steps) <= 0 {
		return 0, false
	}
	dt = f.rules.settings.StepSeconds(f.accumulator.Rate())
	if _, due := f.accumulator.Step(); !due {
		return 0, false
	}
	f.steps++
	return dt, true
}

func (f *fixedStepper) end() {
	if f.accumulator.Held() < 1 {
		return
	}
	f.rules.log.add(Call{Kind: CallLimit})
	if !f.rules.settings.KeepBacklog {
		f.dropBacklog()
	}
}

func (f *fixedStepper) phase() Phase {
	rate := f.accumulator.Rate()
	return Phase{
		NextStep: f.rules.settings.StepSeconds(rate),
		Period:   rate.Seconds(),
		Held:     f.accumulator.Held(),
		Alpha:    f.accumulator.Alpha(),
	}
}

func (f *fixedStepper) period() float64 { return f.accumulator.Rate().Seconds() }
func (f *fixedStepper) held() float64   { return f.accumulator.Held() * f.period() }

func (f *fixedStepper) leftOfFrame() float64 {
	return min(f.held(), float64(f.rules.stepsLeft(f.steps))*f.period())
}

func (f *fixedStepper) dropBacklog() {
	steps := f.accumulator.DropBacklog()
	f.rules.countDropped(float64(steps) * f.period())
}

func physicsRate(s *setup.Settings, _ float64) float64 {
	return s.Physics.PerSecond() * s.TimeScale.Float()
}

func fixedSentence(now Situation) string {
	switch {
	case now.overloaded():
		return "Steps cost more than they simulate, so catching up makes frames longer still."
	case now.DroppedLately:
		return droppedSentence
	case now.Held >= 1:
		return "Steps are left over for later frames, so the world trails the clock."
	}
	return now.framesSentence()
}
