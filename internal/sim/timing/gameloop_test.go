package timing_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/loop"
	"fixstep/world"
)

func settings(text string) *setup.Settings {
	values, err := setup.ParseLane(text, nil)
	if err != nil {
		panic(err)
	}
	return values.Settings()
}

// frame gives a loop one frame, and returns its steps.
func frame(g *timing.GameLoop, length time.Duration) (steps []float64) {
	g.Begin(&timing.Times{Length: length, Delta: length})
	for dt, ok := g.Next(); ok; dt, ok = g.Next() {
		steps = append(steps, dt)
		g.RecordStep(dt)
	}
	g.End()
	return steps
}

func near(got, want float64) bool { return math.Abs(got-want) < 1e-9 }

func TestEachLoopTakesItsOwnSteps(t *testing.T) {
	for text, want := range map[string][]float64{
		"loop=fixed":      {0.1, 0.1},
		"thread=own":      {0.1, 0.1},
		"loop=per-frame":  {0.1},
		"loop=variable":   {0.24},
		"loop=semi-fixed": {0.1, 0.1, 0.04},
	} {
		got := frame(timing.NewGameLoop(settings("physics=10,"+text)), 240*time.Millisecond)
		if !slices.EqualFunc(got, want, near) {
			t.Errorf("%s took %v, want %v", text, got, want)
		}
	}
}

func TestTheGuardsHoldInEveryLoopThatHasThem(t *testing.T) {
	for _, c := range []struct {
		text          string
		steps         int
		dropped, held float64
	}{
		{"max-frame=300ms", 3, 0.75, 0},
		{"max-frame=300ms,loop=semi-fixed", 3, 0.75, 0},
		{"max-frame=300ms,loop=variable", 1, 0.75, 0},
		{"max-frame=300ms,thread=own,max-steps=2", 10, 0, 0.05},
		{"max-frame=off,max-steps=2", 2, 0.8, 0.05},
		{"max-frame=off,max-steps=2,backlog=keep", 2, 0, 0.85},
		{"max-frame=off,max-steps=2,loop=semi-fixed", 2, 0.85, 0},
		{"max-frame=off,max-steps=2,loop=semi-fixed,backlog=keep", 2, 0, 0.85},
		{"max-frame=off,max-steps=2,time-scale=2", 2, 0.95, 0},
		{"display=60", 2, 0.8, 0.05}, // 250 ms
		{"display=2", 10, 0.05, 0},   // two refreshes
		{"vsync=off,limit=4", 5, 0.55, 0},
		{"display=2,frame-times=1s", 2, 0.8, 0.05},
	} {
		g := timing.NewGameLoop(settings("physics=10," + c.text))
		steps := frame(g, 1050*time.Millisecond)
		if len(steps) != c.steps || !near(g.Dropped, c.dropped) || !near(g.Behind(), c.held) {
			t.Errorf("%s: %d steps, %g s dropped and %g s held", c.text, len(steps), g.Dropped, g.Behind())
		}
	}
}

func TestAFrameOfNoLengthTakesNoVariableStep(t *testing.T) {
	if steps := frame(timing.NewGameLoop(settings("loop=variable")), 0); len(steps) > 0 {
		t.Errorf("it took %v", steps)
	}
}

func TestSimulatedTimeDoesNotDrift(t *testing.T) {
	g := timing.NewGameLoop(settings("physics=55,max-frame=off"))
	frame(g, 10*time.Hour)
	if math.Abs(g.Sim-36000) > 1e-10 {
		t.Errorf("ten hours of steps make %.12f s", g.Sim)
	}
}

func TestScaledTimeLosesNoFraction(t *testing.T) {
	g := timing.NewGameLoop(settings("physics=1000,time-scale=0.01"))
	for range 100_000 {
		frame(g, 150) // 1.5 ns once it is scaled
	}
	if held := g.Behind(); math.Abs(held-0.015) > 2e-7 {
		t.Errorf("it holds %g s", held)
	}
}

func TestAlphaOnALateThreadStaysInRange(t *testing.T) {
	g := timing.NewGameLoop(settings("physics=10,thread=own,step-cost=50ms..400ms"))
	for range 200 {
		frame(g, 30*time.Millisecond)
		if g.Alpha < 0 || g.Alpha > 1 {
			t.Fatalf("alpha is %g", g.Alpha)
		}
	}
}

func TestTheLogIsAlwaysOfThePresentLoopAndOfAWholeFrame(t *testing.T) {
	g := timing.NewGameLoop(settings("physics=1000"))
	g.Begin(&timing.Times{Delta: 5 * time.Millisecond})
	g.Log().Switch(true)
	dt, _ := g.Next()
	g.RecordStep(dt)
	g.Log().NoteMove(world.Vec{X: 1}, world.Vec{X: 2})
	g.End()
	if calls := g.Log().Calls(); len(calls) > 0 {
		t.Errorf("switched on in mid frame, it has %v", calls)
	}

	frame(g, 250*time.Millisecond)
	if count := len(g.Log().Calls()); count != 200 {
		t.Errorf("a frame of 250 steps logged %d calls", count)
	}
	g.Configure(settings("loop=per-frame"))
	if calls := g.Log().Calls(); len(calls) > 0 {
		t.Errorf("another loop has %d calls of the last one", len(calls))
	}
}

func TestTheSentenceIsRightForEveryPairOfRates(t *testing.T) {
	for _, physics := range slices.Concat(setup.Named(setup.PhysicsName).Ladder, []string{"59.94", "999.999"}) {
		for _, display := range slices.Concat(setup.Named(setup.DisplayName).Ladder, []string{"59.94", "1.001"}) {
			s := settings("physics=" + physics + ",display=" + display)
			sentence := timing.Describe(s).Sentence(timing.Situation{Settings: s})
			if want := whatASecondShows(s); !strings.Contains(sentence, want) || len(sentence) > 78 {
				t.Errorf("%s/%s: %q, want %q", physics, display, sentence, want)
			}
		}
	}
}

// whatASecondShows counts the steps of a second's frames, and returns words that the sentence must have.
func whatASecondShows(s *setup.Settings) string {
	g, counts := timing.NewGameLoop(s), map[int]int{}
	for n := range int64(s.Display) {
		counts[len(frame(g, s.Display.TimeOf(n+1)-s.Display.TimeOf(n)))]++
	}
	physics, display := s.Physics.Millihertz(), s.Display.Millihertz()
	wholeRates := physics%1000 == 0 && display%1000 == 0
	switch {
	case physics%display == 0 && len(counts) == 1:
		return "no judder to remove"
	case s.Physics > s.Display:
		return fmt.Sprintf("%d or %d steps", physics/display, physics/display+1)
	case !wholeRates:
		return "slower"
	case counts[0] == 1:
		return ": one frame"
	}
	return fmt.Sprintf(": %d frames", counts[0])
}

func TestTheLogHoldsTheLatestFrameUntilItIsSwitchedOff(t *testing.T) {
	keptUp := []timing.CallKind{timing.CallRead, timing.CallClamp, timing.CallAdd, timing.CallStep, timing.CallStep}
	limited := slices.Concat(keptUp[:4], []timing.CallKind{timing.CallLimit, timing.CallDrop})
	for text, want := range map[string][]timing.CallKind{
		"loop=fixed":                  keptUp,
		"loop=semi-fixed":             keptUp,
		"loop=fixed,max-steps=1":      limited,
		"loop=semi-fixed,max-steps=1": limited,
	} {
		g := timing.NewGameLoop(settings("physics=10," + text))
		g.Log().Switch(true)
		frame(g, 200*ms)
		frame(g, 200*ms)
		var kinds []timing.CallKind
		for _, call := range g.Log().Calls() {
			kinds = append(kinds, call.Kind)
		}
		if !slices.Equal(kinds, want) {
			t.Errorf("%s: the calls are %v, want %v", text, kinds, want)
		}
		g.Log().Switch(false)
		if calls := g.Log().Calls(); len(calls) > 0 {
			t.Errorf("%s: switched off, it has %v", text, calls)
		}
	}
}

func TestARateSetBeforeTheFirstFrameHoldsFromTheFirstStep(t *testing.T) {
	g := timing.NewGameLoop(settings("physics=2"))
	g.Configure(settings("physics=100"))
	if steps := frame(g, 100*ms); len(steps) != 10 {
		t.Errorf("it took %v", steps)
	}
}

func TestScaledTimeRoundsUpAsFramesDo(t *testing.T) {
	g := timing.NewGameLoop(settings("physics=30,time-scale=0.5"))
	if steps := frame(g, (30 * loop.Hz).TimeOf(2)); len(steps) != 1 {
		t.Errorf("two periods at half speed took %v", steps)
	}
}

func TestStepsOnAThreadAreNoWorkForTheFrame(t *testing.T) {
	g := timing.NewGameLoop(settings("physics=10,thread=own,step-cost=5ms"))
	if steps := frame(g, 250*ms); len(steps) != 2 || g.Work != 0 {
		t.Errorf("%d steps cost the frame %v", len(steps), g.Work)
	}
}

func TestAThreadsStepThatFinishesWithTheFrameIsSeen(t *testing.T) {
	for cost := ms; cost < 50*ms; cost += ms {
		g := timing.NewGameLoop(settings(fmt.Sprint("physics=10,thread=own,step-cost=", cost)))
		if steps := frame(g, 100*ms+cost); len(steps) != 1 || g.Alpha < 0 {
			t.Errorf("at a cost of %v: %d steps, and alpha is %g", cost, len(steps), g.Alpha)
		}
	}
}

func TestAThreadThatDropsItsBacklogIsLateNoMore(t *testing.T) {
	g := timing.NewGameLoop(settings("physics=10,thread=own,step-cost=200ms"))
	frame(g, 10*time.Second)
	g.DropBacklog()
	if steps := frame(g, 350*ms); len(steps) != 1 {
		t.Errorf("it took %v", steps)
	}
}

func TestAFountainOnItsOwnThreadTakesFixedStepsUnderAnyLoop(t *testing.T) {
	g := timing.NewParticleLoop(timing.ParticleSettings(settings("physics=10,loop=per-frame,particle-thread=own")))
	if steps := frame(g, time.Second); len(steps) != 10 {
		t.Errorf("it took %v", steps)
	}
}
