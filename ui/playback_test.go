package ui

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/keys"
)

func TestPauseBuildsNoBacklogAndASuspensionNoBurst(t *testing.T) {
	u := open("").wait(time.Second).press("space").wait(time.Hour).press("space").wait(time.Second)
	u.Advance(time.Hour, nil)
	if now := u.Run().Now(); now > 2100*time.Millisecond || now < 1900*time.Millisecond {
		t.Errorf("the run is at %v", now)
	}
}

func TestARealClockShowsAHitch(t *testing.T) {
	u := open("clock=real").wait(time.Second)
	u.Advance(time.Second, nil)
	if length := u.Run().Latest(0).Length; length < time.Second {
		t.Errorf("the frame lasts %v", length)
	}
}

func TestASlowMachineSaysSoAndStillAnswers(t *testing.T) {
	u := open("physics=1000")
	for range 300 {
		u.Advance(10*time.Millisecond, atMost(1))
	}
	u.Handle(keys.Event{Key: keys.Down})
	u.sees(t, "slow machine", "physics 500 Hz")
}

func TestLookingBackNeverRewindsTheWorld(t *testing.T) {
	u := open("scene=pile").wait(2 * time.Second).press("space")
	underHeader := func() string {
		_, rest, _ := strings.Cut(u.look(), "\n")
		return rest
	}
	then := underHeader()
	u.press(". . .")
	now, latest := underHeader(), u.Run().Now()
	u.press(", , ,").sees(t, "0.10 s back")
	if underHeader() != then || u.Run().Now() != latest {
		t.Errorf("three frames back, the screen is\n%s", underHeader())
	}
	u.press(". . .")
	if underHeader() != now || u.Run().Now() != latest {
		t.Errorf("three frames on again, the screen is\n%s", underHeader())
	}
	u.press(", , up").sees(t, "paused", "!back")
}

func TestLookingBackStopsAtTheOldestFrame(t *testing.T) {
	open("").press("space . , ,").sees(t, "That is the oldest frame kept")
}

// inTheFrameAfterAStall returns a user whose run has a day to catch up on, and takes 1000 steps a turn.
func inTheFrameAfterAStall(t *testing.T) *user {
	t.Helper()
	u := open("max-frame=off").enter("stall=24h").wait(time.Second).sees(t, "This frame's work takes 86400.0 s")
	u.Handle(keys.Event{Key: "e"}) // a change of look skips the wait, but not the catching up
	u.Advance(10*time.Millisecond, atMost(1000))
	return u.sees(t, "This frame has 86", "s to catch up on. Skip it with r, or a new setting.")
}

func TestAResetOrACureEndsAVeryLongFrameAtOnce(t *testing.T) {
	for _, line := range []string{"reset", "max-frame=250ms", "max-steps=5"} {
		u := inTheFrameAfterAStall(t).enter(line)
		before := u.Run().Latest(0).Number
		for range 20 {
			u.Advance(30*time.Millisecond, atMost(10))
		}
		u.sees(t, "!catch up")
		if frames := u.Run().Latest(0).Number - before; frames < 15 {
			t.Errorf("%s: %d frames followed", line, frames)
		}
	}
}

func TestAResetShowsEvenWhenPausedInAVeryLongFrame(t *testing.T) {
	u := inTheFrameAfterAStall(t)
	u.Handle(keys.Event{Key: keys.Space})
	u.Handle(keys.Event{Key: "r"})
	u.Advance(0, atMost(10))
	u.sees(t, "paused", "!catch up")
	if x := u.Run().Latest(0).Drawn.Position.X; x != u.Run().Scene().Bodies[0].Start.Position.X {
		t.Errorf("the ball is at %g", x)
	}
}

func TestACureInTheMiddleOfASpiralsFrameSkipsItsCost(t *testing.T) {
	u := open("max-frame=off physics=60 step-cost=1s").enter("stall=1h").wait(time.Second)
	u.Handle(keys.Event{Key: "e"})
	u.Advance(10*time.Millisecond, atMost(1000))
	before := u.Run().Latest(0).Number
	u.enter("step-cost=0 max-frame=auto").wait(time.Second)
	if frames := u.Run().Latest(0).Number - before; frames < 25 {
		t.Errorf("%d frames followed", frames)
	}
}

func TestFrameKeysNeverWaitForAVeryLongFrame(t *testing.T) {
	u := inTheFrameAfterAStall(t)
	for _, key := range []keys.Key{".", ".", "b", "n", "n"} {
		u.Handle(keys.Event{Key: key})
	}
	if u.Run().LongBacklog() < 86_000 {
		t.Errorf("the keys ran the frame on, to %g s from its end", u.Run().LongBacklog())
	}
}

func TestOnlyAChangeOfDrawingLeavesAVeryLongFrameRunning(t *testing.T) {
	for line, goesOn := range map[string]bool{
		"ghosts=on": true, "theme=light": true, "jump": false, "display=7": false,
	} {
		u := inTheFrameAfterAStall(t).enter(line)
		u.Advance(0, atMost(10))
		if got := u.Run().LongBacklog() > 0; got != goesOn {
			t.Errorf("%s leaves %g s to simulate", line, u.Run().LongBacklog())
		}
	}
}

func TestAResetDuringAStallSkipsTheCatchingUp(t *testing.T) {
	u := open("max-frame=off").enter("stall=24h").wait(time.Second).rush("r")
	for range 5 {
		u.Advance(30*time.Millisecond, atMost(10))
	}
	if u.sees(t, "!catch up", "!work takes").Run().Now() < 24*time.Hour {
		t.Errorf("the run is at %v", u.Run().Now())
	}
}

func TestAVeryLongFrameKeepsTheDriverAwakeAndTheScreenFresh(t *testing.T) {
	u := inTheFrameAfterAStall(t)
	for _, state := range []string{"running", "stepping"} {
		before := u.Version()
		if wait := u.Advance(0, atMost(10)); wait != 0 || u.Version() == before {
			t.Errorf("%s: the driver waits %v, and the version goes from %d to %d", state, wait, before, u.Version())
		}
		u.rush(".")
	}
}

func TestAVeryLongFrameCanBePausedAndLeft(t *testing.T) {
	for _, names := range []string{"space", ". space space", ". ,"} {
		u := inTheFrameAfterAStall(t).rush(names)
		if wait := u.Advance(0, atMost(10)); wait != setup.Forever {
			t.Errorf("after %q it goes on working", names)
		}
	}
}

func TestAChangeWhilePausedInAVeryLongFrameEndsIt(t *testing.T) {
	u := inTheFrameAfterAStall(t).rush("space up")
	u.Advance(0, atMost(10))
	if u.sees(t, "paused").Run().Working() {
		t.Error("the frame is still under way")
	}
}

func TestALongWaitIsCountedDown(t *testing.T) {
	u := open("").enter("stall=10s").wait(time.Second).sees(t, "and 9.0 s are left")
	before := u.Version()
	if wait := u.Advance(0, nil); wait != 100*time.Millisecond || u.Version() == before {
		t.Errorf("the driver waits %v, and the version goes from %d to %d", wait, before, u.Version())
	}
}

func TestACommandSkipsNoOrdinaryWait(t *testing.T) {
	u := open("display=2").wait(time.Second).press("j").wait(400 * time.Millisecond)
	if now := u.Run().Now(); now != time.Second {
		t.Errorf("the run is at %v", now)
	}
}

func TestAnotherStallSkipsNoWait(t *testing.T) {
	open("").enter("stall=10s").wait(time.Second).press("x").wait(time.Second).sees(t, "and 8.0 s are left")
}

func TestACommandSkipsOneWaitOnly(t *testing.T) {
	u := open("at:0.5:stall=10s").press("j").wait(2 * time.Second)
	if now := u.Run().Now(); now > time.Second {
		t.Errorf("the run is at %v", now)
	}
}

func TestTheDriverSleepsUntilThereIsSomethingToShow(t *testing.T) {
	wantWait := func(u *user, want time.Duration) {
		t.Helper()
		if wait := u.Advance(0, nil); wait.Round(time.Millisecond) != want {
			t.Errorf("it sleeps for %v, not %v", wait, want)
		}
	}
	wantWait(open("display=10"), 100*time.Millisecond)
	wantWait(open("display=10 view-speed=0.5"), 200*time.Millisecond)
	wantWait(open("display=10 for:30ms"), 30*time.Millisecond)
	wantWait(open("display=10").wait(time.Second).press(", , , space"), 100*time.Millisecond)
	if wait := open("").press("space").Advance(0, nil); wait != setup.Forever {
		t.Errorf("paused, it sleeps for %v", wait)
	}
}

func TestTheVersionChangesWithTheScreenAndNotWithout(t *testing.T) {
	u := open("")
	changes := func(what string, want bool, do func()) {
		t.Helper()
		before := u.Version()
		do()
		if changed := u.Version() != before; changed != want {
			t.Errorf("%s: the version changed: %v", what, changed)
		}
	}
	changes("a frame", true, func() { u.wait(40 * time.Millisecond) })
	changes("the time between frames", false, func() { u.wait(time.Millisecond) })
	u.press("space")
	changes("a pause", false, func() { u.wait(time.Second) })
	u.press(":")
	changes("a letter", true, func() { u.typeText("a") })
}

func TestARunStopsAtItsDuration(t *testing.T) {
	u := open("display=2 for:1200ms").wait(1100 * time.Millisecond)
	if u.Finished() {
		t.Error("it ends before its last frame has been seen out")
	}
	if !u.wait(time.Second).Finished() || u.Run().Now() != time.Second {
		t.Errorf("the run is at %v", u.Run().Now())
	}
	if u.enter("scene=hop").wait(2*time.Second).Run().Now() != time.Second {
		t.Errorf("another scene runs to %v", u.Run().Now())
	}
}

func TestASlowMachineBuildsNoBacklog(t *testing.T) {
	for _, names := range []string{"", "space space"} {
		u := open("physics=1000")
		for range 300 {
			u.Advance(10*time.Millisecond, atMost(1))
		}
		before := u.Run().Now()
		u.rush(names).Advance(0, nil)
		most := 300 * time.Millisecond
		if names != "" {
			most = 0 // a pause forgets even that
		}
		if burst := u.Run().Now() - before; burst > most {
			t.Errorf("after %q it runs %v at once", names, burst)
		}
	}
}

func TestFramesWithNoStepsStillGiveTheDriverItsTurn(t *testing.T) {
	u := open("physics=2 display=1000")
	if wait := u.Advance(200*time.Millisecond, atMost(5)); wait != 0 || u.Run().Latest(0).Number > 5 {
		t.Errorf("it ran %d frames, and waits %v", u.Run().Latest(0).Number, wait)
	}
}

func TestFrameKeysPauseAndNoneIsLost(t *testing.T) {
	for names, want := range map[string]time.Duration{". . .": 1300, ",": 900, ". . ,": 1100, ", , .": 900} {
		u := open("display=10").wait(time.Second).rush(names).wait(time.Second)
		if shown := u.run.view().Instant; shown != want*time.Millisecond {
			t.Errorf("after %q it shows %v", names, shown)
		}
	}
}

func TestRunningOnPlaysTheStoredFramesFirst(t *testing.T) {
	u := open("display=10").wait(time.Second).press("up").wait(200 * time.Millisecond).press(", , , , ,")
	u.sees(t, "0.50 s back", "physics 8 Hz")
	u.press("space").wait(200*time.Millisecond).sees(t, "0.30 s back")
	u.wait(400*time.Millisecond).sees(t, "!back", "physics 11 Hz")
}

func TestLookingBackIsBoundedByTimeAndByMemory(t *testing.T) {
	farthest := func(historyBytes int) time.Duration {
		config := harness.Config("scene=pile display=10")
		config.HistoryBytes = historyBytes
		u := sit(config, 80, 24).wait(12 * time.Second).press(strings.Repeat(", ", 130))
		return u.sees(t, "oldest frame kept").control.Status().LookingBack
	}
	if back := farthest(0); back < 9900*time.Millisecond || back > 10200*time.Millisecond {
		t.Errorf("it goes %v back", back)
	}
	if back := farthest(64 << 10); back > 5*time.Second {
		t.Errorf("with little memory it goes %v back", back)
	}
}

func TestFrameKeysSkipNoFrameWhileOneIsUnderWay(t *testing.T) {
	u := open("max-frame=off physics=1000 display=1").rush(". . .").wait(time.Second)
	if number := u.Run().Latest(0).Number; number != 1 {
		t.Errorf("it is at frame %d", number)
	}
}

func TestAFastEnoughMachineRunsAllThatIsDueInOneTurn(t *testing.T) {
	u := open("")
	if wait := u.Advance(200*time.Millisecond, atMost(1000)); wait == 0 || u.Run().Latest(0).Number != 6 {
		t.Errorf("it ran %d frames, and waits %v", u.Run().Latest(0).Number, wait)
	}
}

func TestEachSingleFrameShowsANewPictureThoughFramesAreLate(t *testing.T) {
	for _, run := range []string{"", "vsync=queue", "vsync=variable", "frame-times=10ms,30ms"} {
		u := open("display=60 smoothing=interpolate draw-cost=15ms..18ms " + run).wait(time.Second).press("space")
		for key, change := range map[string]int64{".": 1, ",": -1} {
			for range 12 {
				before := u.run.view().Lanes[0].Number
				if got := u.press(key).wait(time.Millisecond).run.view().Lanes[0].Number; got != before+change {
					t.Fatalf("%s: %q went from frame %d to %d", run, key, before, got)
				}
			}
		}
	}
}

func TestTheDebuggerWalksEveryFrameThoughItIsLate(t *testing.T) {
	u := open("display=60 smoothing=interpolate draw-cost=20ms vsync=queue").wait(time.Second).press("b")
	for range 60 {
		u.press("n").wait(time.Millisecond)
		v := u.run.view()
		if newest := u.Run().Latest(0); v.Walk == nil || v.Walk.AtEnd() != (v.Lanes[0].Frame == newest) {
			t.Fatalf("the picture is of frame %d, and the walk of %d:\n%s", v.Lanes[0].Number, newest.Number, u.look())
		}
	}
}
