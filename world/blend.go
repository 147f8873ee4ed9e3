package world

// Motion is what the last step did to one body: all that drawing may know.
type Motion struct {
	// From and To are the states before and after. If the body jumped, From is
	// moved along with it, so that no blend crosses the jump.
	From, To State
	// Jump is how far From was moved. Subtract it to see where the body was.
	Jump Vec
	// Respawned reports that the jump took the body back to its start.
	Respawned bool
}

// Interpolate blends the last two poses. Past alpha 1 it carries on along the
// line through them.
func (m *Motion) Interpolate(alpha float64) Pose {
	moved := m.To.Position.Sub(m.From.Position)
	return Pose{
		Position: m.From.Position.Add(moved.Scale(alpha)),
		Angle:    m.From.Angle + (m.To.Angle-m.From.Angle)*alpha,
	}
}

// Extrapolate goes on from the last pose by its velocity, for so many seconds.
func (m *Motion) Extrapolate(seconds float64) Pose {
	return Pose{
		Position: m.To.Position.Add(m.To.Velocity.Scale(seconds)),
		Angle:    m.To.Angle + m.To.Spin*seconds,
	}
}

// Hermite blends the last two poses along a cubic that also matches their
// velocities. dt is the length of the step between them.
func (m *Motion) Hermite(alpha, dt float64) Pose {
	if m.From.Pose == m.To.Pose {
		return m.To.Pose // it has not moved yet, whatever its velocity says
	}
	smoothstep := alpha * alpha * (3 - 2*alpha)
	pose := m.Interpolate(smoothstep)
	// For how many seconds each of the two velocities counts.
	leaving := alpha * (1 - alpha) * (1 - alpha) * dt
	arriving := alpha * alpha * (alpha - 1) * dt
	pose.Position = pose.Position.Add(m.From.Velocity.Scale(leaving))
	pose.Position = pose.Position.Add(m.To.Velocity.Scale(arriving))
	pose.Angle += m.From.Spin*leaving + m.To.Spin*arriving
	return pose
}
