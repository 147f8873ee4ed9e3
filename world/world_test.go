package world_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"math"
	"os"
	"strconv"
	"sync"
	"testing"

	"fixstep/internal/harness"
	"fixstep/world"
)

func ball(x, y float64) world.Body {
	body := world.Body{Radius: 0.25, Mass: 1, Elasticity: 0.8}
	body.Start.Position = world.Vec{X: x, Y: y}
	return body
}

// oneBall returns a scene with gravity and no walls.
func oneBall(x, y float64) world.Scene {
	return world.Scene{
		Gravity:    world.Vec{Y: -10},
		Slop:       0.01,
		Iterations: 10,
		View:       world.Rect{Max: world.Vec{X: 16, Y: 8}},
		Bodies:     []world.Body{ball(x, y)},
	}
}

func start(scene world.Scene) *world.World { return harness.Must(world.New(scene, 1)) }

func position(w *world.World) world.Vec { return w.Motions()[0].To.Position }

func run(t *testing.T, w *world.World, steps int, dt float64) {
	t.Helper()
	for range steps {
		if err := w.Step(dt); err != nil {
			t.Fatal(err)
		}
	}
}

// trajectory reads where C Chipmunk puts a body at each step of 1/200 s.
func trajectory(t *testing.T, name string) []world.Vec {
	t.Helper()
	file := harness.Must(os.ReadFile("testdata/" + name + ".csv"))
	rows := harness.Must(csv.NewReader(bytes.NewReader(file)).ReadAll())
	var places []world.Vec
	for _, row := range rows[1:] {
		x := harness.Must(strconv.ParseFloat(row[2], 64))
		y := harness.Must(strconv.ParseFloat(row[3], 64))
		places = append(places, world.Vec{X: x, Y: y})
	}
	if len(places) < 400 {
		t.Fatalf("%s has only %d rows", name, len(places))
	}
	return places
}

func onASpring(stiffness, damping float64) world.Scene {
	scene := oneBall(4, 3)
	scene.Joints = []world.Joint{{
		Kind: world.Spring, B: world.Ground, AnchorB: world.Vec{X: 4, Y: 6},
		Length: 2, Stiffness: stiffness, Damping: damping,
	}}
	return scene
}

func TestMatchesCChipmunk(t *testing.T) {
	bounce := oneBall(4, 3)
	bounce.Walls = []world.Wall{{To: world.Vec{X: 16}, Elasticity: 1}}
	pendulum := oneBall(7, 2)
	pendulum.Joints = []world.Joint{{Kind: world.Pin, B: world.Ground, AnchorB: world.Vec{X: 4, Y: 6}}}
	scenes := map[string]world.Scene{"bounce": bounce, "spring": onASpring(20, 0.5), "pendulum": pendulum}
	for name, scene := range scenes {
		w := start(scene)
		for step, want := range trajectory(t, name) {
			if got := position(w); got.Sub(want).Length() > 1e-8 {
				t.Fatalf("%s, step %d: at %v, want %v", name, step, got, want)
			}
			run(t, w, 1, 1.0/200)
		}
	}
}

// The numbers are those of Glenn Fiedler's "Integration Basics".
func TestBothOrdersOfIntegration(t *testing.T) {
	scene := oneBall(0, 0)
	scene.Gravity = world.Vec{X: 10}
	w := start(scene)
	for _, want := range []float64{0, 10, 30, 60, 100, 150, 210, 280, 360, 450} {
		run(t, w, 1, 1)
		if x := position(w).X; x != want {
			t.Fatalf("x = %g, want %g", x, want)
		}
	}
	w.Reset(1)
	w.SetOrder(world.VelocityFirst)
	run(t, w, 10, 1)
	if x := position(w).X; x != 550 {
		t.Errorf("velocity first: x = %g, want 550", x)
	}
}

func TestBlends(t *testing.T) {
	var bullet world.Motion // Robert Nystrom's, from "Game Loop"
	bullet.To.Position.X = 20
	bullet.To.Velocity.X = 400
	if x := bullet.Extrapolate(0.5).Position.X; x != 220 {
		t.Errorf("extrapolated to %g, want 220", x)
	}
	var fall world.Motion // along y = t², which a cubic follows exactly
	fall.To.Position.Y = 4
	fall.To.Velocity.Y = 4
	if y := fall.Hermite(0.5, 2).Position.Y; y != 1 {
		t.Errorf("y = %g, want 1", y)
	}
	var wheel world.Motion
	wheel.To.Angle = 10
	if angle := wheel.Interpolate(0.5).Angle; angle != 5 {
		t.Errorf("a fast wheel is at %g, want 5", angle)
	}
	var dropped world.Motion // its first step gives it speed, but does not move it
	dropped.To.Velocity.Y = -1
	if y := dropped.Hermite(0.5, 1).Position.Y; y != 0 {
		t.Errorf("a body that has not moved is drawn at %g", y)
	}
}

func TestAStepMustBePositiveAndFinite(t *testing.T) {
	w := start(oneBall(0, 0))
	for _, dt := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		if w.Step(dt) == nil {
			t.Errorf("a step of %g s was taken", dt)
		}
	}
	run(t, w, 1, 0.1) // and none of them did harm
}

func TestAnExplosionKeepsTheLastSoundState(t *testing.T) {
	w := start(onASpring(500, 0))
	var sound uint64
	var err error
	for i := 0; i < 100 && err == nil; i++ {
		sound = w.Hash()
		err = w.Step(0.1)
	}
	if !errors.Is(err, world.ErrExploded) {
		t.Fatalf("the error is %v", err)
	}
	w.Kick(0, world.Vec{X: 1}, 0)
	w.ForgetContacts()
	if err := w.Step(1e-9); !errors.Is(err, world.ErrExploded) || w.Hash() != sound {
		t.Errorf("it went on to %v, with the error %v", position(w), err)
	}
	w.Reset(1)
	run(t, w, 1000, 1.0/15)
}

func TestABodyOutOfBoundsIsAnExplosion(t *testing.T) {
	for name, c := range map[string]struct{ speed, dt float64 }{
		"too fast":     {speed: 2e9, dt: 1},
		"too far":      {speed: 1e8, dt: 1e9},
		"not a number": {speed: math.NaN(), dt: 1},
	} {
		scene := oneBall(0, 0)
		scene.Gravity = world.Vec{}
		w := start(scene)
		w.Kick(0, world.Vec{X: c.speed}, 0)
		if err := w.Step(c.dt); !errors.Is(err, world.ErrExploded) {
			t.Errorf("%s: the error is %v", name, err)
		}
		w.Kick(0, world.Vec{X: -c.speed}, 0)
		if err := w.Step(1); !errors.Is(err, world.ErrExploded) {
			t.Errorf("%s: once slowed, the error is %v", name, err)
		}
	}
}

func TestABallRestsOnAPeg(t *testing.T) {
	scene := oneBall(0, 1)
	scene.Walls = []world.Wall{{Thickness: 1}}
	w := start(scene)
	run(t, w, 120, 1.0/60)
	if y := position(w).Y; math.Abs(y-0.75) > 0.02 {
		t.Errorf("it is at y = %g, want 0.75", y)
	}
}

func TestAHingeLetsItsBodiesOverlapButNotPassWalls(t *testing.T) {
	pair := oneBall(0, 0)
	pair.Gravity = world.Vec{}
	pair.Bodies = append(pair.Bodies, ball(0.2, 0))
	pair.Joints = []world.Joint{{Kind: world.Pivot, B: 1, AnchorA: world.Vec{Y: 1}, AnchorB: world.Vec{X: -0.2, Y: 1}}}
	w := start(pair)
	run(t, w, 60, 1.0/60)
	if at := position(w); at.Length() > 1e-9 {
		t.Errorf("the overlap pushed a body to %v", at)
	}

	door := oneBall(2, 1)
	door.Walls = []world.Wall{{From: world.Vec{X: -5}, To: world.Vec{X: 5}, Thickness: 0.2}}
	door.Joints = []world.Joint{
		{Kind: world.Pivot, B: world.Ground, AnchorA: world.Vec{X: -2}, AnchorB: world.Vec{Y: 1}},
	}
	w = start(door)
	run(t, w, 60, 1.0/60)
	if y := position(w).Y; y < 0 {
		t.Errorf("it swung through the floor to y = %g", y)
	}
}

func TestABodyRespawnsOnTimeDespiteRounding(t *testing.T) {
	scene := oneBall(1, 2)
	scene.Bodies[0].Respawn = 1
	w := start(scene)
	run(t, w, 10, 0.1)
	if motion := w.Motions()[0]; !motion.Respawned || motion.From != scene.Bodies[0].Start {
		t.Errorf("after a second its motion is %+v", motion)
	}
}

func TestARespawnForgetsThePushOutOfAWall(t *testing.T) {
	scene := oneBall(0, 2.25)
	scene.Gravity = world.Vec{}
	scene.Walls = []world.Wall{{From: world.Vec{X: -5}, To: world.Vec{X: 5}, Thickness: 0.4}}
	scene.Bodies[0].Start.Velocity.Y = -8
	scene.Bodies[0].Respawn = 0.25 // as it sinks into the wall
	w := start(scene)
	run(t, w, 3, 0.125)
	if y := position(w).Y; y != 1.25 {
		t.Errorf("a step into its second life it is at y = %g, want 1.25", y)
	}
}

func TestNoBlendCrossesAWrap(t *testing.T) {
	scene := oneBall(15, 0)
	scene.Wrap = true
	scene.Bodies[0].Start.Velocity.X = 2
	w := start(scene)
	run(t, w, 1, 1)
	if motion := w.Motions()[0]; motion.From.Position.X != -1 || motion.To.Position.X != 1 || motion.Jump.X != -16 {
		t.Errorf("its motion is %+v", motion)
	}
}

func TestWorldsStepAtOnceAndAgree(t *testing.T) {
	scene := harness.Setup("scene=pile").Scene.Scene
	seeds := []uint64{0, 0, 0, 1}
	hashes := make([]uint64, len(seeds))
	var group sync.WaitGroup
	for i, seed := range seeds {
		group.Go(func() {
			w := harness.Must(world.New(scene, seed))
			run(t, w, 100, 0.02)
			hashes[i] = w.Hash()
		})
	}
	group.Wait()
	if hashes[0] != hashes[1] || hashes[0] != hashes[2] || hashes[0] == hashes[3] {
		t.Errorf("three worlds of one seed and one of another gave %x", hashes)
	}
}
