package world

import "github.com/jakecoffman/cp/v2"

// Order is the order in which a step integrates.
type Order int

// The orders. All but Explicit keep a spring's energy within bounds.
const (
	PositionFirst Order = iota // Chipmunk's own
	VelocityFirst              // that of most textbooks
	Explicit                   // both from the old state
	Leapfrog                   // half the move, the velocity, and the other half
)

// SetOrder changes the order of integration for the steps to come.
func (w *World) SetOrder(order Order) { w.order = order }

// The engine calls moveBefore, then changes the velocities, and then Step calls moveAfter.

func (w *World) moveBefore(body *cp.Body, dt float64) {
	switch w.order {
	case PositionFirst:
		cp.BodyUpdatePosition(body, dt)
	case Leapfrog:
		cp.BodyUpdatePosition(body, dt/2)
	case Explicit:
		body.UserData = stateOf(body)
	}
}

func (w *World) moveAfter(body *cp.Body, dt float64) {
	switch w.order {
	case VelocityFirst:
		cp.BodyUpdatePosition(body, dt)
	case Leapfrog:
		cp.BodyUpdatePosition(body, dt/2)
	case Explicit:
		old, _ := body.UserData.(State)
		moveAtVelocityOf(old, body, dt)
	}
}

// moveAtVelocityOf moves a body as fast as it once went, and leaves it its own velocity.
func moveAtVelocityOf(old State, body *cp.Body, dt float64) {
	own := stateOf(body)
	setVelocity(body, old)
	cp.BodyUpdatePosition(body, dt) // this also pushes it out of any overlap
	setVelocity(body, own)
}
