package timing

import (
	"math"

	"fixstep/internal/sim/setup"
)

// Line is a line of a loop's code, as the debugger shows it. A listing is Python, and runs as it stands.
type Line struct {
	Role Role
	Code string
}

// Role says what a line does, and so which logged values belong beside it.
type Role int

// The roles, in the order of a frame.
const (
	NoRole Role = iota
	ReadRole
	FrameRole
	LastRole
	ScaleRole
	AddRole
	RefillRole
	TestRole
	WaitRole
	SaveRole
	SliceRole
	StepRole
	DrainRole
	CountRole
	PublishRole
	DropRole
	FetchRole
	AlphaRole
	DrawRole
)

// listing is a loop's code being put together. It has only the lines that the settings call for.
type listing []Line

func (l *listing) add(role Role, code string) { *l = append(*l, Line{Role: role, Code: code}) }

// addClock opens the outer loop, and works out the frame's length.
func (l *listing) addClock(s *setup.Settings) {
	l.add(NoRole, "while running:")
	l.add(ReadRole, "    time = now()")
	if s.LongestFrame() == setup.Forever {
		l.add(FrameRole, "    frame = time - last")
	} else {
		l.add(FrameRole, "    frame = min(time - last, maxFrame)")
	}
	l.add(LastRole, "    last = time")
	if s.TimeScale != setup.Unscaled {
		l.add(ScaleRole, "    frame *= timeScale")
	}
}

// addSteps writes the inner loop, with a count of its steps if they are capped.
func (l *listing) addSteps(s *setup.Settings, condition string, body listing) {
	if !capsSteps(s) {
		l.add(TestRole, "    while "+condition+":")
		*l = append(*l, body...)
		return
	}
	l.add(NoRole, "    steps = 0")
	l.add(TestRole, "    while "+condition+" and steps < maxSteps:")
	*l = append(*l, body...)
	l.add(CountRole, "        steps += 1")
}

func (l *listing) addDraw(pose string) { l.add(DrawRole, "    draw("+pose+")") }

func capsSteps(s *setup.Settings) bool { return s.MaxSteps < math.MaxInt64 }

// usesAlpha is false for a lane that draws the last step. Its listing leaves out all that serves blending.
func usesAlpha(s *setup.Settings) bool { return s.Smoothing != setup.NoSmoothing }

// periodName is what a listing calls the clock time between two steps. That is dt, unless dt has been set apart.
func periodName(s *setup.Settings) string {
	if s.DT > 0 {
		return "period"
	}
	return "dt"
}
