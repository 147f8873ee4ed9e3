package loop_test

import (
	"math"
	"math/big"
	"testing"
	"time"

	"pgregory.net/rapid"

	"fixstep/loop"
)

// takeSteps takes at most so many steps, and returns how many there were.
func takeSteps(a *loop.Accumulator, most int) int {
	for steps := range most {
		if _, ok := a.Step(); !ok {
			return steps
		}
	}
	return most
}

// exactSteps returns how many steps are due after so many frames.
func exactSteps(frames int64, physics, display loop.Rate) int64 {
	steps := big.NewInt(frames)
	steps.Mul(steps, big.NewInt(int64(physics.Millihertz())))
	steps.Quo(steps, big.NewInt(int64(display.Millihertz())))
	return steps.Int64()
}

func TestNoDriftInThirtyDays(t *testing.T) {
	const secondsInMonth = 30 * 24 * 60 * 60
	rapid.Check(t, func(t *rapid.T) {
		physics := anyRate(t, "physics")
		display := anyRate(t, "display")
		accumulator := loop.NewAccumulator(physics)
		last := secondsInMonth * int64(display.Millihertz()) / 1000
		between := rapid.Int64Range(4, last-1).Draw(t, "frame")

		var previous, steps int64
		for _, frame := range []int64{1, 2, 3, between, last, last + 1} {
			accumulator.Add(display.TimeOf(frame) - display.TimeOf(previous))
			previous = frame
			steps += accumulator.DropBacklog()
			if want := exactSteps(frame, physics, display); steps != want {
				t.Fatalf("after frame %d: %d steps, want %d", frame, steps, want)
			}
		}
	})
}

func TestEqualRatesGiveOneStepAFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rate := anyRate(t, "rate")
		accumulator := loop.NewAccumulator(rate)
		display := loop.Display{Rate: rate}
		var now time.Duration
		for range 200 {
			next := display.Next(now)
			accumulator.Add(next - now)
			if steps := takeSteps(accumulator, 2); steps != 1 {
				t.Fatalf("the frame after %v took %d steps", now, steps)
			}
			if last := display.Last(next - 1); last != now {
				t.Fatalf("just before %v, the last refresh was at %v and not %v", next, last, now)
			}
			now = next
		}
	})
}

func TestChangesOfRateLoseNoTimeAndNeverGoBackward(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		accumulator := loop.NewAccumulator(anyRate(t, "first"))
		var clock, simulated, lastStep, lastShown float64
		for range 30 {
			if rapid.Bool().Draw(t, "change") {
				accumulator.SetRate(anyRate(t, "rate"))
			}
			frame := time.Duration(rapid.Int64Range(0, 3e8).Draw(t, "frame"))
			clock += frame.Seconds()
			accumulator.Add(frame)
			for dt, ok := accumulator.Step(); ok; dt, ok = accumulator.Step() {
				simulated += dt
				lastStep = dt
			}

			alpha := accumulator.Alpha()
			lost := clock - simulated - alpha*accumulator.Rate().Seconds()
			if math.Abs(lost) > 1e-9 || alpha < 0 || alpha >= 1 {
				t.Fatalf("lost %g s, at alpha %g", lost, alpha)
			}
			shown := simulated - (1-alpha)*lastStep
			if shown < lastShown-1e-12 {
				t.Fatalf("the picture went back from %g to %g", lastShown, shown)
			}
			lastShown = shown
		}
	})
}

// One step at 3 Hz, seven at 7 Hz and two more at 3 Hz fill two seconds exactly.
func TestRoundingAtAChangeOfRateMakesNoStepLate(t *testing.T) {
	accumulator := loop.NewAccumulator(3 * loop.Hz)
	accumulator.Add(2 * time.Second)
	accumulator.SetRate(7 * loop.Hz) // after the step under way
	steps := takeSteps(accumulator, 7)
	accumulator.SetRate(3 * loop.Hz)
	steps += takeSteps(accumulator, 100)
	if alpha := accumulator.Alpha(); steps != 10 || alpha > 1e-9 {
		t.Errorf("%d steps, and then alpha %v", steps, alpha)
	}
}

func TestANegativeFrameCountsAsNone(t *testing.T) {
	for _, frame := range []time.Duration{-1, -time.Second, math.MinInt64} {
		accumulator := loop.NewAccumulator(10 * loop.Hz)
		accumulator.Add(50 * time.Millisecond)
		accumulator.Add(frame)
		if held := accumulator.Held(); held != 0.5 {
			t.Errorf("after a frame of %v, half a step became %g", frame, held)
		}
	}
}

func TestAlphaIsOneUntilTheBacklogIsDropped(t *testing.T) {
	accumulator := loop.NewAccumulator(10 * loop.Hz)
	accumulator.Add(325 * time.Millisecond)
	if alpha := accumulator.Alpha(); alpha != 1 {
		t.Errorf("with steps due, alpha is %g", alpha)
	}
	dropped := accumulator.DropBacklog()
	if alpha := accumulator.Alpha(); dropped != 3 || alpha != 0.25 {
		t.Errorf("%d steps were dropped, which left alpha %g", dropped, alpha)
	}
}
