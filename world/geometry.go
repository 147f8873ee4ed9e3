package world

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v × k.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Length returns the distance from the origin.
func (v Vec) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Rotate returns v turned anticlockwise about the origin.
func (v Vec) Rotate(angle float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{v.X*cos - v.Y*sin, v.X*sin + v.Y*cos}
}

func (v Vec) cross(w Vec) float64 { return v.X*w.Y - v.Y*w.X }

// Rect is an upright rectangle.
type Rect struct{ Min, Max Vec }

// Size returns the width and height.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Centre returns the middle.
func (r Rect) Centre() Vec { return r.Min.Add(r.Max).Scale(0.5) }

// Pose is where a body is. Its angle counts on past a full turn.
type Pose struct {
	Position Vec
	Angle    float64
}

// Locate returns where a point in the body's own frame lies in the world.
func (p Pose) Locate(local Vec) Vec { return p.Position.Add(local.Rotate(p.Angle)) }

// State is a pose and how fast it is changing.
type State struct {
	Pose
	Velocity Vec
	Spin     float64
}
