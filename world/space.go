package world

import (
	"cmp"
	"sync"

	"github.com/jakecoffman/cp/v2"
)

// bodyCounter guards a counter that cp increments, unlocked, for each new body.
var bodyCounter sync.Mutex

// build makes a fresh space in which every body has its state of the last step.
func (w *World) build() {
	w.discardSpace()
	bodyCounter.Lock()
	w.space = cp.NewSpace()
	w.pointer = cp.NewKinematicBody()
	bodyCounter.Unlock()

	w.space.SetGravity(cp.Vector(w.scene.Gravity))
	w.space.SetDamping(1 - w.scene.Drag)
	w.space.SetCollisionSlop(w.scene.Slop)
	w.space.Iterations = uint(cmp.Or(w.scene.Iterations, defaultIterations))
	for i := range w.scene.Walls {
		w.addWall(&w.scene.Walls[i])
	}
	w.grip = nil
	w.engineBodies = make([]*cp.Body, 0, len(w.bodies))
	for i := range w.bodies {
		w.addBody(&w.bodies[i])
	}
	// Joints take their lengths from the starting poses, so they come before the move.
	for i := range w.scene.Joints {
		w.addJoint(&w.scene.Joints[i])
	}
	for i, body := range w.engineBodies {
		place(body, w.motions[i].To)
	}
}

// buildIfNeeded puts off making a space, which takes over 100 kB, until it is used. Some worlds are only looked at.
func (w *World) buildIfNeeded() {
	if w.space == nil {
		w.build()
	}
}

// discardSpace empties the space, so that the next collection frees what it held.
//
// Dropping it is not enough. A space has a sync.Pool inside it, and the runtime
// keeps each pool, and so the whole space, through one more collection. The
// collector takes that garbage for live data, and waits longer each time.
func (w *World) discardSpace() {
	if w.space != nil {
		*w.space = cp.Space{}
	}
}

func (w *World) addWall(wall *Wall) {
	from, to := cp.Vector(wall.From), cp.Vector(wall.To)
	radius := wall.Thickness / 2
	ground := w.space.StaticBody
	var shape *cp.Shape
	switch {
	case wall.IsBox:
		corners := wall.Corners()
		shape = cp.NewPolyShape(ground, len(corners), engineVertices(corners[:]), cp.NewTransformIdentity(), 0)
	case from == to: // circles fall through a segment of no length
		shape = cp.NewCircle(ground, radius, from)
	default:
		shape = cp.NewSegment(ground, from, to, radius)
	}
	w.addShape(shape, wall.Elasticity, wall.Friction)
}

func engineVertices(corners []Vec) []cp.Vector {
	vertices := make([]cp.Vector, len(corners))
	for i, corner := range corners {
		vertices[i] = cp.Vector(corner)
	}
	return vertices
}

func momentOf(b *Body) float64 {
	if len(b.Vertices) > 0 {
		return cp.MomentForPoly(b.Mass, len(b.Vertices), engineVertices(b.Vertices), cp.Vector{}, 0)
	}
	return cp.MomentForCircle(b.Mass, 0, b.Radius, cp.Vector{})
}

func (w *World) addBody(b *Body) {
	vertices := engineVertices(b.Vertices)
	bodyCounter.Lock()
	body := w.space.AddBody(cp.NewBody(b.Mass, momentOf(b)))
	bodyCounter.Unlock()

	place(body, b.Start)
	body.SetPositionUpdateFunc(w.moveBefore)
	body.SetVelocityUpdateFunc(w.updateVelocity)
	if len(vertices) > 0 {
		polygon := cp.NewPolyShape(body, len(vertices), vertices, cp.NewTransformIdentity(), 0)
		w.addShape(polygon, b.Elasticity, b.Friction)
	} else {
		w.addShape(cp.NewCircle(body, b.Radius, cp.Vector{}), b.Elasticity, b.Friction)
	}
	w.engineBodies = append(w.engineBodies, body)
}

func (w *World) addShape(shape *cp.Shape, elasticity, friction float64) {
	shape.SetElasticity(elasticity)
	shape.SetFriction(friction)
	w.space.AddShape(shape)
}

func (w *World) addJoint(j *Joint) {
	a := w.engineBodies[j.A]
	b := w.space.StaticBody
	if j.B != Ground {
		b = w.engineBodies[j.B]
	}
	anchorA, anchorB := cp.Vector(j.AnchorA), cp.Vector(j.AnchorB)
	var joint *cp.Constraint
	switch j.Kind {
	case Pin:
		joint = cp.NewPinJoint(b, a, anchorB, anchorA)
	case Pivot:
		joint = cp.NewPivotJoint2(b, a, anchorB, anchorA)
	case Rope:
		joint = cp.NewSlideJoint(b, a, anchorB, anchorA, 0, j.Length)
	case Spring:
		joint = cp.NewDampedSpring(b, a, anchorB, anchorA, j.Length, j.Stiffness, j.Damping)
	case Motor:
		joint = cp.NewSimpleMotor(a, b, j.Rate)
	}
	// Hinged bodies overlap at the hinge. Every wall is part of Ground, and must stay solid.
	joint.SetCollideBodies(j.Kind != Pivot || j.B == Ground)
	w.space.AddConstraint(joint)
}

// place puts a body in a state at once, with no motion in between.
func place(body *cp.Body, state State) {
	cp.BodyUpdatePosition(body, 0) // forgets any push out of an overlap
	body.SetAngle(state.Angle)
	body.SetPosition(cp.Vector(state.Position))
	setVelocity(body, state)
}

func setVelocity(body *cp.Body, state State) {
	body.SetVelocityVector(cp.Vector(state.Velocity))
	body.SetAngularVelocity(state.Spin)
}

func stateOf(body *cp.Body) State {
	return State{
		Pose:     Pose{Position: Vec(body.Position()), Angle: body.Angle()},
		Velocity: Vec(body.Velocity()),
		Spin:     body.AngularVelocity(),
	}
}
