package world_test

import (
	"testing"

	"fixstep/internal/harness"
	"fixstep/world"
)

func TestOneBallAndNothingElseIsAScene(t *testing.T) {
	w := start(world.Scene{Bodies: []world.Body{{Radius: 0.5}}})
	w.Kick(0, world.Vec{X: 2}, 0)
	run(t, w, 4, 0.25)
	if at, energy := position(w), w.Energy(); at != (world.Vec{X: 2}) || energy != 2 {
		t.Errorf("after a second at 2 m/s it is at %v, with %g J", at, energy)
	}
}

func TestWhatIsLeftOutActsAsItsDefault(t *testing.T) {
	hashOfStack := func(iterations int, mass float64) uint64 {
		scene := oneBall(0, 0.25)
		scene.Walls = []world.Wall{{From: world.Vec{X: -1}, To: world.Vec{X: 1}}}
		scene.Bodies = append(scene.Bodies, ball(0, 0.75))
		scene.Iterations = iterations
		scene.Bodies[0].Mass = mass
		w := start(scene)
		run(t, w, 30, 0.01)
		return w.Hash()
	}
	if hashOfStack(0, 0) != hashOfStack(10, 1) {
		t.Error("the defaults are not 10 iterations and 1 kg")
	}
}

func TestWhatHasNoDefaultSaysSo(t *testing.T) {
	balls := []world.Body{{Radius: 1}}
	refusedFor(t, world.Scene{}, "scene: body count is 0")
	refusedFor(t, world.Scene{Bodies: []world.Body{{}}}, "body 0: radius is 0")
	refusedFor(t, world.Scene{Bodies: balls, Walls: []world.Wall{{}}}, "wall 0: to is the same point")
	refusedFor(t, world.Scene{Bodies: balls, Wrap: true}, "scene: view is empty")
}

func TestAZeroWorldIsEmptyAndTakesBodies(t *testing.T) {
	var w world.World
	run(t, &w, 1, 0.5)
	harness.OK(t, w.Add(world.Body{Radius: 1, Start: world.State{Velocity: world.Vec{X: 2}}}))
	run(t, &w, 1, 0.5)
	if at := position(&w); at != (world.Vec{X: 1}) {
		t.Errorf("the ball is at %v", at)
	}
}

func TestAWorldSharesNoMemoryWithItsScene(t *testing.T) {
	hashAfter := func(change func(*world.Scene)) uint64 {
		scene := regularPolygon(4)
		scene.Walls[0] = world.Wall{From: world.Vec{X: -9, Y: -2}, To: world.Vec{X: 9, Y: -2}}
		scene.Joints[0] = world.Joint{Kind: world.Spring, B: world.Ground, AnchorB: world.Vec{X: 3}, Stiffness: 1}
		w := start(scene)
		change(&scene)
		w.Reset(1)
		run(t, w, 100, 0.01)
		return w.Hash()
	}
	for part, change := range map[string]func(*world.Scene){
		"wall":   func(s *world.Scene) { s.Walls[0].From.Y = -9 },
		"body":   func(s *world.Scene) { s.Bodies[0].Mass = 9 },
		"vertex": func(s *world.Scene) { s.Bodies[0].Vertices[3].Y = -1.5 },
		"joint":  func(s *world.Scene) { s.Joints[0].Stiffness = 9 },
	} {
		if hashAfter(change) != hashAfter(func(*world.Scene) {}) {
			t.Errorf("a change to the caller's %s reached the world", part)
		}
	}
}

func TestAWorldSharesNoMemoryWithAnAddedBody(t *testing.T) {
	var w world.World
	body := regularPolygon(4).Bodies[0]
	harness.OK(t, w.Add(body))
	body.Vertices[0].X = 9
	if corner := w.Bodies()[0].Vertices[0]; corner.X != 1 {
		t.Errorf("the corner moved to %v", corner)
	}
}
