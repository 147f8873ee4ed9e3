package lab_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
)

func estimate(description string) lab.Estimate {
	plan := harness.Setup(description)
	return lab.EstimateWork(&plan, 0)
}

func TestTheEstimateIsCloseToTheWorkDone(t *testing.T) {
	for _, description := range []string{
		"",
		"scene=cradle lane:physics=100 lane:display=90,loop=variable lane:smoothing=none lane:blur=on",
		"loop=semi-fixed physics=1000 time-scale=2 display=20",
		"vsync=off draw-cost=2ms loop=per-frame",
		"frame-times=10ms,30ms loop=per-frame",
		// The schedule is not in order of time.
		"at:6:physics=10 at:2:physics=1000 at:4:time-scale=3",
		"physics=200 at:1:drop=2,2 at:1:drop=6,2 at:1:drop=9,2 at:7:reset",
		"loop=per-frame display=1 particle-thread=own particles=2000 physics=100 time-scale=2",
		"loop=per-frame display=1 particle-thread=own particles=1 physics=1000",
		"at:500:physics=1000",
	} {
		want := finished(description + " for:10").WorkDone()
		got := estimate(description + " for:10").Total
		if !near(got.BodySteps/want.BodySteps, 1, 0.03) || !near(got.Frames/want.Frames, 1, 0.03) {
			t.Errorf("%q: the estimate is %+v, and the work done %+v", description, got, want)
		}
	}
}

func TestThePeakFollowsTheScheduleInOrderOfTime(t *testing.T) {
	// In the order given, the high rate and the high scale never meet.
	got := estimate("at:1:physics=1000 at:3:physics=8 at:2:time-scale=10").PerSecond.BodySteps
	if got != 10_000 {
		t.Errorf("the peak is %g body-steps a second", got)
	}
}

func TestParticlesAreCountedOnceForEachMachine(t *testing.T) {
	if got := estimate("particles=10 lane: lane:blur=on lane:physics=9 at:1:particles=20").Particles; got != 40 {
		t.Errorf("%d particles", got)
	}
}

// Allocation stands in for time here, since it does not depend on the machine.
func TestAScheduleCostsLinearWork(t *testing.T) {
	allocated := func(entries int) float64 {
		var description strings.Builder
		for i := range entries {
			fmt.Fprintf(&description, "at:%dms:physics=%d ", entries-i, 20+i%7)
		}
		plan := harness.Setup(description.String() + "for:3")
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		plan.Notes()
		plan.NeedsRealClock()
		lab.EstimateWork(&plan, 0)
		harness.Must(harness.Summarize(plan))
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	if growth := allocated(2000) / allocated(200); growth > 12 {
		t.Errorf("ten times the entries take %.0f times the memory", growth)
	}
}

func TestFinishedRunsLeaveNoWorldsBehind(t *testing.T) {
	plan := harness.Setup("for:0.1")
	before := liveHeap()
	worst := int64(0)
	for range 4 {
		for range 50 {
			harness.Must(harness.Summarize(plan))
		}
		worst = max(worst, liveHeap()-before)
	}
	if worst > 1<<20 {
		t.Errorf("%d bytes outlast a collection", worst)
	}
}

func TestTheEstimateCountsNoMoreDropsThanCanBeMade(t *testing.T) {
	plan := harness.Setup("physics=10 at:1:drop=2,2 at:2:drop=2,2")
	if got := lab.EstimateWork(&plan, 99).PerSecond.BodySteps; got != 1010 {
		t.Errorf("the peak is %g body-steps a second", got)
	}
}

func TestEvenTheSmallestFountainCountsAsABody(t *testing.T) {
	if got := estimate("physics=10 particles=1").PerSecond.BodySteps; got != 20 {
		t.Errorf("the peak is %g body-steps a second", got)
	}
}
