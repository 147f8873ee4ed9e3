package world

import "github.com/jakecoffman/cp/v2"

// Order is the order in which a step integrates.
type Order int

// The two orders of Euler's method.
const (
	PositionFirst Order = iota // Chipmunk's own
	VelocityFirst              // that of most textbooks
)

func (o Order) positionUpdate() cp.BodyPositionFunc {
	if o == VelocityFirst {
		return func(*cp.Body, float64) {} // World.Step moves the bodies afterward
	}
	return cp.BodyUpdatePosition
}

// SetOrder changes the order of integration for the steps to come.
func (w *World) SetOrder(order Order) {
	w.order = order
	for _, body := range w.engineBodies {
		body.SetPositionUpdateFunc(order.positionUpdate())
	}
}
