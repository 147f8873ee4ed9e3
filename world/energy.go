package world

// Energy returns the joules in motion, spin, height and springs, as the last step left them.
// Height counts from the origin, so only a change means anything.
func (w *World) Energy() float64 {
	var energy float64
	for i := range w.motions {
		state := &w.motions[i].To
		mass := w.bodies[i].Mass
		energy += mass * state.Velocity.Dot(state.Velocity) / 2
		energy += momentOf(&w.bodies[i]) * state.Spin * state.Spin / 2
		energy -= mass * w.scene.Gravity.Dot(state.Position)
	}
	for i := range w.scene.Joints {
		if joint := &w.scene.Joints[i]; joint.Kind == Spring {
			stretch := w.lengthOf(joint) - joint.Length
			energy += joint.Stiffness * stretch * stretch / 2
		}
	}
	return energy
}

func (w *World) lengthOf(joint *Joint) float64 {
	a := w.motions[joint.A].To.Locate(joint.AnchorA)
	b := joint.AnchorB
	if joint.B != Ground {
		b = w.motions[joint.B].To.Locate(joint.AnchorB)
	}
	return a.Sub(b).Length()
}
