// Package world is the physics: a scene, the Chipmunk space that steps it, and
// the ways to draw a body between two steps.
//
// Units are metres, kilograms, seconds and radians, and y points up.
package world

import (
	"cmp"
	"math"
	"slices"
)

// Scene describes a world at its start. It needs one body, and all else may be left out.
type Scene struct {
	Gravity    Vec
	Drag       float64 // share of its velocity that a body loses each second
	Slop       float64 // overlap that the solver leaves alone
	Iterations int     // solver passes in each step; 10 if left out
	View       Rect    // the part of the world that is shown; only Wrap needs it
	Wrap       bool    // a body that leaves one side of View enters at the other
	Walls      []Wall
	Bodies     []Body
	Joints     []Joint
}

const defaultIterations = 10

// clone returns a scene that shares no memory with s, and whose bodies have their defaults.
func (s *Scene) clone() Scene {
	scene := *s
	scene.Walls = slices.Clone(s.Walls)
	scene.Joints = slices.Clone(s.Joints)
	scene.Bodies = make([]Body, len(s.Bodies))
	for i := range s.Bodies {
		scene.Bodies[i] = s.Bodies[i].clone()
	}
	return scene
}

// Body is a circle, or a convex polygon if it has vertices. All but its shape may be left out.
type Body struct {
	Radius               float64
	Vertices             []Vec   // about the centre of gravity
	Mass                 float64 // 1 if left out
	Start                State
	Elasticity, Friction float64
	Respawn              float64 // seconds until it returns to its start; 0 is never
	Scatter              Vec     // each start is moved by up to this much either way
}

func (b *Body) mass() float64 { return cmp.Or(b.Mass, 1) }

// clone returns a body that shares no memory with b, and has its defaults.
func (b *Body) clone() Body {
	body := *b
	body.Vertices = slices.Clone(b.Vertices)
	body.Mass = b.mass()
	return body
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
//
// A B that is left out looks the same as body 0, so B: 0 is refused without ToBodyZero.
type Joint struct {
	Kind               JointKind
	A, B               int  // indexes into Scene.Bodies
	ToBodyZero         bool // B is 0 on purpose
	AnchorA, AnchorB   Vec  // in each body's own frame; in the world's for Ground
	Length             float64
	Stiffness, Damping float64
	Rate               float64
}
