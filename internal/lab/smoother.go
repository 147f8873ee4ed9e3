package lab

import (
	"math"

	"fixstep/world"
)

// A smoother draws a body between steps. It is the last of a lane's three parts.
type smoother struct {
	SmoothingTraits
	// lead returns how many steps the drawn instant is ahead of the last step.
	lead func(alpha float64) float64
	pose func(m *world.Motion, p *Progress) world.Pose
}

// SmoothingTraits is what the rest of the program may know of a smoother.
type SmoothingTraits struct {
	Name    string
	Hue     int // its place in the screen's palette
	Caption string
	Code    string // the line that the loop debugger shows
}

func behind(alpha float64) float64 { return alpha - 1 }
func ahead(alpha float64) float64  { return alpha }

var smoothers = [...]smoother{
	NoSmoothing: {
		SmoothingTraits{"none", 0, "draws the last step", "x = current"},
		func(float64) float64 { return 0 },
		func(m *world.Motion, _ *Progress) world.Pose { return m.To.Pose },
	},
	Interpolate: {
		SmoothingTraits{"interpolate", 1, "blends the last two steps", "x = lerp(previous, current, alpha)"},
		behind,
		func(m *world.Motion, p *Progress) world.Pose { return m.Interpolate(p.Alpha) },
	},
	Extrapolate: {
		SmoothingTraits{"extrapolate", 2, "guesses the next step", "x = current + velocity*alpha*dt"},
		ahead,
		func(m *world.Motion, p *Progress) world.Pose { return m.Extrapolate(p.Alpha * p.NextStep) },
	},
	Extend: {
		SmoothingTraits{"extend", 3, "extends the last step", "x = lerp(previous, current, 1+alpha)"},
		ahead,
		func(m *world.Motion, p *Progress) world.Pose {
			if p.LastStep == 0 {
				return m.To.Pose
			}
			return m.Interpolate(1 + p.Alpha*p.NextStep/p.LastStep)
		},
	},
	Hermite: {
		SmoothingTraits{"hermite", 4, "blends by a cubic", "x = cubic(previous, current, alpha)"},
		behind,
		func(m *world.Motion, p *Progress) world.Pose { return m.Hermite(p.Alpha, p.LastStep) },
	},
}

// newSmoother picks a lane's smoother. A loop with no alpha draws the last pose.
func newSmoother(s *Settings) *smoother {
	if !steppers[s.Loop].traits().HasAlpha {
		return &smoothers[NoSmoothing]
	}
	return &smoothers[s.Smoothing]
}

// plainLabel names a lane that nothing sets apart.
func plainLabel(s *Settings) string {
	return [...]string{Fixed: smoothers[s.Smoothing].Name, PerFrame: "per-frame", Variable: "variable", SemiFixed: "semi-fixed"}[s.Loop]
}

// shown returns the simulated instant that is drawn.
func (s *smoother) shown(p *Progress) float64 {
	lead := s.lead(p.Alpha)
	if lead < 0 {
		return p.Sim + lead*p.LastStep
	}
	return p.Sim + lead*p.NextStep
}

// lag returns the seconds by which the drawn instant trails the loop's own clock.
func (s *smoother) lag(p *Progress) float64 { return (p.Held - s.lead(p.Alpha)) * p.Period }

// asSeen returns the motion that the smoother is given, with the faults that
// the settings ask for.
func asSeen(m world.Motion, s *Settings) world.Motion {
	if s.Smear {
		m.From.Position = m.From.Position.Sub(m.Jump)
	}
	if s.WrapAngles {
		m.From.Angle, m.To.Angle = withinTurn(m.From.Angle), withinTurn(m.To.Angle)
	}
	return m
}

func withinTurn(angle float64) float64 {
	return angle - 2*math.Pi*math.Floor(angle/(2*math.Pi))
}
