package world

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
)

// MaxBodies is the most bodies that a world may hold.
const MaxBodies = 5000

const (
	maxVertices = 16     // the engine's collision search gives up on rounder polygons
	maxParts    = 10000  // walls, and joints
	maxOverlaps = 50_000 // pairs of bodies that start on top of each other

	farthest = 1e6  // bounds places, speeds and times
	smallest = 1e-3 // bounds sizes from below
	largest  = 1e4  // bounds sizes and spins
)

// Part says which list of a scene a mistake is in.
type Part string

// The parts of a scene.
const (
	WholeScene Part = "scene"
	InWall     Part = "wall"
	InBody     Part = "body"
	InJoint    Part = "joint"
)

// SceneError is a value that the engine would crash on or turn into nonsense.
type SceneError struct {
	Part    Part
	Index   int // in its list, from 0
	Field   string
	Problem string
}

func (e *SceneError) Error() string {
	if e.Part == WholeScene {
		return fmt.Sprintf("%s: %s %s", e.Part, e.Field, e.Problem)
	}
	return fmt.Sprintf("%s %d: %s %s", e.Part, e.Index, e.Field, e.Problem)
}

// Validate returns the scene's first mistake as a *SceneError, or nil.
// The engine itself checks nothing.
func (s *Scene) Validate() error {
	whole := checker{part: WholeScene}
	err := cmp.Or(
		whole.within("body count", float64(len(s.Bodies)), 1, MaxBodies),
		whole.within("wall count", float64(len(s.Walls)), 0, maxParts),
		whole.within("joint count", float64(len(s.Joints)), 0, maxParts),
		whole.point("gravity", s.Gravity),
		whole.within("drag", s.Drag, 0, 0.999),
		whole.within("slop", s.Slop, 0, largest),
		whole.within("iterations", float64(cmp.Or(s.Iterations, defaultIterations)), 1, 100),
	)
	for i := 0; err == nil && i < len(s.Walls); i++ {
		err = checker{part: InWall, index: i}.wall(&s.Walls[i])
	}
	for i := 0; err == nil && i < len(s.Bodies); i++ {
		err = checker{part: InBody, index: i}.body(&s.Bodies[i])
	}
	for i := 0; err == nil && i < len(s.Joints); i++ {
		err = checker{part: InJoint, index: i}.joint(&s.Joints[i], len(s.Bodies))
	}
	if err != nil {
		return err
	}
	return cmp.Or(whole.view(s.View, s.Wrap), checkCrowding(s.Bodies))
}

// checkCrowding refuses a heap of bodies in one place. Each pair would be a
// contact, and the first step would take minutes and gigabytes.
func checkCrowding(bodies []Body) error {
	overlaps := 0
	for i := range bodies {
		centre := bodies[i].Start.Position
		reach := bodies[i].Reach()
		for j := range i {
			gap := bodies[j].Start.Position.Sub(centre)
			if gap.Dot(gap) < reach*reach {
				overlaps++
			}
		}
		if overlaps > maxOverlaps {
			check := checker{part: InBody, index: i}
			return check.refuse("position", "puts too many bodies on top of each other; space them out")
		}
	}
	return nil
}

// checker checks one wall, body or joint, and names it in each mistake.
type checker struct {
	part  Part
	index int
}

func (c checker) refuse(field, problem string) error {
	return &SceneError{Part: c.part, Index: c.index, Field: field, Problem: problem}
}

func (c checker) require(holds bool, field, problem string) error {
	if holds {
		return nil
	}
	return c.refuse(field, problem)
}

func (c checker) within(field string, value, low, high float64) error {
	if value >= low && value <= high { // false for NaN too
		return nil
	}
	plain := func(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
	return c.refuse(field, fmt.Sprintf("is %g; allowed: %s to %s", value, plain(low), plain(high)))
}

func (c checker) point(field string, v Vec) error {
	return cmp.Or(
		c.within(field, v.X, -farthest, farthest),
		c.within(field, v.Y, -farthest, farthest),
	)
}

func (c checker) surface(elasticity, friction float64) error {
	return cmp.Or(
		c.within("elasticity", elasticity, 0, 2),
		c.within("friction", friction, 0, 100),
	)
}

func (c checker) view(view Rect, wraps bool) error {
	if view == (Rect{}) && !wraps {
		return nil
	}
	size := view.Size()
	outermost := max(-view.Min.X, -view.Min.Y, view.Max.X, view.Max.Y)
	return cmp.Or(
		c.within("view", outermost, -2*farthest, 2*farthest),
		c.require(size.X >= smallest && size.Y >= smallest, "view",
			"is empty; allowed: [left, bottom, right, top] with left < right and bottom < top"),
	)
}

func (c checker) wall(w *Wall) error {
	if w.IsBox {
		return c.boxWall(w)
	}
	length := w.Length()
	isPeg := length == 0 && w.Thickness >= smallest
	return cmp.Or(
		c.point("from", w.From),
		c.point("to", w.To),
		c.within("thickness", w.Thickness, 0, largest),
		c.require(length >= smallest || isPeg, "to",
			"is the same point as from; a wall needs a length of at least 0.001"),
		c.surface(w.Elasticity, w.Friction),
	)
}

func (c checker) boxWall(w *Wall) error {
	const rounding = 1e-9 // its length is worked out from its ends
	return cmp.Or(
		c.point("position", w.Centre()),
		c.within("size", w.Thickness, smallest, largest),
		c.within("size", w.Length(), smallest-rounding, largest+rounding),
		c.surface(w.Elasticity, w.Friction),
	)
}

func (c checker) body(b *Body) error {
	shape := c.within("radius", b.Radius, smallest, largest)
	if b.Vertices != nil {
		shape = c.polygon(b.Vertices)
	}
	return cmp.Or(
		shape,
		c.within("mass", b.mass(), 1e-6, 1e9),
		c.point("position", b.Start.Position),
		c.point("velocity", b.Start.Velocity),
		c.within("angle", b.Start.Angle, -farthest, farthest),
		c.within("spin", b.Start.Spin, -largest, largest),
		c.surface(b.Elasticity, b.Friction),
		c.within("respawn", b.Respawn, 0, farthest),
		c.point("scatter", b.Scatter),
	)
}

func (c checker) polygon(vertices []Vec) error {
	if len(vertices) < 3 || len(vertices) > maxVertices {
		return c.refuse("vertices", fmt.Sprintf("has %d points; allowed: 3 to %d", len(vertices), maxVertices))
	}
	var area float64
	var left, right float64 // how far any corner lies to each side of any edge
	for i, corner := range vertices {
		outermost := max(math.Abs(corner.X), math.Abs(corner.Y))
		if err := c.within("vertices", outermost, 0, largest); err != nil {
			return err
		}
		next := vertices[(i+1)%len(vertices)]
		edge := next.Sub(corner)
		if edge == (Vec{}) {
			return c.refuse("vertices", "has the same point twice in a row")
		}
		area += corner.cross(edge) / 2
		for _, other := range vertices {
			side := edge.cross(other.Sub(corner))
			left = max(left, side)
			right = max(right, -side)
		}
	}
	convex := min(left, right) <= 1e-9*max(left, right) // all on one side, but for rounding
	return cmp.Or(
		c.require(convex, "vertices", "is not convex; list the corners in order, with no dents"),
		c.require(math.Abs(area) >= smallest*smallest/2, "vertices", "lie on one line; a polygon needs an area"),
	)
}

func (c checker) joint(j *Joint, bodies int) error {
	return cmp.Or(
		c.require(j.Kind >= Pin && j.Kind <= Motor, "type", "is unknown"),
		c.require(j.A >= 0 && j.A < bodies, "a", "must name a body; only b can be the ground"),
		c.require(j.B != 0 || j.ToBodyZero, "b", "is left out or 0; set B to Ground or a body, or set ToBodyZero"),
		c.require(j.B == 0 || !j.ToBodyZero, "b", "must be 0, since ToBodyZero is set"),
		c.require(j.B >= Ground && j.B < bodies, "b", "names a body that the scene does not have"),
		c.require(j.B != j.A, "b", "must name another body than a"),
		c.point("from", j.AnchorA),
		c.point("to", j.AnchorB),
		c.within("length", j.Length, 0, farthest),
		c.within("stiffness", j.Stiffness, 0, 1e9),
		c.within("damping", j.Damping, 0, 1e9),
		c.within("rate", j.Rate, -largest, largest),
	)
}
