package world

import (
	"errors"
	"math"

	"github.com/jakecoffman/cp/v2"
)

// Kick adds to a body's velocity and spin. It moves on the next step.
// body is an index into Bodies, here and in Hold; any other number panics.
func (w *World) Kick(body int, velocity Vec, spin float64) {
	w.buildIfNeeded()
	b := w.engineBodies[body]
	b.SetVelocityVector(b.Velocity().Add(cp.Vector(velocity)))
	b.SetAngularVelocity(b.AngularVelocity() + spin)
}

// Add puts a copy of a body in the world, after all the others.
func (w *World) Add(body Body) error {
	if errors.Is(w.stopped, errClosed) {
		return errClosed
	}
	check := checker{part: InBody, index: len(w.bodies)}
	if err := check.within("count", float64(len(w.bodies)+1), 1, MaxBodies); err != nil {
		return err
	}
	if err := check.body(&body); err != nil {
		return err
	}
	body = body.clone()
	w.buildIfNeeded()
	w.bodies = append(w.bodies, body)
	w.motions = append(w.motions, Motion{From: body.Start, To: body.Start})
	w.lives = append(w.lives, life{})
	w.addBody(&body)
	return nil
}

// Hold pulls a body toward a point until Release. Call it again to move the point.
func (w *World) Hold(body int, at Vec) {
	w.buildIfNeeded()
	w.pointer.SetPosition(cp.Vector(at))
	if w.grip != nil && w.held == body {
		return
	}
	w.Release()
	w.held = body
	w.grip = cp.NewPivotJoint2(w.pointer, w.engineBodies[body], cp.Vector{}, cp.Vector{})
	w.grip.SetMaxForce(100 * w.bodies[body].Mass) // unlimited, it would pull through the floor
	w.grip.SetErrorBias(math.Pow(0.85, 60))       // closes 15% of the gap in each sixtieth of a second
	w.space.AddConstraint(w.grip)
}

// Release lets go of the held body, which keeps its velocity.
func (w *World) Release() {
	if w.grip != nil {
		w.space.RemoveConstraint(w.grip)
		w.grip = nil
	}
}
