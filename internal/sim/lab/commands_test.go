package lab_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// stalledForADay returns a run whose next frame comes after a stall of 24 hours.
func stalledForADay(description string) *lab.Run {
	run := give(runTo(started("max-frame=off "+description), time.Second), "stall=24h")
	return runTo(run, 2*time.Second)
}

var longFrames = []string{
	"", "loop=semi-fixed", "thread=own", "backlog=keep", "loop=per-frame particles=5 particle-thread=own",
	"lane:physics=8 lane:physics=30",
}

func TestACommandCutsAVeryLongFrameShort(t *testing.T) {
	for _, description := range longFrames {
		for _, command := range []string{"reset", "max-frame=250ms"} {
			run := stalledForADay(description)
			if run.Advance(0, atMost(100)) || run.LongBacklog() < 86_000 {
				t.Fatalf("%q: the frame has %g s left", description, run.LongBacklog())
			}
			if ended := give(run, command).Advance(0, atMost(2)); !ended {
				t.Fatalf("%q: the frame goes on after %s", description, command)
			}
			if !run.Advance(0, atMost(10)) {
				t.Errorf("%q: the next frame is long too", description)
			}
		}
	}
}

func TestTheTimeOfACutFrameCountsAsDropped(t *testing.T) {
	run := stalledForADay("")
	run.Advance(0, atMost(100))
	give(run, "max-frame=250ms").Advance(0, nil)
	frame := run.Latest(0)
	accounted := frame.Sim + frame.Dropped + frame.Held*frame.Period
	if frame.Steps != 100 || !near(accounted, frame.Clock.Seconds(), 1e-6) {
		t.Errorf("at %v: %+v", frame.Clock, frame.Progress)
	}
}

func TestACommandDuringTheStallItselfSkipsTheCatchingUp(t *testing.T) {
	commands := map[string]bool{"reset": true, "physics=9": true, "blur=on": false, "stall": false}
	for _, description := range longFrames {
		for command, skips := range commands {
			if ended := give(stalledForADay(description), command).Advance(0, atMost(3)); ended != skips {
				t.Errorf("%q: after %s, the frame ended: %v", description, command, ended)
			}
		}
	}
}

func TestOnlyTheFrameAfterAResetIsCut(t *testing.T) {
	run := give(runTo(started("max-frame=off at:2:stall=10s"), time.Second), "reset")
	if frame := runTo(run, 13*time.Second).Latest(0); frame.Dropped != 0 {
		t.Errorf("%g s were dropped", frame.Dropped)
	}
}

func TestACommandNeverCutsAnOrdinaryFrame(t *testing.T) {
	for _, description := range []string{
		"physics=1000 display=1 time-scale=10",
		"physics=1000 max-frame=off max-steps=50 backlog=keep at:0:stall=100s",
		"physics=1000 loop=semi-fixed max-frame=off max-steps=50 backlog=keep at:0:stall=100s",
		"physics=1000 display=1 thread=own step-cost=10ms", // the thread is far behind, for good
	} {
		run := runTo(started(description), 110*time.Second)
		if run.Advance(0, atMost(5)) {
			t.Fatalf("%s: the frame has ended", description)
		}
		give(run, "jump").Advance(0, nil)
		if frame := run.Latest(0); frame.Dropped != 0 || frame.Steps < 50 {
			t.Errorf("%s: %+v", description, frame.Progress)
		}
	}
}

func TestAChangeOfLookCutsNothing(t *testing.T) {
	run := stalledForADay("")
	run.Advance(0, atMost(100))
	if give(run, "ghosts=on", "theme=light").LongBacklog() == 0 {
		t.Error("the frame was cut")
	}
}

func TestStallsAddUpToAYearAtMost(t *testing.T) {
	run := started("")
	for range 400 {
		give(run, "stall=24h")
	}
	run.Advance(0, nil)
	if work := run.Latest(0).Work; work != setup.Year {
		t.Errorf("the frame's work is %v", work)
	}
}

func TestPressesDuringAStallAreAllCounted(t *testing.T) {
	figures := summarize("press-every=10ms smoothing=none at:0:stall=24h for:86401")[0].Figures
	if got := figures[meter.Presses]; got != 8_640_100 {
		t.Errorf("%.0f presses were counted", got)
	}
}

func TestOnlyAHundredBodiesCanBeDropped(t *testing.T) {
	run := started("scene=pile")
	bodies := len(run.Latest(0).Picture.Poses)
	for range 105 {
		give(run, "drop=4 4")
	}
	if added := len(run.Latest(0).Picture.Poses) - bodies; added != 100 || run.DroppedBodies() != 100 {
		t.Errorf("%d were added", added)
	}
	if give(run, "reset").DroppedBodies() != 0 {
		t.Error("a reset leaves dropped bodies")
	}
}

func TestHoldingABodyThatIsNotThereDoesNothing(t *testing.T) {
	run := give(started(""), "hold=2 1 1", "throw=5 5")
	want := finished("for:1").Latest(0).Drawn
	if frame := runTo(run, time.Second).Latest(0); frame.Grip.Holding || frame.Drawn != want {
		t.Errorf("the frame has %+v and %+v", frame.Grip, frame.Drawn)
	}
}

func TestAThrowOutlastsALongerStep(t *testing.T) {
	speedAfter := func(change string) float64 {
		const throw = "scene=wheel physics=30 display=30 loop=per-frame at:0.5:hold=1,8,3 at:1:throw=3,0 for:1.1 "
		return finished(throw + change).Latest(0).Watched.To.Velocity.X
	}
	if plain, lengthened := speedAfter(""), speedAfter("at:1:physics=20"); !near(plain, lengthened, 1e-9) {
		t.Errorf("the body flies at %g m/s, and at %g if the step grows", plain, lengthened)
	}
}

func TestTheStickGoesNoFurtherThanItsEnds(t *testing.T) {
	stick := runTo(give(started("scene=lander"), "stick=-40 900"), time.Second).Latest(0).Flight.Stick
	if stick.X != -1 || stick.Y != 1 {
		t.Errorf("the stick is at %v", stick)
	}
}

func TestAnExplodedWorldStandsStillUntilAReset(t *testing.T) {
	run := runTo(started("scene=spring physics=2"), time.Minute)
	if pose := run.Latest(1).Drawn; run.Failure() == nil || math.IsNaN(pose.Position.X) {
		t.Fatalf("the failure is %v, and the pose %v", run.Failure(), pose)
	}
	if err := runTo(give(run, "physics=30", "reset"), 62*time.Second).Failure(); err != nil {
		t.Error(err)
	}
}

func TestARealClockNeverRunsPastTheDuration(t *testing.T) {
	run := harness.Must(lab.Start(harness.Setup("clock=real for:1"), lab.Options{}))
	run.Advance(time.Hour, nil)
	if run.Now() != time.Second {
		t.Errorf("the frame is at %v", run.Now())
	}
}

func TestAnOrdinaryFrameHasNoLongBacklog(t *testing.T) {
	run := started("physics=1000")
	if run.Advance(0, atMost(5)) || run.LongBacklog() != 0 {
		t.Errorf("the backlog is %g s", run.LongBacklog())
	}
}

func TestARealClockNeverBringsAFrameForward(t *testing.T) {
	run := started("clock=real display=10")
	run.Advance(time.Millisecond, nil)
	if run.Now() != 100*time.Millisecond {
		t.Errorf("the frame is at %v", run.Now())
	}
}

func TestACommandLeavesALiveRunItsDuration(t *testing.T) {
	if got := give(started("for:2"), "jump").Setup().Duration; got != 2*time.Second {
		t.Errorf("the run lasts %v", got)
	}
}

func TestTheSharedSettingsFollowTheScheduleInOrderOfTime(t *testing.T) {
	if got := finished("at:2:seed=3 at:0.5:seed=2 for:1").Settings().Seed; got != 2 {
		t.Errorf("the seed is %d", got)
	}
}

func TestANewSeedStartsTheRandomCostsAfresh(t *testing.T) {
	const costs = "step-cost=1ms..2ms draw-cost=1ms..2ms noise=1ms physics=60 for:0.2 "
	sameTimes := func(a, b row) bool { return a.Times == b.Times }
	if !slices.EqualFunc(trace(t, costs+"at:0:seed=2")[0], trace(t, costs+"seed=2")[0], sameTimes) {
		t.Error("the frames are not those of a run that began with that seed")
	}
}

func TestAThousandPressesWaitAtMost(t *testing.T) {
	run := started("physics=1000 smoothing=none")
	for range 1100 {
		give(run, "jump")
	}
	figures := runTo(run, 2*time.Second).Summaries()[0].Figures
	if figures[meter.Presses] != 1100 || figures[meter.PressesSeen] != 1000 {
		t.Errorf("%g of %g were seen", figures[meter.PressesSeen], figures[meter.Presses])
	}
}

func TestAResetLetsGo(t *testing.T) {
	if grip := give(started(""), "hold=1 2 2", "reset").Latest(0).Grip; grip.Holding {
		t.Errorf("the grip is %+v", grip)
	}
}

func TestADropThatTheWorldRefusesIsNotCounted(t *testing.T) {
	run := started("")
	run.Apply(setup.Command{Verb: setup.Drop, Vec: world.Vec{X: 1e12}}, 0)
	if run.DroppedBodies() != 0 {
		t.Errorf("%d are counted", run.DroppedBodies())
	}
}

func TestANearlyFullSceneHasRoomForFewerDrops(t *testing.T) {
	var scene setup.Scene
	scene.Bodies = make([]world.Body, world.MaxBodies-3)
	if got := lab.MostDropped(&scene); got != 3 {
		t.Errorf("there is room for %d", got)
	}
}

func TestADroppedBodyHasASizeThatTheWorldAcceptsInAnyView(t *testing.T) {
	for side, want := range map[float64]float64{0.05: 0.01, 100_000: 1000} {
		plan := harness.Setup("")
		scene := *plan.Scene
		scene.Wrap = false
		scene.View = world.Rect{Max: world.Vec{X: side, Y: side}}
		plan.Scene = &scene
		run := harness.Must(lab.Start(plan, lab.Options{HistoryBytes: 1 << 20}))
		bodies := give(run, "drop=0 0").Latest(0).Picture.Bodies
		if len(bodies) != 2 || bodies[1].Radius != want {
			t.Errorf("a view of %g m has %+v", side, bodies)
		}
	}
}
