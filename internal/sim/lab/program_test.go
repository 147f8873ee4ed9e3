package lab_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/protocol"
	"fixstep/world"
)

// beside runs a program beside a built-in lane, and keeps the frames of both.
func beside(student lab.Student, description string) (*lab.Run, *[2][]row) {
	var lanes [2][]row
	keep := func(f *lab.Frame, hash uint64) { lanes[f.Lane] = append(lanes[f.Lane], row{*f, hash}) }
	plan := harness.Setup("lane:loop=fixed " + description)
	options := lab.Options{Student: &student, OnFrame: keep, HistoryBytes: 16 << 20}
	return harness.Must(lab.Start(plan, options)), &lanes
}

func playing(loop harness.Loop) lab.Student { return lab.Student{Program: loop.Program()} }

// onScreen returns the figures that the lanes' titles have.
func onScreen(run *lab.Run) (yours, builtIn string) {
	text := func(f meter.Figures) string {
		return fmt.Sprintf("%.0f%% %.0f%% %.0f ms", f[meter.Speed], f[meter.Judder], f[meter.Lag])
	}
	return text(run.Latest(0).Figures), text(run.Latest(1).Figures)
}

func TestARightProgramMeetsTheBuiltInLoopInEveryFrame(t *testing.T) {
	for _, scene := range []string{"runner", "glide", "pegs", "jump", "pile"} {
		const busy = " lane: physics=55 display=60 at:1.01:jump at:2:stall=1s at:4:display=144 at:5:reset"
		run, lanes := beside(playing(harness.Loop{}), "scene="+scene+busy)
		runTo(run, 7*time.Second)
		for i, yours := range lanes[0] {
			right := lanes[1][i]
			apart := run.Scene().Across(yours.Drawn.Position, right.Drawn.Position).Length()
			allowed := 1e-5
			if justReset := right.At >= 5*time.Second && right.At < 5050*time.Millisecond; justReset {
				allowed = 0.25 // it is still blending its last step
			}
			if yours.hash != right.hash || apart > allowed {
				t.Fatalf("%s, frame %d: %g m apart; hashes %x, %x", scene, i+1, apart, yours.hash, right.hash)
			}
		}
	}
}

func TestOnlyAStepThatIsNearlyDTCountsAsDT(t *testing.T) {
	for share, want := range map[float64]float64{0.0009: 0.05, 0.002: 0.0501} {
		run, _ := beside(playing(harness.Loop{DTError: share}), "scene=runner lane:")
		if got := runTo(run, time.Second).Latest(0).LastStep; !near(got, want, 1e-12) {
			t.Errorf("a step that is off by %g took %g s", share, got)
		}
	}
}

func TestAProgramsFiguresAreThoseOfTheBuiltInLoopLikeIt(t *testing.T) {
	for _, c := range []struct {
		loop harness.Loop
		like string
	}{
		{harness.Loop{}, "lane:"},
		{harness.Loop{}, "lane: scene=hop press-every=1.01s"},
		{harness.Loop{}, "lane: scene=wheel"},
		{harness.Loop{}, "lane: at:12:stall=0.5s"},
		{harness.Loop{Clamp: 0.11}, "lane:max-frame=110ms at:12:stall=0.5s"},
		{harness.Loop{DrawsLast: true}, "lane:smoothing=none"},
	} {
		run, _ := beside(playing(c.loop), "scene=runner "+c.like)
		if yours, builtIn := onScreen(runTo(run, 15*time.Second)); yours != builtIn {
			t.Errorf("%s: the program has %s, and the built-in loop %s", c.like, yours, builtIn)
		}
	}
}

func TestAfterAStallTheLagOfALoopThatDoesNotBlendIsFoundAgain(t *testing.T) {
	const like = "scene=runner lane:smoothing=none,max-frame=110ms physics=23 at:2:stall=0.5s"
	run, _ := beside(playing(harness.Loop{DrawsLast: true, Clamp: 0.11}), like)
	runTo(run, 15*time.Second)
	yours, builtIn := run.Latest(0).Figures[meter.Lag], run.Latest(1).Figures[meter.Lag]
	if !near(yours, builtIn, 1.5) {
		t.Errorf("the program has %g ms, and the built-in loop %g", yours, builtIn)
	}
}

func TestAProgramThatIgnoresTheClockFollowsTheDisplay(t *testing.T) {
	run, _ := beside(playing(harness.Loop{StepAFrame: true}), "scene=runner lane:")
	if yours, _ := onScreen(runTo(run, 2*time.Second)); yours != "150% 0% -517 ms" {
		t.Errorf("at 30 Hz it has %s", yours)
	}
	speed := runTo(give(run, "display=12"), 4*time.Second).Latest(0).Figures[meter.Speed]
	if !near(speed, 60, 0.01) {
		t.Errorf("at 12 Hz its speed is %g", speed)
	}
}

func TestOnlyTheLastExerciseMeetsTeleports(t *testing.T) {
	farthest := func(student lab.Student) (metres float64, figures string) {
		run, lanes := beside(student, "scene=runner lane:")
		figures, _ = onScreen(runTo(run, 5*time.Second))
		for i, yours := range lanes[0] {
			metres = max(metres, run.Scene().Across(yours.Drawn.Position, lanes[1][i].Drawn.Position).Length())
		}
		return metres, figures
	}
	smears := harness.Loop{Smears: true}
	if hidden, _ := farthest(playing(smears)); hidden > 1e-5 {
		t.Errorf("with wraps hidden it is drawn %g m off", hidden)
	}
	if shown, _ := farthest(lab.Student{Program: smears.Program(), SeesTeleports: true}); shown < 4 {
		t.Errorf("with wraps shown it is drawn only %g m off", shown)
	}
	minds := lab.Student{Program: harness.Loop{}.Program(), SeesTeleports: true}
	if _, figures := farthest(minds); figures != "100% 0% 50 ms" {
		t.Errorf("a loop that minds them has %s", figures)
	}
}

func TestWhatAProgramIsTold(t *testing.T) {
	var told []float64
	program := harness.NewFakeProgram(func(p *harness.FakeProgram) {
		ask := func(kind protocol.Kind, dt float64, index int) {
			told = append(told, p.Ask(protocol.Request{Kind: kind, DT: dt})[index])
		}
		ask(protocol.Hello, 0, 0)
		ask(protocol.Now, 0, 0)
		ask(protocol.Step, 0, 2) // no step at all
		ask(protocol.Frame, 0, 1)
		ask(protocol.Now, 0, 0)
		ask(protocol.Step, 1, 2) // four radians, and so past half a turn
		ask(protocol.Now, 0, 0)
		ask(protocol.Frame, 0, 1)
		ask(protocol.Frame, 0, 1)
	})
	const description = "lane: physics=12.5 display=10 uptime=1s step-cost=2ms at:0.15:jump"
	run, _ := beside(lab.Student{Program: program, SeesTeleports: true}, description)
	runTo(run, time.Second)
	want := []float64{12.5, 1e9, 0, 0, 1.1e9, 2*math.Pi - 4, 1.102e9, 1, 0}
	if fmt.Sprintf("%.9f", told) != fmt.Sprintf("%.9f", want) {
		t.Errorf("it was told %v, want %v", told, want)
	}
}

func TestAnAbsentProgramFreezesOnlyItsLane(t *testing.T) {
	program := harness.Loop{}.Program()
	run, _ := beside(lab.Student{Program: program}, "scene=runner lane:")
	before := runTo(run, time.Second).Latest(0).Drawn
	program.Hangs = true
	runTo(run, 1500*time.Millisecond)
	if yours, right := run.Latest(0), run.Latest(1); yours.Drawn != before || right.Tick != 30 {
		t.Errorf("its lane went from %v to %v, and the other took %d steps", before, yours.Drawn, right.Tick)
	}
	program.Hangs = false
	if ticks := runTo(run, 3*time.Second).Latest(0).Tick; ticks < 50 {
		t.Errorf("once it is back, it has taken %d steps", ticks)
	}
}

func TestAWildPoseLeavesTheFiguresFinite(t *testing.T) {
	program := harness.NewFakeProgram(func(p *harness.FakeProgram) {
		for x := math.MaxFloat64; ; x = -x {
			p.Ask(protocol.Request{Kind: protocol.Frame})
			p.Ask(protocol.Request{Kind: protocol.Step, DT: 0.05})
			p.Ask(protocol.Request{Kind: protocol.Draw, Pose: world.Pose{Position: world.Vec{X: x}}})
		}
	})
	run, _ := beside(lab.Student{Program: program}, "scene=runner lane:")
	if lag := runTo(run, time.Second).Latest(0).Figures[meter.Lag]; math.IsNaN(lag) || math.IsInf(lag, 0) {
		t.Errorf("the lag is %g", lag)
	}
}

func TestABodyAtRestLeavesAProgramsFiguresKnown(t *testing.T) {
	plan := harness.Setup("lane:loop=fixed lane:")
	const still = "body = [{ shape = 'circle', radius = 1, position = [0, 0] }]"
	plan.Scene = harness.Scene(still)
	student := playing(harness.Loop{})
	run := harness.Must(lab.Start(plan, lab.Options{Student: &student, HistoryBytes: 1 << 20}))
	if shown := runTo(run, time.Second).Latest(0).Shown; !near(shown, 1, 0.02) {
		t.Errorf("after a second it shows the instant %g", shown)
	}
}
