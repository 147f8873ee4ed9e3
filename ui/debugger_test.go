package ui

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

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

func TestAnythingElseEndsAWalk(t *testing.T) {
	for _, names := range []string{"space", ".", ",", "up", "tab", "z", "b b", "v b"} {
		open("").press(". . b n").sees(t, "► frame").press(names).sees(t, "accumulator +=", "!►")
	}
	open("").press("b").rush("n space").wait(time.Second).sees(t, "!►")
}

func TestThePictureWaitsForTheLastLineOfAWalk(t *testing.T) {
	u := open("physics=30 display=30").press(". . b n")
	for !strings.Contains(u.look(), "► draw(x)") && u.Run().Latest(0).Number == 3 {
		if shown := u.view().Focus().Number; shown != 2 {
			t.Fatalf("frame %d is shown:\n%s", shown, u.look())
		}
		u.press("n")
	}
	if shown := u.sees(t, "► draw(x)", "no: 0.0 ms is held").view().Focus().Number; shown != 3 {
		t.Errorf("at the last line, frame %d is shown", shown)
	}
	u.press("n").sees(t, "► frame = now()")
}

func TestNoKeyOfAWalkIsLost(t *testing.T) {
	open("").rush("b n n n").sees(t, "► accumulator += frame")
}

func TestAWalkWaitsForALongFrame(t *testing.T) {
	u := open("max-frame=off physics=1000 display=1").rush("b n n n")
	u.Advance(0, atMost(10))
	u.sees(t, "!►", "!frame = 1000.0 ms").Advance(0, nil)
	if u.sees(t, "► frame = now()").Run().Latest(0).Number != 1 {
		t.Errorf("the keys ran %d frames", u.Run().Latest(0).Number)
	}
}

func TestTheDebuggerShowsValuesOfThePresentFrameOnly(t *testing.T) {
	open("").rush("b .").wait(time.Second).sees(t, "frame = 33.3 ms").press(". ,").sees(t, "!frame = 33.3 ms")
	open("").rush("b . .").sees(t, "frame = 33.3 ms")
	open("").wait(time.Second).press("b").sees(t, "accumulator +=", "!frame 30")

	u := open("").press("b")
	u.Seek(time.Second, nil)
	u.sees(t, "frame 30")
}

func TestAWalkPastTheEndOfARunShowsNoLine(t *testing.T) {
	open("for:100ms").wait(time.Second).press("b n n").sees(t, "accumulator +=", "!►")
}

func TestTheDebuggerShowsOnlyTheLaneWhoseLoopItLists(t *testing.T) {
	sit(harness.Config(""), 80, 50).press("b").sees(t, "lane 2 of 3", "!extrapolate")
}

func TestTheSemiFixedLoopShowsItsSlice(t *testing.T) {
	open("loop=semi-fixed").press("b").wait(time.Second).sees(t, "slice = 33.3 ms")
}
