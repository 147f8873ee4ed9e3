package term

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/keys"
)

const (
	ms        = time.Millisecond
	quitKey   = "\x03"
	pasteMark = "\x1b[200~"
	endMark   = "\x1b[201~"
)

func TestADriverKeepsToItsShareOfACore(t *testing.T) {
	workedWith := func(share float64) time.Duration {
		app := &stubApp{period: ms, endless: true}
		driveFor(t, 10*time.Second, app, &stubTerminal{share: share, answerDelay: ms}, nil)
		return app.worked
	}
	if worked := workedWith(0.2); worked < 1900*ms || worked > 2200*ms {
		t.Errorf("with a fifth of a core, it worked for %v in 10 s", worked)
	}
	if worked := workedWith(0); worked < 8*time.Second {
		t.Errorf("with no limit, it worked for %v in 10 s", worked)
	}
}

func TestIdleTimeAllowsOnlyAShortBurstOfWork(t *testing.T) {
	limit := cpuLimit{share: 0.25}
	now := time.Now()
	limit.addWork(now, now)
	now = now.Add(time.Hour)
	limit.addWork(now.Add(-300*ms), now)
	if rest := limit.restNeeded(now); rest != 800*ms {
		t.Errorf("200 ms too much at a quarter of a core needs a rest of %v", rest)
	}
}

func TestTheFirstWorkCountsEvenWithAWholeCore(t *testing.T) {
	limit := cpuLimit{share: 1}
	now := time.Now()
	limit.addWork(now.Add(-300*ms), now)
	if rest := limit.restNeeded(now); rest != 200*ms {
		t.Errorf("200 ms too much needs a rest of %v", rest)
	}
}

func TestEndlessWorkLeavesRoomForKeys(t *testing.T) {
	terminal := &stubTerminal{answerDelay: ms}
	result := driveFor(t, time.Hour, &stubApp{period: ms, endless: true}, terminal, func() { terminal.send(quitKey) })
	if result.err != nil || result.took > time.Second {
		t.Errorf("Ctrl-C gave %v after %v", result.err, result.took)
	}
}

func TestAFloodOfKeysNeitherStopsThePictureNorPilesUp(t *testing.T) {
	for _, start := range []string{"", pasteMark} {
		app := &stubApp{period: 20 * ms, eventCost: 5 * ms}
		terminal := &stubTerminal{}
		flood := slices.Repeat([]string{start + strings.Repeat("x", 1000)}, 10)
		driveFor(t, 2*time.Second, app, terminal, func() {
			terminal.send(flood...)
			time.Sleep(time.Second)
			if left := len(terminal.input); left != 9 {
				t.Errorf("with the first of 10 chunks still being handled, %d are left with the sender", left)
			}
		})
		if frames := terminal.count(endFrame); frames < 90 {
			t.Errorf("%d frames were sent in 2 s", frames)
		}
	}
}

func TestKeysThatDoNotFitInOneSliceAreStillHandled(t *testing.T) {
	app := &stubApp{eventCost: 5 * ms}
	terminal := &stubTerminal{}
	driveFor(t, time.Second, app, terminal, func() { terminal.send(strings.Repeat("x", 50)) })
	if len(app.events) != 50 {
		t.Errorf("%d of 50 keys were handled", len(app.events))
	}
}

func TestALoneEscArrivesOnAPausedScreen(t *testing.T) {
	app := &stubApp{}
	terminal := &stubTerminal{}
	driveFor(t, time.Second, app, terminal, func() {
		time.Sleep(500 * ms)
		terminal.send("\x1b")
	})
	if got := describeEvents(app.events); got != "esc" {
		t.Errorf("got %q", got)
	}
}

func TestAKeyThatASlowLinkCutsInTwoArrivesWhole(t *testing.T) {
	for _, c := range []struct{ period, gap time.Duration }{{0, 120 * ms}, {33 * ms, 700 * ms}} {
		app := &stubApp{period: c.period}
		terminal := &stubTerminal{answerDelay: 150 * ms}
		driveFor(t, 4*time.Second, app, terminal, func() {
			time.Sleep(2 * time.Second)
			terminal.sendCut("\x1b", c.gap, "[6~")
		})
		if got := describeEvents(app.events); got != "pgdn" {
			t.Errorf("cut for %v, it came as %q", c.gap, got)
		}
	}
}

func TestAPasteStaysMarkedHoweverLongTheDriverIsBusy(t *testing.T) {
	const chunks = 40
	app := &stubApp{period: ms, advanceCost: time.Second}
	terminal := &stubTerminal{}
	driveFor(t, 10*time.Minute, app, terminal, func() {
		close(terminal.wake) // so that there is always a reason for a turn other than input
		terminal.send(pasteMark)
		terminal.send(slices.Repeat([]string{"q"}, chunks)...)
		terminal.send(endMark + "j")
	})
	if got := describeEvents(app.events); got != strings.Repeat("(q) ", chunks)+"j" {
		t.Errorf("got %q", got)
	}
}

func TestAPasteThatNeverEndsLetsLaterKeysThrough(t *testing.T) {
	for name, period := range map[string]time.Duration{"paused": 0, "running": 20 * ms} {
		app := &stubApp{period: period}
		terminal := &stubTerminal{answerDelay: ms}
		driveFor(t, 2*time.Second, app, terminal, func() {
			terminal.send(pasteMark)
			for _, key := range []string{"a", "b", "c"} {
				time.Sleep(300 * ms)
				terminal.send(key)
			}
			time.Sleep(600 * ms)
			terminal.send("q")
		})
		if got := describeEvents(app.events); got != "(a) (b) (c) q" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestTheWindowHasAUsableSize(t *testing.T) {
	for claimed, want := range map[[2]int]cells.Rect{
		{120, 40}:  {W: 120, H: 40},
		{0, 40}:    {W: 80, H: 24},
		{120, -1}:  {W: 80, H: 24},
		{1001, 10}: {W: 1000, H: 10},
		{10, 501}:  {W: 10, H: 500},
	} {
		app := &stubApp{}
		driveFor(t, time.Second, app, &stubTerminal{width: claimed[0], height: claimed[1]}, nil)
		if app.size != want {
			t.Errorf("a window of %v was drawn at %+v", claimed, app.size)
		}
	}
}

func TestAnASCIITerminalIsSentNoBlockToMeasure(t *testing.T) {
	terminal := &stubTerminal{mode: cells.ASCII}
	driveFor(t, time.Second, &stubApp{}, terminal, nil)
	if terminal.count("▀") > 0 || terminal.count(endFrame) != 1 {
		t.Errorf("it was sent %q", &terminal.received)
	}
}

func TestARepaintSendsTheWholeScreen(t *testing.T) {
	app := &stubApp{}
	terminal := &stubTerminal{}
	driveFor(t, time.Second, app, terminal, func() {
		time.Sleep(500 * ms)
		terminal.send("\x0c")
	})
	if wiped := terminal.count("\x1b[2J"); wiped != 2 || app.events[0].Key != keys.CtrlL {
		t.Errorf("the screen was wiped %d times", wiped)
	}
}

func TestAStalledTerminalStopsNeitherTheRunNorItsKeys(t *testing.T) {
	app := &stubApp{period: 20 * ms}
	terminal := &stubTerminal{stalled: true}
	result := driveFor(t, time.Minute, app, terminal, func() {
		time.Sleep(5 * time.Second)
		terminal.send(quitKey)
	})
	if result.err != nil || result.took > 6*time.Second || app.advances < 250 {
		t.Errorf("it gave %v after %v and %d advances", result.err, result.took, app.advances)
	}
}

func TestDrivingEndsWhenTheTerminalCloses(t *testing.T) {
	terminal := &stubTerminal{}
	result := driveFor(t, time.Minute, &stubApp{}, terminal, func() { close(terminal.input) })
	if !errors.Is(result.err, ErrGone) {
		t.Errorf("got %v", result.err)
	}
}

func TestDrivingEndsWhenAWriteFails(t *testing.T) {
	app := &stubApp{period: 20 * ms}
	result := driveFor(t, time.Minute, app, &stubTerminal{broken: true}, nil)
	if !errors.Is(result.err, ErrGone) {
		t.Errorf("got %v after %v", result.err, result.took)
	}
}

func TestARunThatIsOverDoesNotWaitForALinkWithNoRoom(t *testing.T) {
	app := &stubApp{period: 20 * ms, duration: 4 * time.Second}
	result := driveFor(t, time.Minute, app, &stubTerminal{answerDelay: ms, lastAnswer: 150}, nil)
	if result.err != nil || result.took > app.duration+lastAnswerWait {
		t.Errorf("it gave %v after %v", result.err, result.took)
	}
}
