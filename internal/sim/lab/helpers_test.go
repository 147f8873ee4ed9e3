package lab_test

import (
	"math"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
)

type row struct {
	lab.Frame
	hash uint64
}

// traced runs a set-up, and returns each lane's frames.
func traced(t *testing.T, plan setup.Setup) [][]row {
	t.Helper()
	lanes := make([][]row, plan.LaneCount())
	keep := func(f *lab.Frame, hash uint64) { lanes[f.Lane] = append(lanes[f.Lane], row{*f, hash}) }
	run := harness.Must(lab.Start(plan, lab.Options{OnFrame: keep}))
	if err := run.Finish(nil); err != nil {
		t.Fatal(err)
	}
	return lanes
}

func trace(t *testing.T, description string) [][]row {
	t.Helper()
	return traced(t, harness.Setup(description))
}

func summarize(description string) []lab.Summary {
	return harness.Must(harness.Summarize(harness.Setup(description)))
}

// started returns a run that keeps a history, as a screen's does.
func started(description string) *lab.Run {
	return harness.Must(lab.Start(harness.Setup(description), lab.Options{HistoryBytes: 16 << 20}))
}

func finished(description string) *lab.Run {
	run := started(description)
	return harness.Must(run, run.Finish(nil))
}

func runTo(run *lab.Run, at time.Duration) *lab.Run {
	for run.Next() <= at {
		run.Advance(0, nil)
	}
	return run
}

// give applies commands as a user would, just after the latest frame.
func give(run *lab.Run, commands ...string) *lab.Run {
	for _, command := range commands {
		run.Apply(harness.Command(command), run.Now())
	}
	return run
}

// atMost allows so many steps.
func atMost(steps int) func() bool {
	return func() bool {
		steps--
		return steps > 0
	}
}

func near(got, want, within float64) bool { return math.Abs(got-want) <= within }
