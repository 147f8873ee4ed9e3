package timing

import (
	"fixstep/internal/sim/setup"
	"fixstep/loop"
)

var semiFixedLoop = Description{
	Caption:  "uses up the frame in short steps",
	Listing:  semiFixedListing,
	Sentence: always("Each frame is used up by full steps and a short one: no lag, but no replay."),
	StepsPerSecond: func(s *setup.Settings, framesPerSecond float64) float64 {
		fullSteps := s.TimeScale.Float() / s.StepSeconds(s.Physics)
		return fullSteps + framesPerSecond
	},
	newStepper: func(r *rules, _ *loop.Accumulator) stepper { return &semiFixedStepper{rules: r} },
}

func semiFixedListing(s *setup.Settings, pose string) []Line {
	start := "last = now()"
	refill := Line{RefillRole, "    left = frame"}
	if capsSteps(s) && s.KeepBacklog {
		start = "last = now(); left = 0"
		refill = Line{AddRole, "    left += frame"}
	}
	var code listing
	code.add(NoRole, start)
	code.addClock(s)
	code.add(refill.Role, refill.Code)
	code.addSteps(s, "left > 0", listing{
		{SliceRole, "        slice = min(left, dt)"},
		{StepRole, "        current = step(current, slice)"},
		{DrainRole, "        left -= slice"},
	})
	code.addDraw(pose)
	return code
}

// semiFixedStepper uses up the frame in steps of at most dt.
type semiFixedStepper struct {
	rules *rules
	left  float64 // seconds that are not yet simulated
	steps int64   // in this frame
}

func (s *semiFixedStepper) begin(frame *Times) {
	s.steps = 0
	passed := s.rules.clampAndScale(frame.Delta).Seconds()
	s.left += passed
	s.rules.log.add(Call{Kind: CallAdd, Seconds: passed, Held: s.left})
}

func (s *semiFixedStepper) next() (dt float64, ok bool) {
	if s.left <= 0 || s.rules.stepsLeft(s.steps) <= 0 {
		return 0, false
	}
	dt = loop.Slice(s.left, s.rules.dt())
	s.left -= dt
	s.steps++
	return dt, true
}

func (s *semiFixedStepper) end() {
	if s.left <= 0 {
		return
	}
	s.rules.log.add(Call{Kind: CallLimit})
	if !s.rules.settings.KeepBacklog {
		s.dropBacklog()
	}
}

func (s *semiFixedStepper) phase() Phase  { return phaseWithoutAlpha(s.rules.dt(), s.left) }
func (s *semiFixedStepper) held() float64 { return s.left }

func (s *semiFixedStepper) leftOfFrame() float64 {
	return min(s.left, float64(s.rules.stepsLeft(s.steps))*s.rules.dt())
}

func (s *semiFixedStepper) dropBacklog() {
	s.rules.countDropped(s.left)
	s.left = 0
}
