package lab_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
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
	const stack = `
		gravity = [0, -10]
		iterations = 2
		wall = [{ from = [-5, 0], to = [5, 0] }]
		body = [
			{ shape = "circle", radius = 0.25, position = [0, 1.23], elasticity = 0 },
			{ shape = "circle", radius = 0.25, position = [0, 0.74], elasticity = 0 },
			{ shape = "circle", radius = 0.25, position = [0, 0.25], elasticity = 0 },
		]`
	// A pile at rest would not burst, so the top ball is pushed down just before the change.
	plan := harness.Setup("physics=1000 display=1000 smoothing=none " +
		"at:0.2:hold=1,0,1.23 at:0.2:throw=0,-1 at:0.2:physics=10 for:0.5")
	plan.Scene = harness.Scene(stack)
	for _, frame := range traced(t, plan)[0] {
		if speed := frame.Watched.To.Velocity.Length(); speed > 5 {
			t.Fatalf("at %v the top ball flies at %g m/s", frame.At, speed)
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

func TestASetupThatFailsItsCheckDoesNotStart(t *testing.T) {
	if _, err := lab.Start(harness.Setup(strings.Repeat("lane: ", 7)), lab.Options{}); err == nil {
		t.Error("seven lanes started")
	}
}

func TestARunFinishesWhereItsWorldExplodes(t *testing.T) {
	var lastReported time.Duration
	report := func(frame *lab.Frame, _ uint64) { lastReported = frame.At }
	run := harness.Must(lab.Start(harness.Setup("scene=spring physics=2 for:60"), lab.Options{OnFrame: report}))
	if err := run.Finish(nil); err == nil || run.Done() || lastReported >= run.Now() {
		t.Errorf("it ended at %v with %v, and reported a frame at %v", run.Now(), err, lastReported)
	}
}

func TestAChangeOfRateIsNoJudder(t *testing.T) {
	run := finished("smoothing=interpolate at:1.05:physics=3 for:4")
	if got := run.Latest(0).Figures[meter.Judder]; !near(got, 0, 1e-3) {
		t.Errorf("judder is %g%%", got)
	}
}

func TestAnInputBetweenStepsLeavesTheHashAlone(t *testing.T) {
	const run = "physics=2 display=10 smoothing=none for:0.9 "
	want := hashesByTick(trace(t, run)[0])
	for _, frame := range trace(t, run+"at:0:drop=3,3")[0][:4] { // those before the first step
		if frame.hash != want[frame.Tick] {
			t.Errorf("frame %d has another hash", frame.Number)
		}
	}
}

func TestNoSparkIsDrawnBelowTheNozzle(t *testing.T) {
	run := started("scene=fountain particles=500 physics=3 smoothing=extrapolate")
	view := run.Scene().View
	nozzle := (view.Max.Y - run.Scene().Nozzle.Y) / view.Size().Y * (1 << 16)
	for range 60 {
		run.Advance(0, nil)
		for _, spark := range run.Latest(0).Picture.Sparks {
			if float64(spark.Y) > nozzle {
				t.Fatalf("a spark is at %v, and the nozzle at %g", spark, nozzle)
			}
		}
	}
}

func TestAnExplodedWorldPartsNoFurther(t *testing.T) {
	run := started("scene=spring lane:physics=30 lane:physics=2")
	parted := func(at time.Duration) float64 { return runTo(run, at).Latest(1).Figures[meter.Parted] }
	if first, later := parted(60*time.Second), parted(61*time.Second); run.Failure() == nil || first != later {
		t.Errorf("it has parted by %g m, and then by %g m", first, later)
	}
}

func TestAShotThatNeverEndsKeepsOnlyItsFirstSteps(t *testing.T) {
	const endless = `measure = "tunnelling"
		[[body]]
		shape = "circle"
		radius = 1
		position = [0, 0]`
	plan := harness.Setup("physics=1000 for:1s")
	plan.Scene = harness.Scene(endless)
	run := harness.Must(lab.Start(plan, lab.Options{HistoryBytes: 1 << 20}))
	defer run.Close()
	harness.OK(t, run.Finish(nil))
	if steps := len(run.Latest(0).Picture.Shots.Present); steps != 300 {
		t.Errorf("it keeps %d steps", steps)
	}
}
