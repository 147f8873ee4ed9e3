package world_test

import (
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

func disc(x, y float64) world.Scene {
	return world.Scene{
		Gravity: world.Vec{Y: -10}, Slop: 0.01, Iterations: 10, View: world.Rect{Max: world.Vec{X: 16, Y: 8}},
		Bodies: []world.Body{{Radius: 0.25, Mass: 1, Elasticity: 0.8, Start: world.State{Pose: world.Pose{Position: world.Vec{X: x, Y: y}}}}},
	}
}

func run(t *testing.T, w *world.World, steps int, dt float64) {
	t.Helper()
	for range steps {
		if err := w.Step(dt); err != nil {
			t.Fatal(err)
		}
	}
}

func TestMatchesCChipmunk(t *testing.T) {
	bounce, spring, pendulum := disc(4, 3), disc(4, 3), disc(7, 2)
	bounce.Walls = []world.Wall{{To: world.Vec{X: 16}, Elasticity: 1}}
	spring.Joints = []world.Joint{{Kind: world.Spring, B: world.Ground, AnchorB: world.Vec{X: 4, Y: 6}, Length: 2, Stiffness: 20, Damping: 0.5}}
	pendulum.Joints = []world.Joint{{Kind: world.Pin, B: world.Ground, AnchorB: world.Vec{X: 4, Y: 6}}}
	for name, scene := range map[string]world.Scene{"bounce": bounce, "spring": spring, "pendulum": pendulum} {
		file := harness.Must(os.Open("testdata/" + name + ".csv"))
		rows := harness.Must(csv.NewReader(file).ReadAll())[1:]
		if err := file.Close(); err != nil || len(rows) < 400 {
			t.Fatalf("%s: %d rows, %v", name, len(rows), err)
		}
		w := harness.Must(world.New(scene, 1))
		for _, row := range rows {
			want := world.Vec{X: harness.Must(strconv.ParseFloat(row[2], 64)), Y: harness.Must(strconv.ParseFloat(row[3], 64))}
			if got := w.Motions()[0].To.Position; got.Sub(want).Length() > 1e-8 {
				t.Fatalf("%s, step %s: at %v, want %v", name, row[0], got, want)
			}
			run(t, w, 1, 1.0/200)
		}
	}
}

// The numbers are those of Glenn Fiedler's "Integration Basics".
func TestBothOrdersOfIntegration(t *testing.T) {
	scene := disc(0, 0)
	scene.Gravity = world.Vec{X: 10}
	w := harness.Must(world.New(scene, 1))
	for _, want := range []float64{0, 10, 30, 60, 100, 150, 210, 280, 360, 450} {
		if run(t, w, 1, 1); w.Motions()[0].To.Position.X != want {
			t.Fatalf("x = %g, want %g", w.Motions()[0].To.Position.X, want)
		}
	}
	w.Reset(1)
	w.SetOrder(world.VelocityFirst)
	if run(t, w, 10, 1); w.Motions()[0].To.Position.X != 550 {
		t.Errorf("velocity first: x = %g, want 550", w.Motions()[0].To.Position.X)
	}
}

func TestBlends(t *testing.T) {
	// Robert Nystrom's bullet, from "Game Loop".
	bullet := world.Motion{To: world.State{Pose: world.Pose{Position: world.Vec{X: 20}}, Velocity: world.Vec{X: 400}}}
	if x := bullet.Extrapolate(0.5).Position.X; x != 220 {
		t.Errorf("extrapolated to %g, want 220", x)
	}
	// A cubic follows y = t² exactly, and a fast wheel keeps its direction.
	fall := world.Motion{To: world.State{Pose: world.Pose{Position: world.Vec{Y: 4}, Angle: 10}, Velocity: world.Vec{Y: 4}}}
	if y, angle := fall.Hermite(0.5, 2).Position.Y, fall.Interpolate(0.5).Angle; y != 1 || angle != 5 {
		t.Errorf("y = %g and angle = %g, want 1 and 5", y, angle)
	}
}

func TestAnExplosionKeepsTheLastSoundState(t *testing.T) {
	scene := disc(4, 3)
	scene.Joints = []world.Joint{{Kind: world.Spring, B: world.Ground, AnchorB: world.Vec{X: 4, Y: 6}, Length: 2, Stiffness: 500}}
	w := harness.Must(world.New(scene, 1))
	var err error
	for i := 0; i < 100 && err == nil; i++ {
		err = w.Step(0.1)
	}
	if y := w.Motions()[0].To.Position.Y; !errors.Is(err, world.ErrExploded) || math.IsNaN(y) || math.IsInf(y, 0) {
		t.Fatalf("y = %g, and the error is %v", y, err)
	}
	w.Reset(1)
	run(t, w, 1000, 1.0/15)
}

func TestBadScenesNeverReachTheEngine(t *testing.T) {
	polygon := func(points ...world.Vec) func(*world.Scene) {
		return func(s *world.Scene) { s.Bodies[0].Vertices = append([]world.Vec{}, points...) }
	}
	for name, spoil := range map[string]func(*world.Scene){
		"no mass":         func(s *world.Scene) { s.Bodies[0].Mass = 0 },
		"endless mass":    func(s *world.Scene) { s.Bodies[0].Mass = math.Inf(1) },
		"no radius":       func(s *world.Scene) { s.Bodies[0].Radius = 0 },
		"NaN":             func(s *world.Scene) { s.Bodies[0].Start.Position.X = math.NaN() },
		"no iterations":   func(s *world.Scene) { s.Iterations = 0 },
		"total drag":      func(s *world.Scene) { s.Drag = 2 },
		"empty view":      func(s *world.Scene) { s.View = world.Rect{} },
		"point wall":      func(s *world.Scene) { s.Walls = []world.Wall{{}} },
		"joint to nobody": func(s *world.Scene) { s.Joints = []world.Joint{{B: 7}} },
		"joint to itself": func(s *world.Scene) { s.Joints = []world.Joint{{}} },
		"no vertices":     polygon(),
		"collinear":       polygon(world.Vec{}, world.Vec{X: 1}, world.Vec{X: 2}),
		"concave":         polygon(world.Vec{}, world.Vec{X: 2}, world.Vec{X: 1, Y: 0.2}, world.Vec{X: 1, Y: 2}),
		"too round":       polygon(make([]world.Vec, 17)...),
	} {
		scene := disc(0, 0)
		spoil(&scene)
		if _, err := world.New(scene, 1); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestAHeldBodyArrivesAtAnyRate(t *testing.T) {
	for _, rate := range []int{2, 55, 1000} {
		w := harness.Must(world.New(disc(0, 0), 1))
		w.Hold(0, world.Vec{X: 5})
		if run(t, w, 3*rate, 1/float64(rate)); w.Motions()[0].To.Position.Sub(world.Vec{X: 5}).Length() > 0.3 {
			t.Errorf("at %d Hz it is at %v", rate, w.Motions()[0].To.Position)
		}
	}
}

func TestWorldsStepAtOnceAndAgree(t *testing.T) {
	scene := harness.Setup("scene=pile").Scene.Scene
	var group sync.WaitGroup
	hashes := make([]uint64, 4)
	for i := range hashes {
		group.Go(func() {
			w := harness.Must(world.New(scene, uint64(i/3)))
			run(t, w, 100, 0.02)
			hashes[i] = w.Hash()
		})
	}
	if group.Wait(); hashes[0] != hashes[1] || hashes[0] != hashes[2] || hashes[0] == hashes[3] {
		t.Errorf("three worlds of one seed and one of another gave %x", hashes)
	}
}
