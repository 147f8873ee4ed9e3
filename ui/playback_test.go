package ui

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/keys"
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
	u.Handle(keys.Event{Key: "j"}) // any command skips the wait
	u.Advance(10*time.Millisecond, atMost(1000))
	return u.sees(t, "This frame has 86", "s to catch up on. Press r or change a setting to skip it.")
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
	u.Handle(keys.Event{Key: "j"})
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

func TestTheDebuggerWalksTheRealLoop(t *testing.T) {
	u := open("").press("space . . . b n").sees(t, "► frame = now() - last", "frame = 33.3 ms", "holds 100.0 ms")
	u.press("n n").sees(t, "100.0 ms + 33.3 ms = 133.3 ms")
	u.press("n n n").sees(t, "►     current = step", "step 1, 125.0 ms: x = 3.050 m")
	u.press("n n n n").sees(t, "8.3 ms left", "8.3 ms / 125.0 ms = 0.07", "x = 1.650 m")
	open("physics=200 max-steps=2").press("b").wait(time.Second).sees(t, "max-steps ends the loop", "ms dropped")
}

// loops has a line of each loop's listing.
var loops = map[string]string{
	"loop=fixed thread=main":      "accumulator += frame",
	"loop=fixed thread=own":       "on the physics thread",
	"loop=per-frame thread=main":  "the clock is never read",
	"loop=variable thread=main":   "step(current, frame)",
	"loop=semi-fixed thread=main": "left -= slice",
}

func TestTheDebuggerFollowsAnyChangeOfLoop(t *testing.T) {
	for from := range loops {
		for to, code := range loops {
			u := open("physics=40 smoothing=hermite "+from).press("b").wait(time.Second).sees(t, "frame 30", "step ")
			u.enter(to).sees(t, code)
			if to != from {
				u.sees(t, "!frame 30") // those values came of other code
			}
			u.wait(time.Second).sees(t, code, "frame 60", "step ")
		}
	}
}

func TestAWalkKeepsItsOwnListing(t *testing.T) {
	u := open("at:0.1:loop=per-frame").press("space . . b n")
	u.sees(t, "► current = step(current, dt)", "!accumulator +=")
	u = open("lane:loop=per-frame lane:loop=fixed").press("b n n n n n")
	u.press("z").sees(t, "the clock is never read", "!►")
}
