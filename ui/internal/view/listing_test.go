package view

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
)

// listingCase is a listing, with the clock and the constants that it is run on. Numbers are exact fractions.
type listingCase struct {
	Code      string
	Frames    []string
	Constants map[string]string
	StepCost  string

	flags string
	want  []drawing
}

type drawing struct {
	Tick  int64
	Shown float64
}

func inSeconds(d time.Duration) string { return fmt.Sprintf("%d/%d", d, time.Second) }

// caseOf runs the real loop, on frames of which one is beyond the clamp and some take no step.
func caseOf(flags string) listingCase {
	c := listingCase{flags: flags}
	noteFrame := func(frame *lab.Frame, _ uint64) {
		c.Frames = append(c.Frames, inSeconds(frame.Clock))
		c.want = append(c.want, drawing{Tick: frame.Tick, Shown: frame.Shown})
	}
	plan := harness.Setup("physics=25 display=100 draw-cost=1ms..130ms at:1s:stall=700ms for:4s " + flags)
	run := harness.Must(lab.Start(plan, lab.Options{HistoryBytes: host.DefaultHistory, OnFrame: noteFrame}))
	defer run.Close()
	harness.Must(0, run.Finish(nil))

	frame := run.Latest(0)
	for _, line := range Listing(frame) {
		c.Code += line.Code + "\n"
	}
	s := frame.Settings
	c.StepCost = inSeconds(s.StepCost.Low)
	c.Constants = map[string]string{
		"dt":        fmt.Sprint(s.StepSeconds(s.Physics)),
		"period":    fmt.Sprint(s.Physics.Seconds()),
		"maxFrame":  inSeconds(s.LongestFrame()),
		"maxSteps":  fmt.Sprint(s.MaxSteps),
		"timeScale": fmt.Sprint(s.TimeScale.Float()),
	}
	return c
}

func everyListing() (cases []listingCase) {
	for _, loop := range []string{"loop=fixed", "thread=own", "loop=per-frame", "loop=variable", "loop=semi-fixed"} {
		for _, more := range []string{
			"smoothing=none", "smoothing=extrapolate", "smoothing=extend", "smoothing=hermite", "",
			"max-frame=off", "max-steps=2", "max-steps=2 backlog=keep", "time-scale=0.5", "dt=10ms",
			"step-cost=15ms", "step-cost=55ms",
		} {
			cases = append(cases, caseOf("smoothing=interpolate "+loop+" "+more))
		}
	}
	return cases
}

func TestEveryListingRunsAndDrawsWhatTheRealLoopDoes(t *testing.T) {
	python := harness.NeedLanguage(t, exercise.Python)
	cases := everyListing()
	command := exec.CommandContext(t.Context(), python, "testdata/run_listing.py")
	command.Stdin = bytes.NewReader(harness.Must(json.Marshal(cases)))
	command.Stderr = os.Stderr
	var results [][]drawing
	harness.OK(t, json.Unmarshal(harness.Must(command.Output()), &results))

	for i, c := range cases {
		if len(results[i]) != len(c.want) {
			t.Fatalf("%s: %d frames, want %d, from\n%s", c.flags, len(results[i]), len(c.want), c.Code)
		}
		for frame, got := range results[i] {
			want := c.want[frame]
			hasNothingToExtend := want.Tick == 0 && strings.Contains(c.flags, "extend")
			if got.Tick != want.Tick || math.Abs(got.Shown-want.Shown) > 1e-6 && !hasNothingToExtend {
				t.Errorf("%s, frame %d: got %+v, want %+v, from\n%s", c.flags, frame+1, got, want, c.Code)
				break
			}
		}
	}
}
