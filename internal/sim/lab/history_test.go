package lab_test

import (
	"runtime"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
)

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestMemoryStaysFlat(t *testing.T) {
	for description, spans := range map[string][2]time.Duration{
		"display=10 lane:physics=8 lane:physics=11 press-every=1s": {10 * time.Minute, 2 * time.Hour},
		// Presses come faster than steps.
		"display=10 physics=2 press-every=10ms smoothing=none": {time.Minute, 20 * time.Minute},
		// Very many frames wait for the second step.
		"display=1000 physics=2 time-scale=0.01 smoothing=extrapolate": {65 * time.Second, 99 * time.Second},
	} {
		run := runTo(started(description), spans[0])
		early := liveHeap()
		runTo(run, spans[1])
		if late := liveHeap(); late-early > 200<<10 || run.Now() != spans[1] {
			t.Errorf("%s: the heap grew from %d to %d bytes", description, early, late)
		}
	}
}

func TestLookingBackIsBoundedByTimeAndMemory(t *testing.T) {
	for description, want := range map[string][2]time.Duration{
		"for:30": {10 * time.Second, 10100 * time.Millisecond},
		// 16 MB, at 0.8 MB a frame.
		"scene=fountain particles=200000 for:2": {500 * time.Millisecond, 700 * time.Millisecond},
	} {
		run := finished(description)
		if kept := run.Now() - run.View(nil, 0)[0].At; kept < want[0] || kept > want[1] {
			t.Errorf("%s keeps %v", description, kept)
		}
	}
}

func TestPlotsKeepTheirFramesWhenPicturesHaveToGo(t *testing.T) {
	run := finished("display=2 for:200")
	if past := run.View(nil, run.Now())[0].Past; len(past) != 128 || past[0].Picture != nil {
		t.Errorf("%d frames are kept", len(past))
	}
}

func TestRecentFiguresStartAfreshWhenASettingChanges(t *testing.T) {
	run := runTo(started("smoothing=none"), 2*time.Second)
	frames := func() float64 { return run.Latest(0).Figures[meter.FrameCount] }
	runTo(give(run, "theme=light"), 3*time.Second)
	if frames() != 90 {
		t.Errorf("after a change of theme they cover %g frames", frames())
	}
	runTo(give(run, "physics=30"), 4*time.Second)
	if frames() != 30 {
		t.Errorf("after a change of rate they cover %g frames", frames())
	}
}

func TestSnappedErrorIsInEachScreensOwnPixels(t *testing.T) {
	run := finished("scene=crawl pixels=snap smoothing=interpolate for:8")
	lane := run.View(nil, run.Now())[0]
	for _, scale := range []float64{3.7, 5, 12.3} {
		// Half a pixel each way is the most that rounding can do.
		if got := lane.ErrorPixels(run.Scene(), scale); got < 0.45 || got > 0.71 {
			t.Errorf("at %g pixels a metre the error is %g px", scale, got)
		}
		for _, frame := range lane.Past {
			if pixels := frame.Moved(run.Scene(), scale) * scale; !wholeOrAtTheSeam(pixels, frame) {
				t.Fatalf("at %g pixels a metre, frame %d moved %g px", scale, frame.Number, pixels)
			}
		}
	}
}

func wholeOrAtTheSeam(pixels float64, frame *lab.Frame) bool {
	return near(pixels, float64(int(pixels+0.5)), 1e-6) || frame.Drawn.Position.X < 0.5
}

func TestTheSticksHistoryForgetsWhatItHasWrittenOver(t *testing.T) {
	run := finished("scene=lander physics=1000 smoothing=none for:5")
	sticks := run.View(nil, run.Now())[0].Sticks
	_, oldKnown := sticks.At(100)
	_, newKnown := sticks.At(4900)
	if oldKnown || !newKnown {
		t.Errorf("tick 100 is known: %v; tick 4900: %v", oldKnown, newKnown)
	}
}

func TestLanesShareTheMemoryForLookingBack(t *testing.T) {
	kept := func(lanes string) int {
		run := harness.Must(lab.Start(harness.Setup("display=1000 for:3 "+lanes), lab.Options{HistoryBytes: 1 << 20}))
		return len(harness.Must(run, run.Finish(nil)).View(nil, run.Now())[0].Past)
	}
	if one, two := kept("lane:"), kept("lane: lane:"); two > one/2+1 {
		t.Errorf("one lane keeps %d frames, and each of two %d", one, two)
	}
}

func TestAFrameIsNotHeldAgainstAStepThatCameAfterAChange(t *testing.T) {
	run := finished("physics=2 smoothing=extrapolate at:1.5:camera=follow for:1.6")
	if got := run.Summaries()[0].Figures[meter.ErrorMetres]; !near(got, 0, 1e-6) {
		t.Errorf("the error is %g m", got)
	}
}

func TestAFrameIsNeverShownWithTheCallsOfAnotherLoop(t *testing.T) {
	run := started("at:1:loop=per-frame")
	run.LogCalls(true)
	runTo(run, 2*time.Second)
	before, after := run.View(nil, time.Second/2)[0], run.View(nil, run.Now())[0]
	if before.Calls != nil || after.Calls == nil {
		t.Errorf("a frame of the old loop has %v, and one of the new has %v", before.Calls, after.Calls)
	}
}
