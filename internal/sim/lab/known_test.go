package lab_test

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
)

// glideScale is the reference scale of the opening scene, in pixels a metre.
const glideScale = 5

func figure(description string, lane int, which meter.Figure) float64 {
	return summarize(description)[lane].Figures[which]
}

func TestJudderAndLagFollowTheFormulas(t *testing.T) {
	for _, rates := range [][2]float64{
		{8, 30}, {15, 12}, {55, 60}, {59, 60}, {15, 120}, {60, 60}, {60, 12}, {200, 60}, {59.94, 144},
	} {
		lanes := summarize(fmt.Sprintf("physics=%g display=%g for:120", rates[0], rates[1]))
		r := rates[0] / rates[1]
		f := r - math.Floor(r)
		if got, want := lanes[0].Figures[meter.Judder], 100*math.Sqrt(f*(1-f))/r; !near(got, want, 0.2) {
			t.Errorf("%v: judder is %g without smoothing, want %g", rates, got, want)
		}
		blended, guessed := lanes[1].Figures, lanes[2].Figures
		if blended[meter.Judder] > 1e-3 || guessed[meter.Judder] > 1e-3 {
			t.Errorf("%v: judder is %g and %g with smoothing", rates, blended[meter.Judder], guessed[meter.Judder])
		}
		if !near(blended[meter.Lag], 1000/rates[0], 1e-6) || guessed[meter.Lag] != 0 {
			t.Errorf("%v: lag is %g and %g", rates, blended[meter.Lag], guessed[meter.Lag])
		}
	}
}

func TestKnownValues(t *testing.T) {
	const spiral = "physics=60 display=60 step-cost=20ms for:10 "
	const free = "display=60 vsync=off draw-cost=2ms for:10 "
	for _, c := range []struct {
		run          string
		lane         int
		figure       meter.Figure
		want, within float64
	}{
		{"physics=59 display=60 for:10", 0, meter.Stepless, 10, 0},
		{"physics=61 display=60 for:10", 0, meter.Multistep, 10, 0},
		{"physics=50 display=60 for:1", 0, meter.Stepless, 10, 0},
		{"physics=50 display=60 for:1", 0, meter.MostSteps, 1, 0},
		// Tyler Glaiel counted 2,535.
		{"physics=60 display=60 noise=0.083ms for:10000/60", 0, meter.Multistep, 2500, 100},
		{"preset:fast-monitor for:10", 1, meter.Speed, 240, 1e-9},
		{"preset:fast-monitor loop=fixed for:10", 1, meter.Speed, 100, 1e-9},
		{"preset:jump-height for:3", 0, meter.Apex, 1.2917, 1e-4},
		{"preset:jump-height for:3", 1, meter.Apex, 1.5, 1e-4},
		{"preset:jump-height for:3", 2, meter.Apex, 1.2917, 1e-4},
		{"scene=jump loop=variable lane:display=30 for:3", 0, meter.Apex, 1.3333, 1e-4},
		{"preset:other-route loop=fixed for:6", 1, meter.Parted, 0, 1e-6},
		{"preset:new-monitor for:1", 0, meter.Stepless, 84, 0},
		{"preset:slow-fall for:10", 0, meter.Speed, 48, 1e-9},
		{"preset:slow-fall for:10", 0, meter.Dropped, 5.2, 1e-9},
		{"preset:slow-fall time-scale=2 for:10", 0, meter.Dropped, 7.6, 1e-9},
		{spiral, 0, meter.MostSteps, 15, 0},
		{spiral + "max-frame=off", 0, meter.MostSteps, 101, 0},
		{spiral + "thread=own", 0, meter.FPS, 60, 0},
		{spiral + "thread=own", 0, meter.Speed, 83.3, 0.2},
		{"preset:lost-presses for:31.1", 1, meter.PressesSeen, 10, 0},
		{"preset:lost-presses for:31.1", 0, meter.PressesSeen, 40, 0},
		{"preset:doubled-presses for:10", 1, meter.PressesSeen, 12, 0},
		{"preset:doubled-presses for:10", 0, meter.PressesSeen, 6, 0},
		{"preset:smear for:10", 0, meter.ErrorPixels, 0, 1e-6},
		{"preset:smear for:10", 1, meter.ErrorPixels, 36, 4},
		{"preset:long-way-round for:10", 0, meter.ErrorPixels, 0, 1e-6},
		{"preset:long-way-round for:10", 1, meter.ErrorMetres, 4, 0.2}, // the tip, 2 m out, on the wrong side
		{"preset:late-camera for:10", 0, meter.ErrorPixels, 0, 1e-6},
		{"preset:late-camera for:10", 1, meter.ErrorPixels, 12.0 / 20 * glideScale, 1e-3},
		{"preset:whole-pixels for:10", 1, meter.ErrorPixels, 0.65, 0.06},
		{"scene=pendulum for:10", 2, meter.ErrorPixels, 0, 1e-6}, // Chipmunk's order does not overshoot
		{"scene=jump physics=10 integrator=velocity-first for:0.8", 2, meter.ErrorMetres, 10 * 0.01 * 2 / 3, 1e-3},
		{"scene=bullet physics=30 for:120", 0, meter.Passed, 85, 1},
		{"scene=bullet physics=60 for:120", 0, meter.Passed, 70, 1},
		{"scene=bullet physics=120 for:120", 0, meter.Passed, 40, 1},
		{"scene=bullet for:120", 1, meter.Passed, 50, 1},
		{"scene=bullet for:120", 2, meter.Passed, 0, 0},
		{"scene=floor for:60", 0, meter.Depth, 50, 2},
		{"scene=floor for:60", 1, meter.Depth, 25, 1},
		{"physics=15 dt=1/55 display=120 for:10", 1, meter.Judder, 0, 1e-3},
		{"physics=15 dt=1/55 display=120 for:10", 1, meter.Speed, 1500.0 / 55, 1e-9},
		{"physics=60 display=60 time-scale=0.5 for:10", 0, meter.StepCount, 300, 0},
		{"display=60 limit=30 for:10", 0, meter.FPS, 60, 0},
		{"display=60 limit=30 limit-when=always for:10", 0, meter.FPS, 30, 0.1},
		{"display=1 for:10", 0, meter.Dropped, 0, 0},
		{"at:1:stall=500ms for:3", 0, meter.Dropped, 0.25, 1e-9},
		{free + "sleep=0", 0, meter.SeenFPS, 60, 0.2},
		{free + "sleep=0 limit=100", 0, meter.GPU, 20, 0.01},
		{free + "sleep=0 limit=100", 0, meter.CPU, 100, 0.01},
		{free + "sleep=2ms", 0, meter.CPU, 50, 0.01},
		{"preset:slow-transmitter for:10", 0, meter.StepsPerSample, 4.4, 0.01},
		{"preset:stalling-fountain particles=10 for:10", 1, meter.Judder, 0, 1e-3},
		{"preset:stalling-fountain particles=10 for:10", 1, meter.FountainJudder, 79, 2},
		{"preset:stalling-fountain particles=10 for:10", 0, meter.FPS, 2, 0.5},
	} {
		if got := figure(c.run, c.lane, c.figure); !near(got, c.want, c.within) {
			t.Errorf("%s: %s of lane %d is %g, want %g", c.run, meter.Table[c.figure].Column, c.lane+1, got, c.want)
		}
	}
}

// The numbers are those of Bevy's tests of virtual time.
func TestClampOfCapturedFrames(t *testing.T) {
	frames := trace(t, "loop=variable frame-times=250ms,500ms,750ms max-frame=500ms for:1.5")[0]
	for i, want := range []float64{0.25, 0.75, 1.25} {
		if frames[i].Sim != want {
			t.Errorf("frame %d: %g s simulated, want %g", i+1, frames[i].Sim, want)
		}
	}
}

func TestEnginesDefaults(t *testing.T) {
	for preset, want := range map[string]float64{"godot": 8, "unity": 16, "bevy": 16} {
		if got := figure("preset:"+preset+" at:1:stall=2s for:4", 0, meter.MostSteps); got != want {
			t.Errorf("%s takes %g steps after a stall, want %g", preset, got, want)
		}
	}
}

func TestWanderStaysBetween500And675(t *testing.T) {
	low, high := math.Inf(1), 0.0
	for _, frame := range trace(t, "preset:wander for:5")[0][1:] {
		low = min(low, 1/frame.Length.Seconds())
		high = max(high, 1/frame.Length.Seconds())
	}
	if low < 500 || low > 505 || high > 675 || high < 670 {
		t.Errorf("the rate runs from %g to %g", low, high)
	}
}

func TestEveryMysteryHasItsCure(t *testing.T) {
	mysteries := 0
	for _, preset := range harness.Library().Presets {
		if preset.Mystery == nil {
			continue
		}
		mysteries++
		measure := func(cure setup.Values) float64 {
			plan := harness.Must(harness.Library().Setup(preset.Under(cure), nil))
			plan.Duration = preset.Mystery.Duration
			lanes := harness.Must(harness.Summarize(plan))
			return lanes[len(lanes)-1].Figures[preset.Mystery.Figure]
		}
		before, after := measure(nil), measure(preset.Mystery.Cure.Settings)
		if goal := cmp.Or(preset.Mystery.CuredBelow, before/4); !(after < goal && goal < before) {
			t.Errorf("%s: the cure takes its figure from %g to %g", preset.Name, before, after)
		}
	}
	if mysteries < 19 {
		t.Errorf("found %d mysteries", mysteries)
	}
}

func TestErrorDoesNotDependOnWhichPanelWouldOpen(t *testing.T) {
	const run = "scene=bounce integrator=velocity-first for:10 "
	for _, harmless := range []string{"", "max-steps=1000000", "input=poll", "limit=500", "at:20:stall=1s"} {
		figures := summarize(run + harmless)[2].Figures
		if !near(figures[meter.ErrorPixels], 8.061, 5e-4) {
			t.Errorf("with %q the error is %g px", harmless, figures[meter.ErrorPixels])
		}
		plan := harness.Setup(run)
		if !near(figures[meter.ErrorMetres]*plan.Scene.PixelsPerMetre(), figures[meter.ErrorPixels], 1e-9) {
			t.Errorf("with %q the error is %g m", harmless, figures[meter.ErrorMetres])
		}
	}
}

func TestErrorInPixelsDoesNotDependOnTheNumberOfLanes(t *testing.T) {
	const lane = " lane:smoothing=extrapolate"
	const scale = 38.0 / 8 // the scene is 8 m high
	for lanes := 1; lanes <= setup.MaxLanes; lanes++ {
		figures := summarize("scene=bounce for:4" + strings.Repeat(lane, lanes))[0].Figures
		if metres := figures[meter.ErrorMetres]; metres == 0 || !near(figures[meter.ErrorPixels], metres*scale, 1e-9) {
			t.Errorf("with %d lanes, %g m is %g px", lanes, metres, figures[meter.ErrorPixels])
		}
	}
}
