package timing

import (
	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

var programLoop = Description{
	HasAlpha:  true,
	IsProgram: true,
	Listing: func(*setup.Settings, string) []Line {
		return []Line{{Code: "# this lane runs your own file"}}
	},
	Sentence:       always("Your own program decides each step, and what is drawn."),
	StepsPerSecond: physicsRate,
	newStepper:     func(r *rules, _ *loop.Accumulator) stepper { return &programStepper{rules: r} },
}

// NewProgramLoop returns a loop that leaves its decisions to a student's program. It steps only when Asked.
func NewProgramLoop(s *setup.Settings) *GameLoop {
	g := &GameLoop{rules: rules{costs: Random(s.Seed, stepStream)}, byProgram: true}
	g.Configure(s)
	return g
}

// Ask has the next call of Next give a step of this length.
func (g *GameLoop) Ask(dt float64) { g.rules.asked = dt }

// programStepper keeps no time, since the program does that.
type programStepper struct{ rules *rules }

func (p *programStepper) next() (dt float64, ok bool) {
	dt = p.rules.asked
	p.rules.asked = 0
	return dt, dt > 0
}

func (*programStepper) begin(*Times)         {}
func (*programStepper) end()                 {}
func (p *programStepper) phase() Phase       { return phaseWithoutAlpha(p.rules.dt(), 0) }
func (*programStepper) held() float64        { return 0 }
func (*programStepper) leftOfFrame() float64 { return 0 }
func (*programStepper) dropBacklog()         {}
