package timing

import (
	"math/rand/v2"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

// GameLoop turns frames into steps. A frame goes like this:
//
//	g.Begin(times)
//	for dt, ok := g.Next(); ok; dt, ok = g.Next() {
//		step(dt)
//		g.RecordStep(dt)
//	}
//	g.End()
//
// Since the caller has the loop, it can stop between any two steps to look at the keyboard.
type GameLoop struct {
	Progress
	Work time.Duration // the modelled cost of this frame's steps

	byProgram   bool
	description *Description
	stepper     stepper
	rules       rules
	// accumulator outlasts a change of stepper, so that alpha keeps its rhythm
	// when physics moves to a thread of its own.
	accumulator *loop.Accumulator
	roundedAway float64 // what adding to Sim has lost
}

// Progress is how far a loop has come.
type Progress struct {
	Steps    int64   // in this frame
	Tick     int64   // in all
	Sim      float64 // simulated seconds
	LastStep float64 // simulated seconds in the last step
	Dropped  float64 // clock seconds that were discarded, in all
	Phase
}

// Phase is where the clock stands between two steps.
type Phase struct {
	NextStep float64 // simulated seconds in the step under way
	Period   float64 // clock seconds in the step under way
	Held     float64 // steps' worth of time that is not yet simulated
	Alpha    float64
}

// NewGameLoop returns the loop that steps a world.
func NewGameLoop(s *setup.Settings) *GameLoop { return newGameLoop(s, Random(s.Seed, stepStream)) }

// NewParticleLoop returns the loop that steps a fountain. Give it ParticleSettings.
func NewParticleLoop(s *setup.Settings) *GameLoop {
	return newGameLoop(s, Random(s.Seed, particleStepStream))
}

// ParticleSettings returns the settings as the fountain's loop sees them.
func ParticleSettings(s *setup.Settings) *setup.Settings {
	own := *s
	own.StepCost = s.ParticleCost
	own.OwnThread = s.ParticleOwnThread
	if own.OwnThread {
		own.Loop = setup.Fixed // a thread has no frames to follow
	}
	return &own
}

func newGameLoop(s *setup.Settings, costs *rand.Rand) *GameLoop {
	g := &GameLoop{rules: rules{costs: costs}}
	g.Configure(s)
	return g
}

// Reseed starts the random costs of a world's steps afresh.
func (g *GameLoop) Reseed(seed int64) { g.rules.costs = Random(seed, stepStream) }

// Configure takes new settings, between two frames.
func (g *GameLoop) Configure(s *setup.Settings) {
	g.rules.settings = s
	notStarted := g.accumulator == nil || g.Tick == 0 && g.accumulator.Held() == 0
	if notStarted { // so there is no step to finish at the old rate
		g.accumulator = loop.NewAccumulator(s.Physics)
		g.rules.startScaling()
	}
	g.accumulator.SetRate(s.Physics)

	description := Describe(s)
	if g.byProgram {
		description = &programLoop
	}
	if description != g.description {
		g.rules.log.clear() // it is the log of another listing
	}
	if description != g.description || notStarted {
		g.description = description
		g.stepper = description.newStepper(&g.rules, g.accumulator)
	}
	g.Phase = g.stepper.phase()
}

// Description says which loop this is at present.
func (g *GameLoop) Description() *Description { return g.description }

// Begin starts a frame.
func (g *GameLoop) Begin(frame *Times) {
	g.Steps = 0
	g.Work = 0
	g.rules.beganAgo = 0
	g.rules.log.clear()
	g.rules.log.add(Call{Kind: CallRead, Seconds: frame.Delta.Seconds(), Held: g.stepper.held()})
	g.stepper.begin(frame)
}

// Next returns the length of the next step that this frame takes, if there is one.
func (g *GameLoop) Next() (dt float64, ok bool) {
	dt, ok = g.stepper.next()
	if ok && !g.description.OwnThread {
		g.Work += g.rules.stepCost()
	}
	return dt, ok
}

// StepBeganAgo returns how long before this frame the step that Next just gave began. It is 0 on the main thread.
func (g *GameLoop) StepBeganAgo() time.Duration {
	return time.Duration(g.rules.beganAgo * float64(time.Second))
}

// RecordStep counts a step that has been taken.
func (g *GameLoop) RecordStep(dt float64) {
	g.Steps++
	g.Tick++
	g.LastStep = dt

	// This is Kahan's sum, which stays right to the nanosecond for a year.
	corrected := dt - g.roundedAway
	sum := g.Sim + corrected
	g.roundedAway = (sum - g.Sim) - corrected
	g.Sim = sum

	if g.rules.log.on {
		g.rules.log.addStep(Call{Kind: CallStep, Seconds: dt, Held: g.stepper.held()})
	}
}

// End finishes a frame.
func (g *GameLoop) End() {
	g.stepper.end()
	g.Dropped = g.rules.dropped
	g.Phase = g.stepper.phase()
}

// Behind returns the clock seconds that have passed but are not yet simulated.
func (g *GameLoop) Behind() float64 { return g.rules.unscale(g.stepper.held()) }

// LeftOfFrame returns the most clock seconds that this frame's remaining steps can cover.
func (g *GameLoop) LeftOfFrame() float64 { return g.rules.unscale(g.stepper.leftOfFrame()) }

// DropBacklog gives up the steps that are still due, and counts their time as dropped.
func (g *GameLoop) DropBacklog() { g.stepper.dropBacklog() }

// Log returns the record of what the loop did in its latest frame.
func (g *GameLoop) Log() *Log { return &g.rules.log }
