package lab_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/meter"
)

func deltasOf(t *testing.T, description string) string {
	t.Helper()
	deltas := map[time.Duration]bool{}
	for _, frame := range trace(t, description)[0] {
		deltas[frame.Delta] = true
	}
	return fmt.Sprint(slices.Sorted(maps.Keys(deltas)))
}

func TestWholeMillisecondsSlowTheGame(t *testing.T) {
	summaries := summarize("timer=ms loop=variable lane:display=60 lane:display=144 lane:display=50 for:10s")
	wantFigures(t, summaries, meter.Speed, "96.000 86.400 100.000")
}

func TestAFloat32ClockJuddersAfterADay(t *testing.T) {
	const run = "timer=float32 loop=variable display=60 lane:uptime=24h lane:uptime=0 for:10s"
	wantFigures(t, summarize(run), meter.Judder, "15.9 0.0")
	if got := deltasOf(t, run); got != "[15.625ms 23.4375ms]" {
		t.Errorf("the deltas are %s", got)
	}
}

func TestSnappingGivesEachFrameOneStep(t *testing.T) {
	summaries := summarize("physics=60 display=60 noise=0.25ms smoothing=none lane:timer=snap for:1h")
	wantFigures(t, summaries, meter.Stepless, "0")
	if got := deltasOf(t, "timer=snap display=60 for:1s"); got != "[16.666666ms 16.666667ms]" {
		t.Errorf("the deltas are %s, so the fraction of a nanosecond is not carried", got)
	}
	wantFigures(t, summaries, meter.Multistep, "0")
	wantFigures(t, summaries, meter.Judder, "0.000")
}

func TestOnlyAFrameNearWholeRefreshesIsSnapped(t *testing.T) {
	for settings, want := range map[string]string{
		"vsync=off sleep=41.9ms": "[20ms 40ms]", // the first frame is at a refresh
		"vsync=off sleep=42.1ms": "[20ms 42.1ms]",
		"vsync=off sleep=1ms":    "[1ms 20ms]",
		"frame-times=21ms":       "[21ms]",
	} {
		if got := deltasOf(t, "timer=snap display=50 for:1s "+settings); got != want {
			t.Errorf("%s: the deltas are %s, want %s", settings, got, want)
		}
	}
}

func TestATimerChangesNoTimeAndNoLoopThatIgnoresIt(t *testing.T) {
	for _, loop := range []string{"thread=own", "loop=per-frame"} {
		lanes := trace(t, "lane:timer=ms lane:timer=exact for:1s "+loop)
		for i, frame := range lanes[0] {
			if exact := lanes[1][i]; frame.hash != exact.hash || frame.Clock != exact.Clock {
				t.Fatalf("%s: frame %d differs", loop, i+1)
			}
		}
	}
}

func TestGameCodeAndTimersSayWhenTheyDoNothing(t *testing.T) {
	for settings, want := range map[string]string{
		"timer=ms thread=own":                  "timer has no effect on physics' own thread",
		"noise=1ms thread=own":                 "noise has no effect on physics' own thread",
		"timer=snap frame-times=5ms":           "timer has no effect while frame-times gives the frames",
		"uptime=24h":                           "uptime has no effect unless timer=float32",
		"decay=linear":                         "decay has no effect in a scene with no drag, unless camera=chase",
		"forces=per-frame":                     "forces has no effect in a scene with no craft to steer",
		"timer=ms frame-times=5ms":             "",
		"timer=ms loop=per-frame camera=chase": "",
		"decay=linear camera=chase":            "",
	} {
		plan := harness.Setup(settings)
		if got := strings.Join(plan.Notes(), "\n"); got != want {
			t.Errorf("%s: got %q, want %q", settings, got, want)
		}
	}
}
