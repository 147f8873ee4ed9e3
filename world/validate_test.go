package world_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"fixstep/world"
)

// oneOfEach returns a sound scene with a wall, a body and a joint.
func oneOfEach() world.Scene {
	scene := oneBall(0, 0)
	scene.Walls = []world.Wall{{From: world.Vec{X: -3, Y: -3}, To: world.Vec{X: 3, Y: -4}}}
	scene.Joints = []world.Joint{{B: world.Ground}}
	return scene
}

func spacedBalls(count int) []world.Body {
	bodies := make([]world.Body, count)
	for i := range bodies {
		bodies[i] = ball(float64(i%100), float64(i/100))
	}
	return bodies
}

// refusedFor checks that a scene is refused by the rule whose message starts as given, and by no other.
func refusedFor(t *testing.T, scene world.Scene, want string) {
	t.Helper()
	var mistake *world.SceneError
	if err := scene.Validate(); !errors.As(err, &mistake) || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("the error is %v, want %q", err, want)
	}
}

func accepted(t *testing.T, scene world.Scene) {
	t.Helper()
	if err := scene.Validate(); err != nil {
		t.Error(err)
	}
}

func TestNewRefusesABadScene(t *testing.T) {
	scene := oneOfEach()
	scene.Bodies[0].Mass = -1
	if w, err := world.New(scene, 1); w != nil || err == nil {
		t.Error("a body with a negative mass reached the engine")
	}
}

func TestEveryNumberHasItsRange(t *testing.T) {
	scene := oneOfEach()
	wall := &scene.Walls[0]
	body := &scene.Bodies[0]
	joint := &scene.Joints[0]
	for _, c := range []struct {
		name      string
		numbers   []*float64
		low, high float64
	}{
		{"scene: gravity", axes(&scene.Gravity), -1e6, 1e6},
		{"scene: drag", only(&scene.Drag), 0, 0.999},
		{"scene: slop", only(&scene.Slop), 0, 1e4},
		{"wall 0: from", axes(&wall.From), -1e6, 1e6},
		{"wall 0: to", axes(&wall.To), -1e6, 1e6},
		{"wall 0: thickness", only(&wall.Thickness), 0, 1e4},
		{"wall 0: elasticity", only(&wall.Elasticity), 0, 2},
		{"wall 0: friction", only(&wall.Friction), 0, 100},
		{"body 0: radius", only(&body.Radius), 1e-3, 1e4},
		{"body 0: mass", only(&body.Mass), 1e-6, 1e9},
		{"body 0: position", axes(&body.Start.Position), -1e6, 1e6},
		{"body 0: velocity", axes(&body.Start.Velocity), -1e6, 1e6},
		{"body 0: angle", only(&body.Start.Angle), -1e6, 1e6},
		{"body 0: spin", only(&body.Start.Spin), -1e4, 1e4},
		{"body 0: elasticity", only(&body.Elasticity), 0, 2},
		{"body 0: friction", only(&body.Friction), 0, 100},
		{"body 0: respawn", only(&body.Respawn), 0, 1e6},
		{"body 0: scatter", axes(&body.Scatter), -1e6, 1e6},
		{"joint 0: from", axes(&joint.AnchorA), -1e6, 1e6},
		{"joint 0: to", axes(&joint.AnchorB), -1e6, 1e6},
		{"joint 0: length", only(&joint.Length), 0, 1e6},
		{"joint 0: stiffness", only(&joint.Stiffness), 0, 1e9},
		{"joint 0: damping", only(&joint.Damping), 0, 1e9},
		{"joint 0: rate", only(&joint.Rate), -1e4, 1e4},
	} {
		below := math.Nextafter(c.low, math.Inf(-1))
		above := math.Nextafter(c.high, math.Inf(1))
		for _, number := range c.numbers {
			sound := *number
			for _, value := range []float64{c.low, c.high} {
				*number = value
				accepted(t, scene)
			}
			for _, value := range []float64{below, above, math.NaN(), math.Inf(1)} {
				*number = value
				refusedFor(t, scene, c.name+" is ")
			}
			*number = sound
		}
	}
}

func only(number *float64) []*float64 { return []*float64{number} }

func axes(v *world.Vec) []*float64 { return []*float64{&v.X, &v.Y} }

func TestEveryCountHasItsRange(t *testing.T) {
	for _, c := range []struct {
		name      string
		set       func(s *world.Scene, count int)
		good, bad []int
	}{
		{
			name: "body count", good: []int{1, 5000}, bad: []int{0, 5001},
			set: func(s *world.Scene, count int) { s.Bodies = spacedBalls(count) },
		},
		{
			name: "wall count", good: []int{0, 10_000}, bad: []int{10_001},
			set: func(s *world.Scene, count int) { s.Walls = slices.Repeat(s.Walls, count) },
		},
		{
			name: "joint count", good: []int{0, 10_000}, bad: []int{10_001},
			set: func(s *world.Scene, count int) { s.Joints = slices.Repeat(s.Joints, count) },
		},
		{
			name: "iterations", good: []int{0, 1, 100}, bad: []int{-1, 101},
			set: func(s *world.Scene, count int) { s.Iterations = count },
		},
	} {
		for _, count := range c.good {
			scene := oneOfEach()
			c.set(&scene, count)
			accepted(t, scene)
		}
		for _, count := range c.bad {
			scene := oneOfEach()
			c.set(&scene, count)
			refusedFor(t, scene, "scene: "+c.name)
		}
	}
}

func TestAViewIsNearAndNotEmpty(t *testing.T) {
	view := func(left, bottom, right, top float64) world.Scene {
		scene := oneOfEach()
		scene.View = world.Rect{Min: world.Vec{X: left, Y: bottom}, Max: world.Vec{X: right, Y: top}}
		return scene
	}
	accepted(t, view(-2e6, -2e6, 2e6, 2e6))
	accepted(t, view(0, 0, 0.001, 0.001))
	const tooFar = "scene: view is 2.000001e+06"
	refusedFor(t, view(-2_000_001, 0, 1, 1), tooFar)
	refusedFor(t, view(0, -2_000_001, 1, 1), tooFar)
	refusedFor(t, view(0, 0, 2_000_001, 1), tooFar)
	refusedFor(t, view(0, 0, 1, 2_000_001), tooFar)
	refusedFor(t, view(0, 0, 0.0009, 1), "scene: view is empty")
	refusedFor(t, view(0, 0, 1, 0.0009), "scene: view is empty")
}

func TestAWallHasALengthOrIsAPeg(t *testing.T) {
	wall := func(length, thickness float64) world.Scene {
		scene := oneOfEach()
		scene.Walls[0] = world.Wall{To: world.Vec{X: length}, Thickness: thickness}
		return scene
	}
	accepted(t, wall(0.001, 0))
	accepted(t, wall(0, 0.001))
	refusedFor(t, wall(0.0009, 1), "wall 0: to is the same point")
	refusedFor(t, wall(0, 0.0009), "wall 0: to is the same point")
}

// polygon returns a scene whose body has the given corners, as x, y, x, y and so on.
func polygon(numbers ...float64) world.Scene {
	scene := oneOfEach()
	body := &scene.Bodies[0]
	body.Radius = 0
	body.Vertices = []world.Vec{}
	for pair := range slices.Chunk(numbers, 2) {
		body.Vertices = append(body.Vertices, world.Vec{X: pair[0], Y: pair[1]})
	}
	return scene
}

func regularPolygon(corners int) world.Scene {
	var numbers []float64
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		numbers = append(numbers, cos, sin)
	}
	return polygon(numbers...)
}

func TestAPolygonHasThreeToSixteenCorners(t *testing.T) {
	accepted(t, regularPolygon(3))
	accepted(t, regularPolygon(16))
	refusedFor(t, regularPolygon(0), "body 0: vertices has 0 points")
	refusedFor(t, regularPolygon(2), "body 0: vertices has 2 points")
	refusedFor(t, regularPolygon(17), "body 0: vertices has 17 points")
}

func TestAPolygonIsConvexAndHasAnArea(t *testing.T) {
	accepted(t, polygon(0, 0, 0, 1e4, 1e4, 0)) // clockwise
	accepted(t, polygon(0, 0, 0.0011, 0, 0, 0.001))
	accepted(t, polygon(0, 0, 1, 1e-12, 2, 0, 1, 2)) // a dent no deeper than rounding
	refusedFor(t, polygon(0, 0, 1, 0, -10_001, 1), "body 0: vertices is 10001")
	refusedFor(t, polygon(0, 0, 1, 0, 0, -10_001), "body 0: vertices is 10001")
	refusedFor(t, polygon(0, 0, 1, 0, 0, math.NaN()), "body 0: vertices is NaN")
	refusedFor(t, polygon(0, 0, 1, 0, 1, 0, 0, 1), "body 0: vertices has the same point twice")
	refusedFor(t, polygon(0, 0, 2, 0, 1, 0.2, 1, 2), "body 0: vertices is not convex")
	refusedFor(t, polygon(0, 0, 1, 0, 2, 0), "body 0: vertices lie on one line")
	refusedFor(t, polygon(0, 0, 0.0009, 0, 0, 0.001), "body 0: vertices lie on one line")
}

func TestAJointIsOfAKnownKindAndTiesTwoBodies(t *testing.T) {
	joined := func(joint world.Joint) world.Scene {
		scene := oneOfEach()
		scene.Bodies = spacedBalls(2)
		scene.Joints = append(scene.Joints, joint)
		return scene
	}
	accepted(t, joined(world.Joint{Kind: world.Motor, A: 1, ToBodyZero: true}))
	accepted(t, joined(world.Joint{Kind: world.Pin, A: 0, B: 1}))
	refusedFor(t, joined(world.Joint{Kind: world.Pin - 1, B: 1}), "joint 1: type")
	refusedFor(t, joined(world.Joint{Kind: world.Motor + 1, B: 1}), "joint 1: type")
	refusedFor(t, joined(world.Joint{A: world.Ground, B: 1}), "joint 1: a must")
	refusedFor(t, joined(world.Joint{A: 2, B: 1}), "joint 1: a must")
	refusedFor(t, joined(world.Joint{}), "joint 1: b is left out")
	refusedFor(t, joined(world.Joint{A: 1}), "joint 1: b is left out")
	refusedFor(t, joined(world.Joint{ToBodyZero: true}), "joint 1: b must name another body")
	refusedFor(t, joined(world.Joint{B: 1, ToBodyZero: true}), "joint 1: b must be 0")
	refusedFor(t, joined(world.Joint{B: -2}), "joint 1: b names")
	refusedFor(t, joined(world.Joint{B: 2}), "joint 1: b names")
	refusedFor(t, joined(world.Joint{A: 1, B: 1}), "joint 1: b must")
}

func TestAHeapOfBodiesInOnePlaceIsRefused(t *testing.T) {
	scene := oneOfEach()
	scene.Bodies = slices.Repeat(scene.Bodies[:1], 316) // 49,770 pairs
	accepted(t, scene)
	scene.Bodies = slices.Repeat(scene.Bodies[:1], 317) // 50,086 pairs
	refusedFor(t, scene, "body 316: position puts too many bodies")
	scene.Bodies = slices.Repeat(regularPolygon(4).Bodies, 317)
	refusedFor(t, scene, "body 316: position puts too many bodies")
}
