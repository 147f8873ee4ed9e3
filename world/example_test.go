package world_test

import (
	"fmt"
	"time"

	"fixstep/loop"
	"fixstep/world"
)

// A ball falls, stepped at 10 Hz and drawn at 4 Hz.
func Example() {
	scene := world.Scene{
		Gravity: world.Vec{Y: -10},
		Bodies:  []world.Body{{Radius: 0.5}},
	}
	w, err := world.New(scene, 1)
	if err != nil {
		panic(err)
	}
	defer w.Close()

	clock := loop.NewAccumulator(10)
	for range 3 {
		clock.Add(250 * time.Millisecond)
		for dt, ok := clock.Step(); ok; dt, ok = clock.Step() {
			if err := w.Step(dt); err != nil {
				panic(err)
			}
		}
		pose := w.Motions()[0].Interpolate(clock.Alpha())
		fmt.Printf("y = %.2f m\n", pose.Position.Y)
	}
	// Output:
	// y = -0.05 m
	// y = -0.60 m
	// y = -1.80 m
}
