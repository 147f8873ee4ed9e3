package world_test

import (
	"math"
	"testing"

	"fixstep/internal/harness"
	"fixstep/world"
)

// Nothing touches in this scene, so forgetting its contacts must change nothing.
func TestEveryInputOutlastsForgetContacts(t *testing.T) {
	inputs := map[string]func(*world.World){
		"nothing":   func(*world.World) {},
		"kick":      func(w *world.World) { w.Kick(0, world.Vec{X: 1, Y: 5}, 2) },
		"kick last": func(w *world.World) { w.Kick(len(w.Bodies())-1, world.Vec{X: 3}, -1) },
		"hold":      func(w *world.World) { w.Hold(0, world.Vec{X: -2}) },
		"release":   func(w *world.World) { w.Release() },
		"add":       func(w *world.World) { harness.OK(t, w.Add(ball(20*float64(len(w.Bodies())), 0))) },
		"order":     func(w *world.World) { w.SetOrder(world.VelocityFirst) },
		"reset":     func(w *world.World) { w.Reset(1) },
		"forget":    func(w *world.World) { w.ForgetContacts() },
	}
	outcome := func(names ...string) uint64 {
		w := start(oneBall(0, 0))
		run(t, w, 5, 0.02)
		for _, name := range names {
			inputs[name](w)
		}
		run(t, w, 5, 0.02)
		return w.Hash()
	}
	for first := range inputs {
		for second := range inputs {
			want := outcome(first, second)
			if outcome(first, second, "forget") != want || outcome(first, "forget", second) != want {
				t.Errorf("%s, then %s: forgetting contacts changed the outcome", first, second)
			}
		}
	}
}

func TestForgetContactsKeepsAPileFromBursting(t *testing.T) {
	scene := oneBall(0, 0.25)
	scene.Walls = []world.Wall{{From: world.Vec{X: -5}, To: world.Vec{X: 5}}}
	scene.Bodies = append(scene.Bodies, ball(0, 0.74), ball(0, 1.23), ball(0, 1.72))
	scene.Iterations = 2
	w := start(scene)
	run(t, w, 100, 0.01)
	w.Kick(3, world.Vec{Y: -1}, 0)
	run(t, w, 1, 1e-6)
	w.ForgetContacts()
	run(t, w, 1, 0.01)
	for i, motion := range w.Motions() {
		if speed := motion.To.Velocity.Length(); speed > 2 {
			t.Errorf("ball %d flies at %g m/s", i, speed)
		}
	}
}

func TestAHeldBodyArrivesAtAnyRate(t *testing.T) {
	target := world.Vec{X: 5}
	for _, rate := range []int{2, 55, 1000} {
		w := start(oneBall(0, 0))
		w.Hold(0, target)
		run(t, w, 3*rate, 1/float64(rate))
		if at := position(w); at.Sub(target).Length() > 0.3 {
			t.Errorf("at %d Hz it is at %v", rate, at)
		}
	}
}

func TestAHeldBodyIsNotPulledThroughTheFloor(t *testing.T) {
	scene := oneBall(0, 0.35)
	scene.Walls = []world.Wall{{From: world.Vec{X: -5}, To: world.Vec{X: 5}, Thickness: 0.2}}
	w := start(scene)
	w.Hold(0, world.Vec{Y: -5})
	run(t, w, 60, 1.0/60)
	if y := position(w).Y; y < 0 {
		t.Errorf("it is at y = %g", y)
	}
}

func TestHoldingAnotherBodyLetsGoOfTheFirst(t *testing.T) {
	scene := oneBall(0, 0)
	scene.Gravity = world.Vec{}
	scene.Bodies = append(scene.Bodies, ball(3, 0))
	w := start(scene)
	w.Hold(0, world.Vec{X: -5})
	w.Hold(1, world.Vec{X: 5})
	run(t, w, 10, 0.02)
	if at := position(w); at != (world.Vec{}) {
		t.Errorf("the first was pulled to %v", at)
	}
}

func TestAddRefusesWhatNewRefuses(t *testing.T) {
	scene := oneBall(0, 0)
	scene.Bodies = spacedBalls(world.MaxBodies - 1)
	w := start(scene)
	if w.Add(ball(math.NaN(), 0)) == nil {
		t.Fatal("a body with no place was added")
	}
	if err := w.Add(ball(-1, 0)); err != nil {
		t.Fatal(err)
	}
	if w.Add(ball(-2, 0)) == nil || len(w.Bodies()) != world.MaxBodies {
		t.Errorf("the world holds %d bodies", len(w.Bodies()))
	}
}

func TestWorldsOfOneSceneKeepTheirAddedBodiesApart(t *testing.T) {
	scene := oneBall(0, 0)
	scene.Bodies = append(make([]world.Body, 0, 2), scene.Bodies...)
	first, second := start(scene), start(scene)
	harness.OK(t, first.Add(ball(1, 0)))
	harness.OK(t, second.Add(ball(2, 0)))
	if x := first.Bodies()[1].Start.Position.X; x != 1 {
		t.Errorf("the first world's new body starts at x = %g", x)
	}
}
