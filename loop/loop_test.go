package loop_test

import (
	"flag"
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
	return loop.Rate(rapid.Int64Range(1000, 1_000_000).Draw(t, name)) / 1000
}

func TestNoBurstAfterAGap(t *testing.T) {
	kept, dropped := loop.Clamp(time.Hour, 250*time.Millisecond)
	accumulator := loop.NewAccumulator(60 * loop.Hz)
	accumulator.Add(kept)
	if steps := takeSteps(accumulator, 100); steps != 15 || kept+dropped != time.Hour {
		t.Errorf("%d steps, with %v dropped", steps, dropped)
	}
}

func TestASliverJoinsTheStepBefore(t *testing.T) {
	if step := loop.Slice(0.0100005, 0.01); step != 0.0100005 {
		t.Errorf("with half a microsecond over, the step is %g", step)
	}
	if step := loop.Slice(0.010002, 0.01); step != 0.01 {
		t.Errorf("with two microseconds over, the step is %g", step)
	}
}

func TestADisplayDoesNotRefreshBeforeItsEpoch(t *testing.T) {
	display := loop.Display{Rate: 10 * loop.Hz, Epoch: time.Second}
	if last := display.Last(0); last != display.Epoch {
		t.Errorf("the last refresh was at %v", last)
	}
}

func TestStopWaitsForTheStepAndMayBeCalledAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		thread := loop.StartThread(loop.Hz, 0, func(tick int64) int64 {
			time.Sleep(500 * time.Millisecond)
			return tick
		})
		time.Sleep(1250 * time.Millisecond)
		thread.Stop()
		thread.Stop()
		if _, current, _ := thread.Latest(); current != 1 {
			t.Errorf("it stopped at state %d", current)
		}
	})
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
