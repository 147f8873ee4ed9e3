package loop_test

import (
	"flag"
	"math"
	"math/big"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"fixstep/loop"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still override it
	os.Exit(m.Run())
}

func anyRate(t *rapid.T, name string) loop.Rate {
	return loop.Rate(rapid.Int64Range(1000, 1_000_000).Draw(t, name))
}

func drain(a *loop.Accumulator) (steps int64) {
	for _, ok := a.Step(); ok; _, ok = a.Step() {
		steps++
	}
	return steps
}

func TestNoDriftInThirtyDays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		physics, display := anyRate(t, "physics"), anyRate(t, "display")
		accumulator, month := loop.NewAccumulator(physics), int64(display)*30*24*60*60/int64(loop.Hz)
		var frame, steps int64
		for _, next := range []int64{1, 2, 3, rapid.Int64Range(4, month-1).Draw(t, "frame"), month, month + 1} {
			accumulator.Add(display.TimeOf(next) - display.TimeOf(frame))
			frame, steps = next, steps+accumulator.DropBacklog()
			want := new(big.Int).Mul(big.NewInt(frame), big.NewInt(int64(physics)))
			if want.Quo(want, big.NewInt(int64(display))); steps != want.Int64() {
				t.Fatalf("after frame %d: %d steps, want %v", frame, steps, want)
			}
		}
	})
}

func TestEqualRatesGiveOneStepAFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rate := anyRate(t, "rate")
		accumulator, display := loop.NewAccumulator(rate), loop.Display{Rate: rate}
		for now := time.Duration(0); now < rate.TimeOf(200); now = display.Next(now) {
			accumulator.Add(display.Next(now) - now)
			if steps := drain(accumulator); steps != 1 || display.Last(display.Next(now)-1) != now {
				t.Fatalf("the frame after %v took %d steps", now, steps)
			}
		}
	})
}

func TestChangesOfRateLoseNoTimeAndNeverGoBackward(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		accumulator := loop.NewAccumulator(anyRate(t, "first"))
		var clock, simulated, lastStep, shown float64
		for range 30 {
			if rapid.Bool().Draw(t, "change") {
				accumulator.SetRate(anyRate(t, "rate"))
			}
			frame := time.Duration(rapid.Int64Range(0, 3e8).Draw(t, "frame"))
			accumulator.Add(frame)
			for dt, ok := accumulator.Step(); ok; dt, ok = accumulator.Step() {
				simulated, lastStep = simulated+dt, dt
			}
			clock += frame.Seconds()
			alpha := accumulator.Alpha()
			if lost := clock - simulated - alpha*accumulator.Rate().Seconds(); math.Abs(lost) > 1e-9 || alpha < 0 || alpha >= 1 {
				t.Fatalf("lost %g s, at alpha %g", lost, alpha)
			}
			before := shown
			if shown = simulated - (1-alpha)*lastStep; shown < before-1e-12 {
				t.Fatalf("the picture went back from %g to %g", before, shown)
			}
		}
	})
}

func TestNoBurstAfterAGap(t *testing.T) {
	kept, dropped := loop.Clamp(time.Hour, 250*time.Millisecond)
	accumulator := loop.NewAccumulator(60 * loop.Hz)
	accumulator.Add(kept)
	if steps := drain(accumulator); steps != 15 || kept+dropped != time.Hour {
		t.Errorf("%d steps, with %v dropped", steps, dropped)
	}
}

func TestASliverJoinsTheStepBefore(t *testing.T) {
	if joined, apart := loop.Slice(0.0100005, 0.01), loop.Slice(0.010002, 0.01); joined != 0.0100005 || apart != 0.01 {
		t.Errorf("got %g and %g", joined, apart)
	}
}

func TestThreadKeepsItsRateAndCatchesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		thread := loop.StartThread(50*loop.Hz, 0, func(tick int64) int64 {
			if tick == 10 {
				time.Sleep(100 * time.Millisecond)
			}
			return tick
		})
		defer thread.Stop()
		time.Sleep(250 * time.Millisecond)
		if _, current, alpha := thread.Latest(); current != 9 || alpha != 1 {
			t.Errorf("during a slow step: state %d at alpha %g", current, alpha)
		}
		time.Sleep(755 * time.Millisecond)
		if previous, current, alpha := thread.Latest(); previous != 49 || current != 50 || alpha != 0.25 {
			t.Errorf("afterward: states %d and %d at alpha %g", previous, current, alpha)
		}
	})
}
