// Package world is the physics: a scene, the Chipmunk space that steps it, and
// the ways to draw a body between two steps.
//
// Units are metres, kilograms, seconds and radians, and y points up.
package world

import "math"

// Scene describes a world at its start.
type Scene struct {
	Gravity    Vec
	Drag       float64 // share of its velocity that a body loses each second
	Slop       float64 // overlap that the solver leaves alone
	Iterations int     // solver passes in each step
	View       Rect    // the part of the world that is shown
	Wrap       bool    // a body that leaves one side of View enters at the other
	Walls      []Wall
	Bodies     []Body
	Joints     []Joint
}

// Wall is a fixed line with round ends. With both ends in one place it is a peg.
type Wall struct {
	From, To             Vec
	Thickness            float64
	Elasticity, Friction float64
}

// Distance returns how far a point is from the wall's surface; inside, it is negative.
func (w *Wall) Distance(point Vec) float64 {
	along := w.To.Sub(w.From)
	offset := point.Sub(w.From)
	if along != (Vec{}) {
		share := offset.Dot(along) / along.Dot(along) // 0 beside From, and 1 beside To
		nearest := along.Scale(min(max(share, 0), 1))
		offset = offset.Sub(nearest)
	}
	return offset.Length() - w.Thickness/2
}

// Body is a circle, or a convex polygon if it has vertices.
type Body struct {
	Radius               float64
	Vertices             []Vec // about the centre of gravity
	Mass                 float64
	Start                State
	Elasticity, Friction float64
	Respawn              float64 // seconds until it returns to its start; 0 is never
	Scatter              Vec     // each start is moved by up to this much either way
}

// Reach returns the distance from the body's centre to its farthest point.
func (b *Body) Reach() float64 {
	reach := b.Radius
	for _, vertex := range b.Vertices {
		reach = math.Max(reach, vertex.Length())
	}
	return reach
}

// JointKind says how a joint holds its two ends.
type JointKind int

// The kinds of joint.
const (
	Pin    JointKind = iota // a rod that keeps its starting length
	Pivot                   // a hinge: both ends stay in one place
	Rope                    // at most Length apart
	Spring                  // pulls toward Length
	Motor                   // turns A at Rate against B
)

// Ground stands in a joint for the fixed background.
const Ground = -1

// Joint ties body A to body B or to Ground.
type Joint struct {
	Kind               JointKind
	A, B               int // indexes into Scene.Bodies
	AnchorA, AnchorB   Vec // in each body's own frame; in the world's for Ground
	Length             float64
	Stiffness, Damping float64
	Rate               float64
}
