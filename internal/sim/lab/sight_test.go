package lab_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"fixstep/internal/sim/meter"
)

func TestJudderIsWhatReachesTheScreen(t *testing.T) {
	const uneven, slow = "draw-cost=15ms..18ms ", "draw-cost=17.5ms "
	unstated := math.NaN()
	for _, c := range []struct {
		run                    string
		fps, percent, ms, wait float64
		within                 float64 // of the percentage; the others get a third of it
	}{
		{uneven, 41.5, 48.6, 11.7, 24.1, 2},
		{uneven + "limit=30 limit-when=always", 30, 35, 11.7, unstated, 2},
		{uneven + "display=30", 30, 0, 0, 33.33, 0.03},
		{uneven + "vsync=queue", 60, 4.5, unstated, 31, 2},
		{uneven + "vsync=variable display=144", 60.6, 7.4, 1.22, 16.5, 0.3},
		{slow, 30, 0, 0, 33.33, 0.03},
		{slow + "vsync=queue", 57.14, 20.8, 3.63, 25.4, 0.2},
		{slow + "vsync=variable", 57.14, 0, 0, 17.5, 0.03},
		{"draw-cost=2ms", 60, 0, 0, 16.67, 0.03},
		{"draw-cost=2ms vsync=queue", 60, 0, 0, 33.33, 0.03},
		{"draw-cost=2ms vsync=variable", 60, 0, 0, 16.67, 0.03},
		{"limit=58 limit-when=always", 58, 17.6, 3.03, 8.6, 0.2},
		{"limit=58 limit-when=always vsync=variable", 58, 0, 0, 0, 0.03},
		{"vsync=off limit=90 sleep=0", 90, 33.3, 5.56, unstated, 0.1},
		{"vsync=off limit=60 sleep=0", 60, 0, 0, unstated, 0.03},
		{"vsync=off limit=60 sleep=15.6ms", 31.9, unstated, unstated, unstated, 0.2},
		{"frame-times=10ms,30ms", 50, 100, 20, unstated, 0.03},
		{"frame-times=" + strings.Repeat("1/60,", 59) + "100ms", 55.4, 84, 15.2, unstated, 1},
	} {
		got := summarize("physics=60 display=60 smoothing=interpolate for:60 " + c.run)[0].Figures
		for figure, want := range map[meter.Figure]float64{
			meter.FPS: c.fps, meter.Judder: c.percent, meter.JudderTime: c.ms, meter.ScreenDelay: c.wait,
			meter.FrameJudder: c.percent, // since this loop is perfect
		} {
			within := c.within / 3
			if meter.Table[figure].Unit == "%" {
				within = c.within
			}
			if !math.IsNaN(want) && !near(got[figure], want, within) {
				t.Errorf("%.50s: %s is %g, want %g", c.run, meter.Table[figure].Column, got[figure], want)
			}
		}
	}
}

func TestASlowDisplayLowersThePercentageAndNotTheError(t *testing.T) {
	for display, want := range map[string]float64{"30": 55, "12": 59, "7": 44, "5": 60, "3": 57} {
		got := summarize("physics=8 smoothing=none for:10 display=" + display)[0].Figures
		if !near(got[meter.JudderTime], want, 1) || got[meter.FrameJudder] > 1e-3 {
			t.Errorf("at %s Hz: %g ms, and %g%% from the frames", display,
				got[meter.JudderTime], got[meter.FrameJudder])
		}
	}
}

func TestOneVeryShortFrameDoesNotThrowTheFigure(t *testing.T) {
	lengths := strings.Repeat("1/60,", 599) + "0.01ms"
	if got := figure("physics=60 smoothing=interpolate for:20 frame-times="+lengths, 0, meter.Judder); got > 6 {
		t.Errorf("judder is %g%%", got)
	}
}

func TestACooldownThatDropsItsRestFollowsTheFrameRate(t *testing.T) {
	for run, want := range map[string]float64{
		"display=31": 10, "display=144": 10, "display=5": 5, "display=60 time-scale=0.5": 5,
		"display=31 cooldown-rest=drop": 7.75, "display=144 cooldown-rest=drop": 9.6,
		"display=60 cooldown-rest=drop": 10,
	} {
		if got := figure("cooldown=100ms for:60 "+run, 0, meter.FireRate); !near(got, want, 0.02) {
			t.Errorf("%s: %g shots a second, want %g", run, got, want)
		}
	}
	if got := figure("for:1", 0, meter.FireRate); !math.IsNaN(got) {
		t.Errorf("with no cooldown, there are %g", got)
	}
}

// So the picture waits and leaps just as the modelled screen does.
func TestEveryFrameAppearsTheSameTimeBeforeItIsSeen(t *testing.T) {
	const refresh = time.Second / 60
	for run, early := range map[string]time.Duration{
		"draw-cost=15ms..18ms":                                refresh,
		"draw-cost=15ms..18ms lane:vsync=on lane:vsync=queue": 0,
		"draw-cost=15ms..18ms vsync=variable":                 0,
		"limit=58 limit-when=always":                          0,
		"frame-times=10ms,30ms":                               10 * time.Millisecond,
	} {
		played := finished("display=60 for:2 " + run)
		for _, lane := range played.View(nil, time.Second) {
			for _, frame := range lane.Made[1:] {
				if (frame.Seen - frame.Appears - early).Abs() > 1 {
					t.Fatalf("%s: frame %d appears at %v and is seen at %v",
						run, frame.Number, frame.Appears, frame.Seen)
				}
			}
			if next := lane.Made[len(lane.Past)]; lane.Appears > time.Second || next.Appears <= time.Second {
				t.Errorf("%s: at 1 s the view has the frame of %v", run, lane.Appears)
			}
		}
	}
}

func TestFramesAreSeenInOrderWhenTheDisplayChanges(t *testing.T) {
	for _, change := range []string{"display=144", "vsync=on", "vsync=off", "vsync=variable"} {
		var last time.Duration
		played := finished("vsync=queue display=10 draw-cost=5ms for:2 at:1:" + change)
		for _, frame := range played.View(nil, 0)[0].Made {
			if frame.Seen > 0 && frame.Seen <= last {
				t.Fatalf("after %s, frame %d is seen at %v", change, frame.Number, frame.Seen)
			}
			last = max(last, frame.Seen)
		}
	}
}
