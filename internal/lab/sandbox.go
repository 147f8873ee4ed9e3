package lab

import (
	"math"

	"fixstep/world"
)

// handle carries out the inputs that grab, throw and drop bodies.
func (m *machine) handle(command Command) {
	h := &m.hands
	switch command.Verb {
	case Hold:
		if command.Body < len(m.world.Bodies()) {
			h.held, h.heldAt = command.Body+1, command.Vec
			m.world.Hold(command.Body, command.Vec)
		}
	case Release, Throw:
		if m.world.Release(); h.held > 0 && command.Verb == Throw {
			m.world.Kick(h.held-1, command.Vec, 0)
		}
		h.held = 0
	case Drop:
		if m.canDrop() && m.world.Add(droppedBody(m.run.setup.Scene, h.dropped, command.Vec)) == nil {
			h.dropped++
		}
	default:
	}
}

func (m *machine) canDrop() bool {
	return m.hands.dropped < mostDropped && len(m.world.Bodies()) < world.MaxBodies
}

// CanDrop reports whether the sandbox has room for another body.
func (r *Run) CanDrop() bool { return r.machines[0].canDrop() }

// droppedBody returns a ball, a box or a triangle in turn, of a size that shows in the scene.
func droppedBody(scene *Scene, count int, at world.Vec) world.Body {
	size := scene.View.Size()
	reach := min(max(math.Sqrt(size.X*size.Y)/18, 0.01), 1000)
	body := world.Body{Radius: reach, Mass: scene.Bodies[scene.Watch].Mass, Elasticity: 0.5, Friction: 0.6}
	body.Start.Position = at
	corners := [...]int{0, 4, 3}[count%3]
	for i := range corners {
		body.Radius = 0
		body.Vertices = append(body.Vertices, world.Vec{Y: 1.25 * reach}.Rotate(0.3+2*math.Pi*float64(i)/float64(corners)))
	}
	return body
}
