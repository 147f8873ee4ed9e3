package lab_test

import (
	"slices"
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
			"display=7", "display=75 noise=4ms", "vsync=off draw-cost=0.5ms..1ms", "vsync=off limit=45",
			"step-cost=20ms", "thread=own step-cost=5ms..25ms", "max-steps=1 backlog=keep at:1:stall=1s",
			"time-scale=0.3", "frame-times=3ms,40ms", "physics=15 dt=1/60", "loop=per-frame display=50",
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
	same := func(a, b row) bool { return a.Drawn == b.Drawn && a.hash == b.hash && a.Alpha == b.Alpha }
	if !slices.EqualFunc(lanes[0], lanes[1], same) {
		t.Error("the lanes differ")
	}
}

func TestNothingIsBlendedAcrossAJump(t *testing.T) {
	frames := trace(t, "smoothing=interpolate at:2.5:reset for:5")[0]
	for i, frame := range frames[1:] {
		moved := frame.Drawn.Position.X - frames[i].Drawn.Position.X
		steady := moved >= 0 && moved < 12.001/30
		wrapped := near(moved, 12.0/30-16, 1e-6)
		reset := frame.At == 2500*time.Millisecond
		if !steady && !wrapped && !reset || reset && !near(frame.Drawn.Position.X, 1.55, 12.0/30) {
			t.Errorf("frame %d moved by %g m, to %g", frame.Number, moved, frame.Drawn.Position.X)
		}
	}
}

func TestAlphaIsOneWhileABacklogIsKept(t *testing.T) {
	frames := trace(t, "physics=60 display=60 max-steps=2 backlog=keep max-frame=off at:1:stall=500ms for:3")[1]
	after, last := frames[60], frames[len(frames)-1]
	if after.Alpha != 1 || after.Steps != 2 || last.Tick != 180 || last.Dropped != 0 {
		t.Errorf("after the stall: %+v; at the end: %+v", after.Progress, last.Progress)
	}
}

func TestLoweringTheRateDoesNotBurstAPile(t *testing.T) {
	run := finished("scene=pile physics=1000 smoothing=none at:6:physics=15 for:6.5")
	before := run.View(nil, 5900*time.Millisecond)[0].Picture.Poses
	after := run.Latest(0).Picture.Poses
	for i := range before {
		if moved := after[i].Position.Sub(before[i].Position).Length(); moved > 0.5 {
			t.Errorf("body %d moved %g m", i, moved)
		}
	}
}

func TestLanesShareAWorldByNamesNotValues(t *testing.T) {
	run := started("lane:smoothing=none lane:physics=8 lane:blur=on,label=x lane:")
	var worlds []int
	for _, lane := range run.View(nil, 0) {
		worlds = append(worlds, lane.Machine)
	}
	if !slices.Equal(worlds, []int{0, 1, 0, 0}) {
		t.Errorf("the worlds are %v", worlds)
	}
}

func TestAFrameCanBeLeftBetweenAnyTwoSteps(t *testing.T) {
	plan := harness.Setup("physics=60 display=60 step-cost=20ms max-frame=off smoothing=none for:5")
	want := traced(t, plan)[0]
	var got []row
	keep := func(f *lab.Frame, hash uint64) { got = append(got, row{*f, hash}) }
	run := harness.Must(lab.Start(plan, lab.Options{OnFrame: keep}))
	calls := 0
	for ; !run.Done(); calls++ {
		run.Advance(0, func() bool { return false })
	}
	same := func(a, b row) bool { return a.Progress == b.Progress && a.hash == b.hash }
	if !slices.EqualFunc(got, want, same) || int64(calls) < want[len(want)-1].Tick {
		t.Errorf("%d calls gave %d frames, want %d", calls, len(got), len(want))
	}
}

func TestTheCraftFliesItsCourseAndLandsOnBothPads(t *testing.T) {
	run := started("scene=lander for:50")
	pads := map[bool]bool{}
	for !run.Done() {
		run.Advance(0, nil)
		frame := run.Latest(0)
		landing := frame.Flight.Landing
		if !landing.Down {
			continue
		}
		if !landing.OnPad || landing.Speed > 1.5 {
			t.Fatalf("at %v: %+v", frame.At, landing)
		}
		pads[frame.Drawn.Position.X > 12] = true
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
