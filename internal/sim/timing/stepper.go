package timing

import (
	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

// A stepper is one way to write a game loop. Its seconds have been through time-scale.
type stepper interface {
	// begin takes the frame's time.
	begin(frame *Times)
	// next returns the next step to take in this frame.
	next() (dt float64, ok bool)
	// end deals with the time that the frame's steps left over.
	end()
	phase() Phase

	// held returns the seconds that have passed but are not yet simulated.
	held() float64
	// leftOfFrame returns the most of those that this frame may still simulate.
	leftOfFrame() float64
	// dropBacklog gives up the steps that are still due.
	dropBacklog()
}

// Description is all that the rest of the program may know of a stepper.
type Description struct {
	HasAlpha  bool
	Steady    bool // every step has the same length
	OwnThread bool
	IsProgram bool // a student's own

	Caption  string // a few words for the lane's title; none for the usual loop
	Sentence func(Situation) string
	// Listing returns its code, for the debugger. pose is the expression that it draws.
	Listing func(s *setup.Settings, pose string) []Line
	// StepsPerSecond returns the most steps that it takes at a frame rate.
	StepsPerSecond func(s *setup.Settings, framesPerSecond float64) float64

	newStepper func(*rules, *loop.Accumulator) stepper
}

// Situation is what a loop's sentence may speak of.
type Situation struct {
	Settings *setup.Settings
	Phase
	Source            SourceKind
	DroppedLately     bool
	WorstFrameSeconds float64
}

var descriptions = map[setup.Loop]*Description{
	setup.Fixed:     &fixedLoop,
	setup.PerFrame:  &perFrameLoop,
	setup.Variable:  &variableLoop,
	setup.SemiFixed: &semiFixedLoop,
}

// Describe returns the loop that the settings ask for.
func Describe(s *setup.Settings) *Description {
	if s.Loop == setup.Fixed && s.OwnThread {
		return &threadLoop
	}
	return descriptions[s.Loop]
}

// always is the sentence of a loop that has just one.
func always(sentence string) func(Situation) string {
	return func(Situation) string { return sentence }
}

func oneStepAFrame(_ *setup.Settings, framesPerSecond float64) float64 { return framesPerSecond }

// phaseWithoutAlpha is the phase of a loop that has no accumulator.
func phaseWithoutAlpha(dt, held float64) Phase {
	return Phase{NextStep: dt, Period: dt, Held: held / dt}
}
