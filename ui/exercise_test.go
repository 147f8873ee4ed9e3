package ui

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
)

// fakeExercise starts a loop at once, whenever it is asked to.
type fakeExercise struct {
	loop           harness.Loop
	state          host.ExerciseState
	ready          lab.Program
	starts, checks int
	broken         bool
}

func (f *fakeExercise) State() host.ExerciseState { return f.state }
func (f *fakeExercise) FailedToStart() bool       { return f.broken }
func (f *fakeExercise) CheckAgain()               { f.checks++ }

func (f *fakeExercise) Restart() {
	f.starts++
	f.ready = f.loop.Program()
}

func (f *fakeExercise) TakeProgram() lab.Program {
	program := f.ready
	f.ready = nil
	return program
}

func exercising(loop harness.Loop, width, height int) (*user, *fakeExercise) {
	driver := &fakeExercise{loop: loop, state: host.ExerciseState{
		Number: 4, Title: "Draw", Task: "Blend the last two steps.",
		Checks: []host.Check{{Name: "runs", Verdict: host.Passed}, {Name: "pace"}},
	}}
	return sit(exerciseConfig(driver), width, height), driver
}

func exerciseConfig(driver *fakeExercise) host.Config {
	driver.Restart()
	config := harness.Config("scene=runner lane:loop=fixed,label=yours lane:label=right")
	config.Lanes = config.Setup.Lanes
	config.Exercise = driver
	config.Files = &fakeFiles{}
	return config
}

func TestTheDisplayKeysShowAStudentTheirBug(t *testing.T) {
	u, driver := exercising(harness.Loop{StepAFrame: true}, 80, 24)
	u.wait(2*time.Second).reads(t, "yours speed 150% judder 0%", "right speed 100% judder 0% lag 50 ms")
	u.press("right").wait(2*time.Second).reads(t, "display 45 Hz", "yours speed 225%")
	if driver.starts != 1 {
		t.Errorf("it was started %d times", driver.starts)
	}
}

func TestANewRateOrSceneRestartsTheProgramAndOnlyEnterItsChecks(t *testing.T) {
	u, driver := exercising(harness.Loop{}, 80, 24)
	u.wait(time.Second).press("up").wait(2*time.Second).reads(t, "yours speed 100% judder 0% lag 40 ms")
	u.press("tab").wait(2*time.Second).reads(t, "glide", "yours speed 100% judder 0% lag 125 ms")
	if driver.starts != 3 || driver.checks != 0 {
		t.Errorf("%d starts, and %d checks", driver.starts, driver.checks)
	}
	if now := u.press("enter").wait(time.Second).Run().Now(); now > time.Second || driver.checks != 1 {
		t.Errorf("after Enter it is at %v, with %d checks", now, driver.checks)
	}
}

func TestAProgramCanBePausedSteppedStalledAndJumped(t *testing.T) {
	u, _ := exercising(harness.Loop{}, 80, 24)
	frames := u.wait(time.Second).press("space").Run().Latest(0).Number
	if got := u.wait(time.Second).press(". . .").Run().Latest(0).Number; got != frames+3 {
		t.Errorf("it went from frame %d to %d", frames, got)
	}
	u.press("space x").wait(time.Second).press("j").wait(300 * time.Millisecond)
	yours, right := u.Run().Latest(0), u.Run().Latest(1)
	if yours.Watched != right.Watched || yours.Dropped < 0.2 || yours.Drawn.Position.Y < 1 {
		t.Errorf("the program has %+v, and dropped %g s", yours.Watched, yours.Dropped)
	}
}

func TestNoKeyLeavesAnExerciseOrShowsItsAnswerOrRecordsIt(t *testing.T) {
	u, _ := exercising(harness.Loop{}, 80, 24)
	for _, key := range []string{"l", "p", "1", "b", "c", "esc"} {
		u.press(key).sees(t, "Exercise 4: Draw", "runner", "!accumulator", "enter run again")
	}
	u.press("m down down down down enter").reads(t, "your own loop cannot be recorded")
}

func TestTheCardSaysTheOneThingToAttendTo(t *testing.T) {
	u, driver := exercising(harness.Loop{}, 80, 24)
	state := &driver.state
	state.Output = []string{"old", "1", "2", "3", "4", "new"}
	u.sees(t, "Blend the last two steps.", "√ runs", "· pace", "checking…", "> new", "!> old")
	lanes := u.shown.boxes[0]

	failure := host.Failure{Evidence: "it runs at 150%", Mistake: "step-per-frame", Hint: "Read the clock."}
	state.Checks[1] = host.Check{Name: "pace", Verdict: host.Failed, Failure: failure}
	u.sees(t, "× pace", "1 of 2 checks pass", "pace: it runs at 150%. [step-per-frame]", "Read the clock.", "> new")

	state.Checks[1].Failure.Output = []string{"ZeroDivisionError"}
	u.sees(t, "> ZeroDivisionError", "!> new")

	state.Fault = &host.Failure{Evidence: "it ended with exit status 1", Hint: "Look.", ExplainsItself: true}
	u.sees(t, "Your lane has stopped: it ended with exit status 1.", "> old", "> new", "!step-per-frame", "!Look.")

	state.Fault = nil
	state.Checks[1].Verdict = host.Passed
	u.sees(t, "2 of 2 checks pass", "--exercise 5")
	if u.shown.boxes[0] != lanes {
		t.Errorf("the lane went from %v to %v", lanes, u.shown.boxes[0])
	}
}

func TestAnExerciseShowsBothLanesInTheSmallestWindow(t *testing.T) {
	u, _ := exercising(harness.Loop{}, narrowest, lowest)
	u.wait(time.Second).sees(t, "yours", "right", "√ runs")
}

func TestAProgramThatCannotStartHasNoneOfTheLastOnesFigures(t *testing.T) {
	u, driver := exercising(harness.Loop{}, 80, 24)
	u.wait(2 * time.Second)
	driver.broken = true
	u.wait(2*time.Second).reads(t, "yours speed 0% judder -% lag - ms", "right speed 100%")
}

func TestALongErrorIsWrapped(t *testing.T) {
	u, driver := exercising(harness.Loop{}, 80, 24)
	driver.state.Output = []string{"TypeError: " + strings.Repeat("and so on ", 9) + "but got a function"}
	u.reads(t, "> TypeError:", "but got a function")
}
