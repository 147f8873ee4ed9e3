package lab

// threadStepper models the fixed loop on a thread of its own. A step starts
// when it is due and the one before has finished; a frame sees the finished
// ones. The accumulator serves as the thread's clock, so with no costs the
// steps and alpha are those of the main thread, bit for bit.
type threadStepper struct{ fixedStepper }

// threadState says, in seconds, how long after they were due steps finish.
type threadState struct {
	lastLate, nextLate float64
	started            bool // the next step's cost has been drawn
}

func (threadStepper) begin(g *gameLoop, frame *Timing) {
	length := g.scale(frame.Length)
	g.accumulator.Add(length)
	g.note(CallAdd, length.Seconds())
}

func (threadStepper) next(g *gameLoop) (float64, bool) {
	rate, thread := g.accumulator.Rate(), &g.thread
	sinceDue := (g.accumulator.Held() - 1) * rate.Seconds()
	if sinceDue < 0 {
		return 0, false
	}
	if !thread.started {
		waited := max(thread.lastLate-rate.Seconds(), 0)
		thread.nextLate = waited + g.cost.draw(g.random).Seconds()*g.settings.TimeScale.Float()
		thread.started = true
	}
	const tie = 1e-10 // a step that finishes with the frame counts as finished
	if sinceDue+tie < thread.nextLate {
		return 0, false
	}
	thread.lastLate, thread.started = thread.nextLate, false
	_, ok := g.accumulator.Step()
	return g.settings.stepSeconds(rate), ok
}

func (threadStepper) end(*gameLoop) {}

func (t threadStepper) settle(g *gameLoop) {
	t.fixedStepper.settle(g)
	g.Alpha = min(max(g.Held-g.thread.lastLate/g.Period, 0), 1)
}

func (threadStepper) traits() LoopTraits {
	return LoopTraits{Loop: Fixed, HasAlpha: true, Steady: true, OwnThread: true, Caption: "on its own thread"}
}
