package timing

import (
	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

var perFrameLoop = Description{
	Steady:         true,
	Caption:        "one fixed step a frame",
	Listing:        perFrameListing,
	Sentence:       always("One step in each frame: the frame rate sets the speed of the world."),
	StepsPerSecond: oneStepAFrame,
	newStepper:     func(r *rules, _ *loop.Accumulator) stepper { return &perFrameStepper{rules: r} },
}

func perFrameListing(_ *setup.Settings, pose string) []Line {
	var code listing
	code.add(NoRole, "while running:  # the clock is never read")
	code.add(StepRole, "    current = step(current, dt)")
	code.addDraw(pose)
	return code
}

// perFrameStepper takes one step a frame and never looks at the clock.
type perFrameStepper struct {
	rules   *rules
	stepped bool // in this frame
}

func (p *perFrameStepper) begin(*Times) { p.stepped = false }

func (p *perFrameStepper) next() (dt float64, ok bool) {
	if p.stepped {
		return 0, false
	}
	p.stepped = true
	return p.rules.dt(), true
}

func (*perFrameStepper) end()                 {}
func (p *perFrameStepper) phase() Phase       { return phaseWithoutAlpha(p.rules.dt(), 0) }
func (*perFrameStepper) held() float64        { return 0 }
func (*perFrameStepper) leftOfFrame() float64 { return 0 }
func (*perFrameStepper) dropBacklog()         {}
