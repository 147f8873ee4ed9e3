package lab_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/lab"
)

func hashesByTick(rows []row) map[int64]uint64 {
	hashes := map[int64]uint64{}
	for _, r := range rows {
		hashes[r.Tick] = r.hash
	}
	return hashes
}

func TestTheFixedLoopHasOneHashForEachTick(t *testing.T) {
	for _, scene := range []string{"pile", "lander"} {
		base := "scene=" + scene + " physics=60 smoothing=none for:3 "
		want := hashesByTick(trace(t, base+"display=1000")[0])
		for _, frames := range []string{
			"display=7", "display=75 noise=4ms", "vsync=off draw-cost=0.5ms..1ms", "vsync=off limit=45", "step-cost=20ms", "thread=own step-cost=5ms..25ms",
			"max-steps=1 backlog=keep at:1:stall=1s", "time-scale=0.3", "frame-times=3ms,40ms", "physics=15 dt=1/60", "loop=per-frame display=50",
		} {
			for _, r := range trace(t, base+frames)[0] {
				if r.hash != want[r.Tick] {
					t.Fatalf("%s with %s differs at tick %d", scene, frames, r.Tick)
				}
			}
		}
	}
}

func TestAFreeThreadCannotBeToldApart(t *testing.T) {
	lanes := trace(t, "scene=pegs physics=55 lane:thread=main lane:thread=own at:1:physics=30 for:3")
	if !slices.EqualFunc(lanes[0], lanes[1], func(a, b row) bool { return a.Drawn == b.Drawn && a.hash == b.hash && a.Alpha == b.Alpha }) {
		t.Error("the lanes differ")
	}
}

func TestNothingIsBlendedAcrossAJump(t *testing.T) {
	frames := trace(t, "smoothing=interpolate at:2.5:reset for:5")[0]
	for i, frame := range frames[1:] {
		moved := frame.Drawn.Position.X - frames[i].Drawn.Position.X
		steady, wrapped, reset := moved >= 0 && moved < 12.001/30, near(moved, 12.0/30-16, 1e-6), frame.At == 2500*time.Millisecond
		if !steady && !wrapped && !reset || reset && !near(frame.Drawn.Position.X, 1.55, 12.0/30) {
			t.Errorf("frame %d moved by %g m, to %g", frame.Number, moved, frame.Drawn.Position.X)
		}
	}
}

func TestAlphaIsOneWhileABacklogIsKept(t *testing.T) {
	frames := trace(t, "physics=60 display=60 max-steps=2 backlog=keep max-frame=off at:1:stall=500ms for:3")[1]
	if after, last := frames[60], frames[len(frames)-1]; after.Alpha != 1 || after.Steps != 2 || last.Tick != 180 || last.Dropped != 0 {
		t.Errorf("after the stall: %+v; at the end: %+v", after.Progress, last.Progress)
	}
}

func TestLoweringTheRateDoesNotBurstAPile(t *testing.T) {
	run := harness.Must(lab.Start(harness.Setup("scene=pile physics=1000 smoothing=none at:6:physics=15 for:6.5"), lab.Options{HistoryBytes: 1 << 20}))
	if err := run.Finish(nil); err != nil {
		t.Fatal(err)
	}
	before, after := run.View(nil, 5900*time.Millisecond)[0].Picture.Poses, run.View(nil, lab.Forever)[0].Picture.Poses
	for i := range before {
		if moved := after[i].Position.Sub(before[i].Position).Length(); moved > 0.5 {
			t.Errorf("body %d moved %g m", i, moved)
		}
	}
}

func TestLanesShareAWorldByNamesNotValues(t *testing.T) {
	run := harness.Must(lab.Start(harness.Setup("lane:smoothing=none lane:physics=8 lane:blur=on,label=x lane:"), lab.Options{HistoryBytes: 1 << 20}))
	var worlds []int
	for _, lane := range run.View(nil, 0) {
		worlds = append(worlds, lane.Machine)
	}
	if !slices.Equal(worlds, []int{0, 1, 0, 0}) {
		t.Errorf("the worlds are %v", worlds)
	}
}

func TestAFrameCanBeLeftBetweenAnyTwoSteps(t *testing.T) {
	setup := harness.Setup("physics=60 display=60 step-cost=20ms max-frame=off smoothing=none for:5")
	want := traced(t, setup)[0]
	var got []row
	run := harness.Must(lab.Start(setup, lab.Options{OnFrame: func(f *lab.Frame, hash uint64) { got = append(got, row{*f, hash}) }}))
	calls := 0
	for ; !run.Done(); calls++ {
		run.Advance(0, func() bool { return false })
	}
	if !slices.EqualFunc(got, want, func(a, b row) bool { return a.Progress == b.Progress && a.hash == b.hash }) || int64(calls) < want[len(want)-1].Tick {
		t.Errorf("%d calls gave %d frames, want %d", calls, len(got), len(want))
	}
}

func TestTheCraftFliesItsCourseAndLandsOnBothPads(t *testing.T) {
	run := harness.Must(lab.Start(harness.Setup("scene=lander for:50"), lab.Options{HistoryBytes: 1 << 20}))
	pads := map[bool]bool{}
	for !run.Done() {
		run.Advance(0, nil)
		if lane := run.View(nil, lab.Forever)[0]; lane.Landing.Down && (!lane.Landing.OnPad || lane.Landing.Speed > 1.5) {
			t.Fatalf("at %v: %+v", lane.At, lane.Landing)
		} else if lane.Landing.Down {
			pads[lane.Drawn.Position.X > 12] = true
		}
	}
	if len(pads) != 2 {
		t.Errorf("it landed on %d pads", len(pads))
	}
}

func TestEverySceneHoldsTogether(t *testing.T) {
	for _, scene := range harness.Library().Scenes {
		for _, frame := range trace(t, "particles=0 for:20 scene="+scene.Name)[0] {
			if far := frame.Drawn.Position.Sub(scene.View.Centre()).Length(); far > 2*scene.View.Size().Length() {
				t.Fatalf("%s: at %v the watched body is %g m from the middle", scene.Name, frame.At, far)
			}
		}
	}
}

func TestMemoryStaysFlatForHours(t *testing.T) {
	run := harness.Must(lab.Start(harness.Setup("display=10 lane:physics=8 lane:physics=11 press-every=1s"), lab.Options{HistoryBytes: 16 << 20}))
	heapAt := func(at time.Duration) int64 {
		for run.Now() < at {
			run.Advance(0, nil)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	if early, late := heapAt(10*time.Minute), heapAt(2*time.Hour); late-early > 200<<10 || run.Now() != 2*time.Hour {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
}

func TestLookingBackIsBoundedByTimeAndMemory(t *testing.T) {
	for description, want := range map[string][2]time.Duration{
		"for:30":                                {10 * time.Second, 10100 * time.Millisecond},
		"scene=fountain particles=200000 for:2": {500 * time.Millisecond, 700 * time.Millisecond}, // 16 MB, at 0.8 MB a frame
	} {
		run := harness.Must(lab.Start(harness.Setup(description), lab.Options{HistoryBytes: 16 << 20}))
		harness.Must(0, run.Finish(nil))
		if kept := run.Now() - run.View(nil, 0)[0].At; kept < want[0] || kept > want[1] {
			t.Errorf("%s keeps %v", description, kept)
		}
	}
}

func TestNotesSayWhatHasNoEffect(t *testing.T) {
	for description, want := range map[string]string{
		"limit=30":                       "limit has no effect while V-Sync is on",
		"limit=30 lane:vsync=off lane:":  "",
		"limit=30 at:1:vsync=off":        "",
		"lane:loop=variable,thread=own":  "thread has no effect outside the fixed loop",
		"physics=9 lane:physics=8":       "physics has no effect in lanes that all have their own",
		"scene=spring physics=2":         "a spring in this scene explodes below 2.7 Hz",
		"frame-times=10ms draw-cost=1ms": "draw-cost has no effect while frame-times",
	} {
		setup := harness.Setup(description)
		if got := strings.Join(setup.Notes(), "\n"); !strings.HasPrefix(got, want) || (want == "") != (got == "") {
			t.Errorf("%s: the notes are %q, want %q", description, got, want)
		}
	}
}
