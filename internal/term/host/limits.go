package host

import (
	"fmt"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
)

// Limits bounds what a student's run may ask of the server. A nil one allows anything.
type Limits struct {
	BodySteps, Frames float64 // the most in one second
	Particles         int64
}

// Check refuses a set-up that asks for too much.
func (l *Limits) Check(plan *setup.Setup) error { return l.CheckWithDropped(plan, 0) }

// CheckWithDropped is Check for a run to which the user has added bodies.
func (l *Limits) CheckWithDropped(plan *setup.Setup, dropped int) error {
	if l == nil {
		return nil
	}
	estimate := lab.EstimateWork(plan, dropped)
	work := estimate.PerSecond
	switch {
	case estimate.Particles > l.Particles:
		return fmt.Errorf("that needs %d particles; this class allows %d", estimate.Particles, l.Particles)
	case work.BodySteps > l.BodySteps:
		return fmt.Errorf("that needs %.0f body-steps a second; this class allows %.0f", work.BodySteps, l.BodySteps)
	case work.Frames > l.Frames:
		return fmt.Errorf("that needs %.0f frames a second over all lanes; this class allows %.0f",
			work.Frames, l.Frames)
	}
	return nil
}
