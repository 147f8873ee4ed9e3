package lab

import "fixstep/loop"

// A stepper is one way to write a game loop. It is the second of a lane's three parts.
type stepper interface {
	// begin hands over the frame's time.
	begin(g *gameLoop, frame *Timing)
	// next returns the next step to take in this frame.
	next(g *gameLoop) (dt float64, ok bool)
	// end deals with the time that the frame's steps left over.
	end(g *gameLoop)
	// settle works out alpha and its companions in g.Progress.
	settle(g *gameLoop)
	// held returns the seconds that have passed but are not yet simulated.
	held(g *gameLoop) float64
	stepsPerSecond(s *Settings, frames float64) float64
	traits() LoopTraits
}

// LoopTraits is what the rest of the program may know of a stepper.
type LoopTraits struct {
	Loop      Loop
	HasAlpha  bool
	Steady    bool // every step has the same length
	OwnThread bool
	Caption   string
}

var steppers = [...]stepper{Fixed: fixedStepper{}, PerFrame: perFrameStepper{}, Variable: variableStepper{}, SemiFixed: semiFixedStepper{}}

func newStepper(kind Loop, ownThread bool) stepper {
	if kind == Fixed && ownThread {
		return threadStepper{}
	}
	return steppers[kind]
}

// fixedStepper is the textbook's accumulator.
type fixedStepper struct{}

func (fixedStepper) begin(g *gameLoop, frame *Timing) {
	admitted := g.admit(frame.Delta)
	g.accumulator.Add(admitted)
	g.note(CallAdd, admitted.Seconds())
}

func (fixedStepper) next(g *gameLoop) (float64, bool) {
	if g.Steps >= g.settings.MaxSteps {
		return 0, false
	}
	dt := g.settings.stepSeconds(g.accumulator.Rate())
	if _, ok := g.accumulator.Step(); !ok {
		return 0, false
	}
	g.pay()
	return dt, true
}

func (fixedStepper) end(g *gameLoop) {
	if !g.settings.KeepBacklog {
		g.dropScaled(float64(g.accumulator.DropBacklog()) * g.accumulator.Rate().Seconds())
	}
}

func (fixedStepper) settle(g *gameLoop) {
	rate := g.accumulator.Rate()
	g.Period, g.NextStep = rate.Seconds(), g.settings.stepSeconds(rate)
	g.Held, g.Alpha = g.accumulator.Held(), g.accumulator.Alpha()
}

func (fixedStepper) held(g *gameLoop) float64 {
	return g.accumulator.Held() * g.accumulator.Rate().Seconds()
}

func (fixedStepper) stepsPerSecond(s *Settings, _ float64) float64 {
	return s.Physics.PerSecond() * s.TimeScale.Float()
}

func (fixedStepper) traits() LoopTraits { return LoopTraits{Loop: Fixed, HasAlpha: true, Steady: true} }

// noAlpha is what the loops without an accumulator have in common.
type noAlpha struct{}

func (noAlpha) end(*gameLoop)            {}
func (noAlpha) held(g *gameLoop) float64 { return g.left }

func (noAlpha) settle(g *gameLoop) {
	g.NextStep = g.settings.stepSeconds(g.settings.Physics)
	g.Period, g.Held, g.Alpha = g.NextStep, g.left/g.NextStep, 0
}

func (noAlpha) stepsPerSecond(_ *Settings, frames float64) float64 { return frames }

// perFrameStepper takes one step a frame and never looks at the clock.
type perFrameStepper struct{ noAlpha }

func (perFrameStepper) begin(*gameLoop, *Timing) {}

func (perFrameStepper) next(g *gameLoop) (float64, bool) {
	if g.Steps > 0 {
		return 0, false
	}
	g.pay()
	return g.settings.stepSeconds(g.settings.Physics), true
}

func (perFrameStepper) traits() LoopTraits {
	return LoopTraits{Loop: PerFrame, Steady: true, Caption: "one fixed step a frame"}
}

// variableStepper takes one step as long as the frame.
type variableStepper struct{ noAlpha }

func (variableStepper) begin(g *gameLoop, frame *Timing) { g.left = g.admit(frame.Delta).Seconds() }

func (variableStepper) next(g *gameLoop) (float64, bool) {
	dt := g.left
	if g.left = 0; dt == 0 {
		return 0, false
	}
	g.pay()
	return dt, true
}

func (variableStepper) traits() LoopTraits {
	return LoopTraits{Loop: Variable, Caption: "one step, as long as the frame"}
}

// semiFixedStepper uses up the frame in steps of at most dt.
type semiFixedStepper struct{ noAlpha }

func (semiFixedStepper) begin(g *gameLoop, frame *Timing) {
	admitted := g.admit(frame.Delta).Seconds()
	g.left += admitted
	g.note(CallAdd, admitted)
}

func (semiFixedStepper) next(g *gameLoop) (float64, bool) {
	if g.left <= 0 || g.Steps >= g.settings.MaxSteps {
		return 0, false
	}
	dt := loop.Slice(g.left, g.settings.stepSeconds(g.settings.Physics))
	g.left -= dt
	g.pay()
	return dt, true
}

func (semiFixedStepper) end(g *gameLoop) {
	if !g.settings.KeepBacklog {
		left := g.left
		g.left = 0
		g.dropScaled(left)
	}
}

func (semiFixedStepper) stepsPerSecond(s *Settings, frames float64) float64 {
	return s.TimeScale.Float()/s.stepSeconds(s.Physics) + frames
}

func (semiFixedStepper) traits() LoopTraits {
	return LoopTraits{Loop: SemiFixed, Caption: "uses up the frame in short steps"}
}
