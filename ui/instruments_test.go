package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

func TestABarStandsOverEachFrameThatTookAStep(t *testing.T) {
	for rates, frames := range map[string]int{
		"physics=8 display=30": 30, "physics=59 display=60": 60, "physics=15 display=120": 60,
	} {
		u := open("smoothing=none " + rates).press("i").wait(3 * time.Second)
		for range 10 {
			u.wait(211 * time.Millisecond)
			rows := strings.Split(u.look(), "\n")
			strip := u.shown.boxes[0].Strip
			bars := u.plotOf(strip.Row(strip.H - 1))
			strip.Y = slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "steps/frame") })
			counts := u.plotOf(strip)
			for x, count := range counts {
				if count == '0' && bars[x] != ' ' || count == '1' && bars[x] == ' ' {
					t.Fatalf("%s: column %d has %q over %q:\n%s", rates, x, bars[x], count, u.look())
				}
			}
			if got := strings.Count(string(counts), "0") + strings.Count(string(counts), "1"); got != frames {
				t.Fatalf("%s: it counts %d frames, not %d:\n%s", rates, got, frames, u.look())
			}
		}
	}
}

func TestAMissedFrameIsTheOnlyGapInItsStrip(t *testing.T) {
	u := open("physics=59 display=60").wait(3 * time.Second)
	for range 20 {
		u.wait(57 * time.Millisecond).look()
		if gaps := strings.Count(string(u.plotOf(u.shown.boxes[0].Strip)), " "); gaps != 1 {
			t.Fatalf("it has %d empty columns:\n%s", gaps, u.look())
		}
	}
}

func TestEveryPlotHasAScale(t *testing.T) {
	open("").press("i").wait(2*time.Second).sees(t, "≤1.5m", "1.0s")
	open("max-steps=8 physics=300").wait(time.Second).sees(t, "≤10")
}

func TestStepsDueHaveNoGapButOverAMissedFrame(t *testing.T) {
	u := sit(harness.Config("physics=59 display=60"), 160, 45).wait(4500 * time.Millisecond)
	_, due, _ := strings.Cut(u.look(), "steps due")
	due, counts, _ := strings.Cut(due, "steps/frame")
	counts, _, _ = strings.Cut(counts, "\n")
	missed := strings.Count(counts, "─0─")
	if gaps := strings.Count(due, "│──"); missed == 0 || gaps != missed {
		t.Errorf("it has %d gaps for %d missed frames:\n%s", gaps, missed, u.look())
	}
}
