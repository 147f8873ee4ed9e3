package timing

import (
	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

var variableLoop = Description{
	Caption:        "one step, as long as the frame",
	Listing:        variableListing,
	Sentence:       always("Each step is as long as its frame: the speed is right, but the path varies."),
	StepsPerSecond: oneStepAFrame,
	newStepper:     func(r *rules, _ *loop.Accumulator) stepper { return &variableStepper{rules: r} },
}

func variableListing(s *setup.Settings, pose string) []Line {
	var code listing
	code.add(NoRole, "last = now()")
	code.addClock(s)
	code.add(StepRole, "    current = step(current, frame)")
	code.addDraw(pose)
	return code
}

// variableStepper takes one step as long as the frame.
type variableStepper struct {
	rules *rules
	left  float64 // seconds of the frame, until its step is taken
}

func (v *variableStepper) begin(frame *Times) { v.left = v.rules.clampAndScale(frame.Delta).Seconds() }

func (v *variableStepper) next() (dt float64, ok bool) {
	dt = v.left
	v.left = 0
	return dt, dt > 0
}

func (*variableStepper) end()            {}
func (v *variableStepper) phase() Phase  { return phaseWithoutAlpha(v.rules.dt(), v.left) }
func (v *variableStepper) held() float64 { return v.left }

// One step is quick however long it is, so this loop never has a backlog.
func (*variableStepper) leftOfFrame() float64 { return 0 }
func (*variableStepper) dropBacklog()         {}
