package term

import (
	"testing"
	"time"
)

// quitAfter presses Ctrl-C after a time, and returns how long quitting took and how many answers were left unread.
func quitAfter(t *testing.T, after time.Duration, app *stubApp, terminal *stubTerminal) (time.Duration, int) {
	t.Helper()
	result := driveFor(t, time.Hour, app, terminal, func() {
		time.Sleep(after)
		terminal.send(quitKey)
	})
	if result.err != nil {
		t.Fatal(result.err)
	}
	return result.took - after, result.unread
}

func TestTheLastAnswersAreReadWhenARunEnds(t *testing.T) {
	app := &stubApp{period: 20 * ms, duration: 2 * time.Second}
	result := driveFor(t, time.Minute, app, &stubTerminal{answerDelay: 600 * ms}, nil)
	if result.err != nil || result.unread > 0 {
		t.Errorf("it gave %v, and left %d answers", result.err, result.unread)
	}
}

func TestQuittingWaitsForLateAnswersAndNoLonger(t *testing.T) {
	for _, delay := range []time.Duration{ms, 1500 * ms, 2900 * ms} {
		for _, after := range []time.Duration{delay + ms, delay + 700*ms, 20 * time.Second} {
			for _, echoes := range []bool{false, true} {
				terminal := &stubTerminal{answerDelay: delay, echoes: echoes}
				took, unread := quitAfter(t, after, &stubApp{period: 20 * ms}, terminal)
				if unread > 0 || took > delay {
					t.Errorf("delay %v, echoes %v, quit at %v: took %v, left %d", delay, echoes, after, took, unread)
				}
			}
		}
	}
}

func TestAFirstAnswerWhileQuittingEarnsTheLongerWait(t *testing.T) {
	if _, unread := quitAfter(t, 700*ms, &stubApp{period: 20 * ms}, &stubTerminal{answerDelay: 900 * ms}); unread > 0 {
		t.Errorf("%d answers were left", unread)
	}
}

func TestATerminalThatNeverAnswersDoesNotDelayQuitting(t *testing.T) {
	if took, _ := quitAfter(t, 2*time.Second, &stubApp{period: 20 * ms}, &stubTerminal{}); took > 0 {
		t.Errorf("it took %v", took)
	}
	if took, _ := quitAfter(t, 100*ms, &stubApp{period: 20 * ms}, &stubTerminal{}); took > 300*ms {
		t.Errorf("before the terminal was known to be silent, it took %v", took)
	}
}

func TestAnswersThatStopAreAwaitedForThreeSeconds(t *testing.T) {
	terminal := &stubTerminal{answerDelay: ms, lastAnswer: 10}
	if took, _ := quitAfter(t, time.Second, &stubApp{period: 20 * ms}, terminal); took != 3*time.Second {
		t.Errorf("it took %v", took)
	}
}

func TestAnAnswerThatWasLostLongAgoIsNotAwaited(t *testing.T) {
	if took, _ := quitAfter(t, time.Minute, &stubApp{}, &stubTerminal{answerDelay: ms, lastAnswer: 1}); took > 0 {
		t.Errorf("it took %v", took)
	}
}
