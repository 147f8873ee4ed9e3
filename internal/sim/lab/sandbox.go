package lab

import (
	"math"

	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// MostDropped returns how many bodies a user can add to a scene.
func MostDropped(scene *setup.Scene) int { return min(100, world.MaxBodies-len(scene.Bodies)) }

func (s *simulation) hold(body int, at world.Vec) {
	if body >= len(s.world.Bodies()) {
		return
	}
	s.inputs.grip = Grip{Holding: true, Body: body, At: at}
	s.world.Hold(body, at)
}

func (s *simulation) release() {
	s.world.Release()
	s.inputs.grip.Holding = false
}

func (s *simulation) throw(velocity world.Vec) {
	grip := s.inputs.grip
	s.release()
	if grip.Holding {
		s.world.Kick(grip.Body, velocity, 0)
	}
}

func (s *simulation) drop(at world.Vec) {
	if s.inputs.dropped >= MostDropped(s.scene) {
		return
	}
	// The world refuses a place that is too far out, and then nothing is dropped.
	if err := s.world.Add(droppedBody(s.scene, s.inputs.dropped, at)); err == nil {
		s.inputs.dropped++
	}
}

// DroppedBodies returns how many bodies have been added since the last reset.
func (r *Run) DroppedBodies() int { return r.machines[0].simulation.inputs.dropped }

// droppedBody returns a ball, a box or a triangle in turn, of a size that shows in the scene.
func droppedBody(scene *setup.Scene, count int, at world.Vec) world.Body {
	view := scene.View.Size()
	size := min(max(math.Sqrt(view.X*view.Y)/18, 0.01), 1000)
	body := world.Body{Mass: scene.Bodies[scene.Watch].Mass, Elasticity: 0.5, Friction: 0.6}
	body.Start.Position = at
	switch count % 3 {
	case 0:
		body.Radius = size
	case 1:
		body.Vertices = regularPolygon(4, 1.25*size)
	default:
		body.Vertices = regularPolygon(3, 1.25*size)
	}
	return body
}

func regularPolygon(corners int, radius float64) []world.Vec {
	const tilt = 0.3 // so that it tumbles as it lands
	vertices := make([]world.Vec, corners)
	for i := range vertices {
		vertices[i] = world.Vec{Y: radius}.Rotate(tilt + 2*math.Pi*float64(i)/float64(corners))
	}
	return vertices
}
