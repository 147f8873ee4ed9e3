package ui

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

func TestTheDebuggerWalksTheRealLoop(t *testing.T) {
	u := open("").press("space . . . b n").sees(t, "►     time = now()", "time = 0.1333 s", "holds 100.0 ms")
	u.press("n n n").sees(t, "frame = 33.3 ms", "last = 0.1333 s", "100.0 ms + 33.3 ms = 133.3 ms")
	u.press("n n n").sees(t, "►         current = step", "yes: 133.3 ms is held", "step 1: x = 3.050 m")
	u.press("n n n n").sees(t, "8.3 ms left", "8.3 ms / 125.0 ms = 0.07", "frame 4: x = 1.650 m")
	open("physics=200 max-steps=2").press("b").wait(time.Second).sees(t, "yes twice, then capped", "ms dropped")
	open("display=2 max-frame=100ms time-scale=2").press("b").wait(time.Second).
		sees(t, "500.0 ms, cut to 100.0 ms", "frame = 200.0 ms")
}

func TestALineThatAddsNothingShowsNoSum(t *testing.T) {
	open("loop=semi-fixed").press("b").wait(time.Second).sees(t, "left = 33.3 ms", "! ms + ")
	open("loop=semi-fixed max-steps=1 backlog=keep").press("b").wait(time.Second).sees(t, "left += frame", " ms + ")
}

func TestTheInnerLoopSaysNoOnlyIfItsBodyDidNotRun(t *testing.T) {
	open("physics=30").press("b").wait(time.Second).sees(t, "yes once, then no", "!no: ")
	open("physics=90").press("b").wait(time.Second).sees(t, "yes 3 times, then no", "!no: ")
	open("").press("b .").sees(t, "no: 33.3 ms is held", "!yes")
}

func TestTheDebuggerLogsTheCoordinateThatMoves(t *testing.T) {
	open("scene=hop at:0.5:jump physics=60").press("b").wait(700*time.Millisecond).sees(t, ": y = 1.", "!x = ")
	open("scene=jump physics=30").press("b").wait(200*time.Millisecond).sees(t, "x, y = 0.22, 0.83 m")
}

func TestEveryLoopFitsBetweenALaneAndALessonsCard(t *testing.T) {
	for flags := range loops {
		for _, smoothing := range []string{"none", "interpolate", "extrapolate", "extend", "hermite"} {
			const cardRows = 5 // in place of the sentence's one
			u := sit(harness.Config("physics=60 smoothing="+smoothing+" "+flags), 80, 23-(cardRows-1))
			u.press("b").wait(time.Second).sees(t, "while running:", "draw(", "frame 30: x = ", "!taller", "judder")
		}
	}
}

func TestALowWindowShowsThePartOfTheListingThatIsRunning(t *testing.T) {
	u := sit(harness.Config(""), 80, 16).press("b").sees(t, "lines 5 to 12 of 12", "draw(", "!time = now()")
	u.press("n").sees(t, "lines 3 to 10 of 12", "►     time = now()")
}

func TestANarrowWindowShowsTheResultOfEachLineWhole(t *testing.T) {
	sit(harness.Config(""), 60, 24).press("space . . . b n n n n n n n n n n n").
		sees(t, "100.0 ms + 33.3 ms = 133.3 ms", "8.3 ms / 125.0 ms = 0.07", "… x = 1.650 m", "8.3 ms of 125.0 ms")
	sit(harness.Config("scene=jump physics=30"), 60, 24).press("b").wait(200*time.Millisecond).
		sees(t, "… 0.22, 0.83 m")
	sit(harness.Config("preset:day-old-clock"), 60, 24).press("z z").wait(time.Second).
		sees(t, "1 step; the last was 15.6 ms")
}

func TestAlphaIsNotMentionedWhereNoLaneUsesIt(t *testing.T) {
	for flags := range loops {
		for _, more := range []string{"", "physics=200 max-steps=1 backlog=keep", "step-cost=200ms"} {
			u := open("smoothing=none " + flags + " " + more)
			for _, key := range []string{"b", "n", "b", "i", "v", "v", "v"} {
				u.press(key).wait(300*time.Millisecond).sees(t, "!α", "!alpha", "!lerp", "!previous")
			}
		}
	}
	open("lane:smoothing=interpolate lane:smoothing=none").wait(time.Second).sees(t, "α = ")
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
	u.sees(t, "►     current = step(current, dt)", "!accumulator +=")
	u = open("lane:loop=per-frame lane:loop=fixed").press("b n n n n n")
	u.press("z").sees(t, "the clock is never read", "!►")
}

func TestAnythingElseEndsAWalk(t *testing.T) {
	for _, names := range []string{"space", ".", ",", "up", "tab", "z", "b b", "v b"} {
		open("").press(". . b n").sees(t, "►     time").press(names).sees(t, "accumulator +=", "!►")
	}
	open("").press("b").rush("n space").wait(time.Second).sees(t, "!►")
}

func TestThePictureWaitsForTheLastLineOfAWalk(t *testing.T) {
	u := open("physics=30 display=30").press(". . b n")
	for !strings.Contains(u.look(), "►     draw(") && u.Run().Latest(0).Number == 3 {
		if shown := u.run.view().Focus().Number; shown != 2 {
			t.Fatalf("frame %d is shown:\n%s", shown, u.look())
		}
		u.press("n")
	}
	if shown := u.sees(t, "►     draw(", "yes once, then no").run.view().Focus().Number; shown != 3 {
		t.Errorf("at the last line, frame %d is shown", shown)
	}
	u.press("n").sees(t, "►     time = now()")
}

func TestNoKeyOfAWalkIsLost(t *testing.T) {
	open("").rush("b n n n n").sees(t, "►     accumulator += frame")
}

func TestAWalkWaitsForALongFrame(t *testing.T) {
	u := open("max-frame=off physics=1000 display=1").rush("b n n n")
	u.Advance(0, atMost(10))
	u.sees(t, "!►", "!frame = 1000.0 ms").Advance(0, nil)
	if u.sees(t, "►     time = now()").Run().Latest(0).Number != 1 {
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
