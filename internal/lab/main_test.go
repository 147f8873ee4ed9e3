package lab_test

import (
	"flag"
	"math"
	"os"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/lab"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still override it
	os.Exit(m.Run())
}

type row struct {
	lab.Frame
	hash uint64
}

// traced runs a set-up, and returns each lane's frames.
func traced(t *testing.T, setup lab.Setup) [][]row {
	t.Helper()
	lanes := make([][]row, setup.LaneCount())
	run := harness.Must(lab.Start(setup, lab.Options{OnFrame: func(f *lab.Frame, hash uint64) { lanes[f.Lane] = append(lanes[f.Lane], row{*f, hash}) }}))
	if err := run.Finish(nil); err != nil {
		t.Fatal(err)
	}
	return lanes
}

func trace(t *testing.T, description string) [][]row {
	t.Helper()
	return traced(t, harness.Setup(description))
}

func near(got, want, within float64) bool { return math.Abs(got-want) <= within }
