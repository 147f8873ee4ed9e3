package lab_test

import (
	"slices"
	"testing"

	"fixstep/internal/sim/meter"
)

// Step 21 begins at 1.05 s and ends at 1.09 s. Step 22 begins at 1.1 s.
const costlyThread = "physics=20 display=100 step-cost=40ms thread=own smoothing=none for:2s "

func TestAStepOnItsOwnThreadSeesOnlyPressesFromBeforeItBegan(t *testing.T) {
	for at, delay := range map[string]string{"1.04": "50.0", "1.05": "40.0", "1.051": "89.0", "1.08": "60.0"} {
		wantFigures(t, summarize(costlyThread+"scene=hop at:"+at+":jump"), meter.PressDelay, delay)
	}
	// Step 1 runs from 50 to 130 ms, so step 2 begins only then, and ends at 210 ms.
	wantFigures(t, summarize(costlyThread+"scene=hop step-cost=80ms at:0.12:jump"), meter.PressDelay, "90.0")
	// At half speed, step 11 begins at 1.1 s.
	wantFigures(t, summarize(costlyThread+"scene=hop time-scale=0.5 at:1.09:jump"), meter.PressDelay, "50.0")
	wantFigures(t, summarize(costlyThread+"scene=hop time-scale=0.5 at:1.11:jump"), meter.PressDelay, "130.0")
}

func TestNorDoesItSeeTheStickMoveAfterItBegan(t *testing.T) {
	for at, want := range map[string]int64{"1.05": 21, "1.06": 22} {
		lanes := trace(t, costlyThread+"scene=rocket at:0:stick=0,0 at:"+at+":thrust")
		first := slices.IndexFunc(lanes[0], func(r row) bool { return r.Watched.To.Velocity.Y > 0 })
		if got := lanes[0][first].Tick; got != want {
			t.Errorf("thrust at %s s first shows at step %d, want %d", at, got, want)
		}
	}
}

func TestPollingLosesAndDoublesPressesOnEitherThread(t *testing.T) {
	const both = "scene=hop input=poll lane:thread=main lane:thread=own "
	wantFigures(t, summarize(both+"physics=30 display=120 press-every=0.775s for:6.5s"), meter.PressesSeen, "2 2")
	wantFigures(t, summarize(both+"physics=120 display=60 press-every=1.013s for:4.5s"), meter.PressesSeen, "8 8")
}

func TestNorAForceThatAFrameAddedAfterItBegan(t *testing.T) {
	frames := trace(t, costlyThread+"scene=rocket forces=per-frame")[0]
	speedAt := func(tick int64) float64 {
		return frames[slices.IndexFunc(frames, func(r row) bool { return r.Tick == tick })].Watched.To.Velocity.Y
	}
	// The stick is first sampled in step 1, which ends at 90 ms. Only the frame at 100 ms is in time for step 2.
	if first, later := speedAt(2), speedAt(12)-speedAt(11); first > later/4 {
		t.Errorf("step 2 gained %g m/s, and a step with five frames' force %g", first, later)
	}
}

func TestAPolledPressIsAnsweredOnceHoweverManyStepsSeeIt(t *testing.T) {
	// The first of the frame's two steps shows in it, and the second only in the next.
	wantFigures(t, summarize("scene=hop input=poll physics=100 display=50 at:1:jump for:2"), meter.PressDelay, "0 0 0")
}
