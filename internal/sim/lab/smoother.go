package lab

import (
	"math"

	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/world"
)

// A smoother draws a body between steps.
type smoother struct {
	*Smoothing
	// lead returns how many steps the drawn instant is ahead of the last step.
	lead func(alpha float64) float64
	pose func(m *world.Motion, p *timing.Progress) world.Pose
}

// Smoothing is what the rest of the program may know of a smoother.
type Smoothing struct {
	Hue     int // its place in the screen's palette
	Caption string
	Code    string // what the loop debugger's listing draws
}

func level(float64) float64        { return 0 }
func behind(alpha float64) float64 { return alpha - 1 }
func ahead(alpha float64) float64  { return alpha }

var smoothers = [...]smoother{
	setup.NoSmoothing: {
		Smoothing: &Smoothing{Hue: 0, Caption: "draws the last step", Code: "current"},
		lead:      level,
		pose: func(m *world.Motion, _ *timing.Progress) world.Pose {
			return m.To.Pose
		},
	},
	setup.Interpolate: {
		Smoothing: &Smoothing{Hue: 1, Caption: "blends the last two steps", Code: "lerp(previous, current, alpha)"},
		lead:      behind,
		pose: func(m *world.Motion, p *timing.Progress) world.Pose {
			return m.Interpolate(p.Alpha)
		},
	},
	setup.Extrapolate: {
		Smoothing: &Smoothing{Hue: 2, Caption: "guesses the next step", Code: "current + velocity*alpha*dt"},
		lead:      ahead,
		pose: func(m *world.Motion, p *timing.Progress) world.Pose {
			return m.Extrapolate(p.Alpha * p.NextStep)
		},
	},
	setup.Extend: {
		Smoothing: &Smoothing{Hue: 3, Caption: "extends the last step", Code: "lerp(previous, current, 1+alpha)"},
		lead:      ahead,
		pose: func(m *world.Motion, p *timing.Progress) world.Pose {
			if p.LastStep == 0 { // there is no step to extend yet
				return m.To.Pose
			}
			return m.Interpolate(1 + p.Alpha*p.NextStep/p.LastStep)
		},
	},
	setup.Hermite: {
		Smoothing: &Smoothing{Hue: 4, Caption: "blends by a cubic", Code: "cubic(previous, current, alpha)"},
		lead:      behind,
		pose: func(m *world.Motion, p *timing.Progress) world.Pose {
			return m.Hermite(p.Alpha, p.LastStep)
		},
	},
}

// smootherFor picks a lane's smoother. A loop with no alpha can only draw the last pose.
func smootherFor(s *setup.Settings, hasAlpha bool) *smoother {
	if !hasAlpha {
		return &smoothers[setup.NoSmoothing]
	}
	return &smoothers[s.Smoothing]
}

// shown returns the simulated instant that is drawn.
func (s *smoother) shown(p *timing.Progress) float64 {
	lead := s.lead(p.Alpha)
	if lead < 0 {
		return p.Sim + lead*p.LastStep
	}
	return p.Sim + lead*p.NextStep
}

// lag returns the seconds by which the drawn instant trails the loop's own clock.
func (s *smoother) lag(p *timing.Progress) float64 { return (p.Held - s.lead(p.Alpha)) * p.Period }

// withFaults spoils a motion in the ways that the settings ask for, before it is smoothed.
func withFaults(m world.Motion, s *setup.Settings) world.Motion {
	if s.Smear {
		m.From.Position = m.From.Position.Sub(m.Jump)
	}
	if s.WrapAngles {
		m.From.Angle = withinTurn(m.From.Angle)
		m.To.Angle = withinTurn(m.To.Angle)
	}
	return m
}

func withinTurn(angle float64) float64 {
	return angle - 2*math.Pi*math.Floor(angle/(2*math.Pi))
}
