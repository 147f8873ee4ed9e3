package loop_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"fixstep/loop"
)

func TestARateIsANumberOfHertz(t *testing.T) {
	for _, c := range []struct {
		rate  loop.Rate
		steps int64
	}{{60, 60_000}, {60 * loop.Hz, 60_000}, {59.94, 59_940}, {60_000.0 / 1001, 59_940}, {0.001, 1}, {1000, 1e6}} {
		accumulator := loop.NewAccumulator(c.rate)
		accumulator.Add(1000 * time.Second)
		if held := accumulator.Held(); held != float64(c.steps) {
			t.Errorf("at %v Hz, 1000 s hold %g steps", c.rate, held)
		}
	}
}

func TestNoMillihertzIsLostToRounding(t *testing.T) {
	for millihertz := uint64(1); millihertz <= 1e6; millihertz++ {
		if rate := loop.Rate(millihertz) / 1000; rate.Millihertz() != millihertz {
			t.Fatalf("%d mHz became %d", millihertz, rate.Millihertz())
		}
	}
}

func wantPanic(t *testing.T, name, reason string, use func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, reason) {
			t.Errorf("%s: the panic is %q, want %q", name, got, reason)
		}
	}()
	use()
}

func TestABadRatePanicsAtOnceWithTheReason(t *testing.T) {
	for _, hertz := range []float64{0, -60, 0.0004, 1000.001, 60_000, math.NaN(), math.Inf(1)} {
		rate := loop.Rate(hertz)
		for name, use := range map[string]func(){
			"NewAccumulator": func() { loop.NewAccumulator(rate) },
			"SetRate":        func() { loop.NewAccumulator(60).SetRate(rate) },
			"StartThread":    func() { loop.StartThread(rate, 0, func(int64) int { return 0 }) },
			"Next":           func() { loop.Display{Rate: rate}.Next(0) },
			"Last":           func() { loop.Display{Rate: rate}.Last(0) },
			"TimeOf":         func() { rate.TimeOf(1) },
			"Seconds":        func() { rate.Seconds() },
		} {
			wantPanic(t, name, fmt.Sprintf("from 0.001 to 1000 Hz, and this one is %g Hz", hertz), use)
		}
	}
}

func TestAZeroAccumulatorWorksOnceItHasARate(t *testing.T) {
	var accumulator loop.Accumulator
	wantPanic(t, "Add", "call SetRate first", func() { accumulator.Add(time.Second) })
	accumulator.SetRate(60)
	accumulator.Add(time.Second)
	if steps := takeSteps(&accumulator, 100); steps != 60 {
		t.Errorf("a second took %d steps", steps)
	}
}

func TestAZeroThreadHasStopped(t *testing.T) {
	var thread loop.Thread[int]
	thread.Stop()
	if previous, current, alpha := thread.Latest(); previous != 0 || current != 0 || alpha != 0 {
		t.Errorf("states %d and %d at alpha %g", previous, current, alpha)
	}
}

func TestSlicesOfNoLengthPanic(t *testing.T) {
	for _, dt := range []float64{0, -1, math.NaN()} {
		wantPanic(t, "Slice", "never use up a frame", func() { loop.Slice(1, dt) })
	}
}
