package term

import (
	"math"
	"testing"
	"time"
)

func TestWakingRedrawsAPausedScreen(t *testing.T) {
	terminal := &stubTerminal{}
	driveFor(t, time.Second, &stubApp{}, terminal, func() {
		time.Sleep(500 * ms)
		Nudge(terminal.wake)
	})
	if draws := len(terminal.reports); draws != 2 { // a paused screen reports at each drawing
		t.Errorf("it was drawn %d times", draws)
	}
}

func TestWakingOftenSendsNoMoreThan120PicturesASecond(t *testing.T) {
	terminal := &stubTerminal{answerDelay: ms}
	driveFor(t, time.Second, &stubApp{period: ms}, terminal, func() {
		for range 1000 {
			time.Sleep(ms)
			Nudge(terminal.wake)
		}
	})
	if frames := terminal.count(endFrame); frames < 110 || frames > 122 {
		t.Errorf("%d frames were sent", frames)
	}
}

func TestADriverSleepsThroughFramesThatCannotBeSent(t *testing.T) {
	app := &stubApp{period: time.Second / 10_000}
	driveFor(t, time.Second, app, &stubTerminal{answerDelay: ms}, nil)
	if app.advances > 2000 {
		t.Errorf("it woke %d times in a second", app.advances)
	}
}

func TestAPausedPictureArrivesThoughAnswersWereLost(t *testing.T) {
	app := &stubApp{period: 20 * ms}
	terminal := &stubTerminal{answerDelay: ms, lastAnswer: 150}
	driveFor(t, 10*time.Second, app, terminal, func() {
		time.Sleep(4 * time.Second)
		terminal.send(" ")
	})
	if app.drawn != app.version {
		t.Errorf("it paused at picture %d, and the last drawn is %d", app.version, app.drawn)
	}
}

func TestTheRoundTripIsMeasuredAtFirstAndEveryTenSeconds(t *testing.T) {
	terminal := &stubTerminal{answerDelay: ms}
	driveFor(t, 25*time.Second, &stubApp{period: 100 * ms}, terminal, nil)
	probes := terminal.probes
	if len(probes) != 3 {
		t.Fatalf("%d queries were sent without a frame", len(probes))
	}
	for i := range 2 {
		// A probe waits until no frame is unasked, which is a few frames at most.
		if gap := probes[i+1].Sub(probes[i]); gap < 10*time.Second || gap > 10500*ms {
			t.Errorf("query %d came %v after the one before", i+2, gap)
		}
	}
}

func TestAPauseDoesNotLowerTheReportedRate(t *testing.T) {
	terminal := &stubTerminal{answerDelay: ms}
	driveFor(t, 10*time.Second, &stubApp{period: 20 * ms}, terminal, func() {
		for range 2 {
			time.Sleep(2500 * ms)
			terminal.send(" ")
		}
	})
	measurements := 0
	for _, link := range terminal.reports {
		if link.Shown == 0 {
			continue
		}
		measurements++
		if math.Abs(link.Shown-50) > 1 {
			t.Errorf("50 Hz was reported as %.1f", link.Shown)
		}
	}
	if measurements < 6 || measurements > 9 {
		t.Errorf("%d measurements were reported in 7.5 s of running", measurements)
	}
}

func TestAFewSkippedPicturesDoNotMakeASlowLink(t *testing.T) {
	for skipped, want := range map[int]bool{4: false, 5: true} {
		now := time.Now()
		rate := pictureRate{since: now.Add(-time.Second), sent: 29, skipped: skipped}
		rate.count(now)
		if rate.linkLimited != want {
			t.Errorf("with 30 sent and %d skipped, slow is %v", skipped, rate.linkLimited)
		}
	}
}

func TestTheFirstPictureIsReportedAtOnce(t *testing.T) {
	terminal := &stubTerminal{answerDelay: ms}
	driveFor(t, 100*ms, &stubApp{period: 20 * ms, elapsed: time.Second}, terminal, nil)
	if len(terminal.reports) != 1 {
		t.Errorf("the reports are %+v", terminal.reports)
	}
}

func TestAPauseThatComesWithAFrameIsReportedAndNotMeasured(t *testing.T) {
	terminal := &stubTerminal{answerDelay: ms}
	// With so many frames, the run has moved by the time of any key.
	driveFor(t, 3*time.Second, &stubApp{period: time.Microsecond}, terminal, func() {
		time.Sleep(500 * ms)
		terminal.send(" ")
		time.Sleep(2 * time.Second)
		terminal.send(" ")
	})
	if reports := terminal.reports; len(reports) != 2 || reports[1].Shown != 0 {
		t.Errorf("the reports are %+v", reports)
	}
}
