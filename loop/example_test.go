package loop_test

import (
	"fmt"
	"time"

	"fixstep/loop"
)

// A ball moves at 8 m/s. Physics runs at 8 Hz and the display at 20 Hz, yet
// once it has two states to blend, the drawn ball moves evenly.
func ExampleAccumulator() {
	accumulator := loop.NewAccumulator(8 * loop.Hz)
	var previous, current float64

	for range 6 {
		frame, _ := loop.Clamp(50*time.Millisecond, 250*time.Millisecond)
		accumulator.Add(frame)
		for dt, ok := accumulator.Step(); ok; dt, ok = accumulator.Step() {
			previous = current
			current += 8 * dt
		}
		alpha := accumulator.Alpha()
		drawn := previous + (current-previous)*alpha
		fmt.Printf("stepped %.0f  alpha %.1f  drawn %.1f\n", current, alpha, drawn)
	}
	// Output:
	// stepped 0  alpha 0.4  drawn 0.0
	// stepped 0  alpha 0.8  drawn 0.0
	// stepped 1  alpha 0.2  drawn 0.2
	// stepped 1  alpha 0.6  drawn 0.6
	// stepped 2  alpha 0.0  drawn 1.0
	// stepped 2  alpha 0.4  drawn 1.4
}

func ExampleSlice() {
	for left := 0.025; left > 0; {
		dt := loop.Slice(left, 0.010)
		fmt.Printf("step %.3f\n", dt)
		left -= dt
	}
	// Output:
	// step 0.010
	// step 0.010
	// step 0.005
}

// A ball rolls to a wall at x = 5 on its own goroutine, while this one draws.
func ExampleThread() {
	physics := loop.StartThread(200*loop.Hz, 0.0, func(tick int64) float64 {
		return min(float64(tick), 5)
	})
	defer physics.Stop()

	for range time.Tick(time.Second / 60) {
		previous, current, alpha := physics.Latest()
		if drawn := previous + (current-previous)*alpha; drawn == 5 {
			fmt.Println("the ball is drawn at the wall")
			break
		}
	}
	// Output: the ball is drawn at the wall
}
