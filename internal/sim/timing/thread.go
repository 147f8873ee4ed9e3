package timing

import (
	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

var threadLoop = Description{
	HasAlpha:       true,
	Steady:         true,
	OwnThread:      true,
	Caption:        "on its own thread",
	Listing:        threadListing,
	Sentence:       threadSentence,
	StepsPerSecond: physicsRate,
	newStepper: func(r *rules, accumulator *loop.Accumulator) stepper {
		return &threadStepper{fixedStepper: fixedStepper{rules: r, accumulator: accumulator}}
	},
}

func threadListing(s *setup.Settings, pose string) []Line {
	period := periodName(s)
	if s.TimeScale != setup.Unscaled {
		period = "(" + period + " / timeScale)"
	}
	start := "due = now(); shared = state"
	step := "state = step(state, dt)"
	publish := "shared = state"
	fetch := "current = shared"
	if usesAlpha(s) {
		start = "due = now(); shared = state, state, due"
		step = "old, state = state, step(state, dt)"
		publish = "shared = old, state, now()"
		fetch = "previous, current, done = shared"
	}
	var code listing
	code.add(NoRole, start)
	code.add(NoRole, "while running:  # on the physics thread")
	code.add(NoRole, "    due += "+period)
	code.add(WaitRole, "    sleepUntil(due)")
	code.add(StepRole, "    "+step)
	code.add(PublishRole, "    with lock: "+publish)
	code.add(NoRole, "while running:  # meanwhile, on the main thread")
	code.add(FetchRole, "    with lock: "+fetch)
	if usesAlpha(s) {
		code.add(AlphaRole, "    alpha = min((now() - done) / "+period+", 1)")
	}
	code.addDraw(pose)
	return code
}

// threadStepper models the fixed loop on a thread of its own, where no guard
// applies. A step starts when it is due and the one before has finished, and a
// frame sees the finished ones. The accumulator serves as the thread's clock,
// so with no costs the steps and alpha are those of the main thread, bit for bit.
type threadStepper struct {
	fixedStepper
	frameSeconds float64

	// How many seconds after it was due a step finishes.
	lastLate, nextLate float64
	nextWaited         float64 // for the step before it
	nextStarted        bool    // and so nextLate is known
}

func (t *threadStepper) begin(frame *Times) {
	passed := t.rules.scale(frame.Length)
	t.frameSeconds = passed.Seconds()
	t.accumulator.Add(passed)
	t.rules.log.add(Call{Kind: CallAdd, Seconds: passed.Seconds(), Held: t.held()})
}

func (t *threadStepper) next() (dt float64, ok bool) {
	sinceDue := (t.accumulator.Held() - 1) * t.period()
	if sinceDue < 0 {
		return 0, false
	}
	if !t.nextStarted {
		t.startStep()
	}
	const tie = 1e-10 // a step that finishes with the frame counts as finished
	if sinceDue+tie < t.nextLate {
		return 0, false
	}
	t.rules.beganAgo = t.rules.unscale(sinceDue - t.nextWaited)
	t.lastLate = t.nextLate
	t.nextStarted = false
	dt = t.rules.settings.StepSeconds(t.accumulator.Rate())
	_, ok = t.accumulator.Step()
	return dt, ok
}

func (t *threadStepper) startStep() {
	t.nextWaited = max(t.lastLate-t.period(), 0)
	t.nextLate = t.nextWaited + t.rules.stepCost().Seconds()*t.rules.settings.TimeScale.Float()
	t.nextStarted = true
}

func (*threadStepper) end() {}

func (t *threadStepper) phase() Phase {
	phase := t.fixedStepper.phase()
	stepsSinceFinish := phase.Held - t.lastLate/phase.Period
	phase.Alpha = min(max(stepsSinceFinish, 0), 1)
	return phase
}

// leftOfFrame leaves out the time by which a slow thread is behind for good.
func (t *threadStepper) leftOfFrame() float64 { return min(t.held(), t.frameSeconds) }

func (t *threadStepper) dropBacklog() {
	t.fixedStepper.dropBacklog()
	t.lastLate = 0
	t.nextStarted = false
}

func threadSentence(now Situation) string {
	switch {
	case now.overloaded():
		return "Steps cost more than they simulate: the world falls behind, but frames go on."
	case now.DroppedLately:
		return droppedSentence
	}
	return now.framesSentence()
}
