package meter

import (
	"math"
	"testing"
	"time"
)

// feed gives a meter frames of 100 ms that show these advances of simulated time, over and over.
func feed(m *Meter, frames int, advances ...float64) {
	for i := range frames {
		sample := m.last
		sample.Length = 100 * time.Millisecond
		sample.Tick++
		m.AddFrame(sample)
		m.AddSight(Sight{
			Number: m.total.frames,
			Tick:   sample.Tick,
			Seen:   m.lastSight.Seen + sample.Length,
			Shown:  m.lastSight.Shown + advances[i%len(advances)],
		})
	}
}

func TestJudderIsTheSpreadOfThePace(t *testing.T) {
	var even, uneven Meter
	feed(&even, 41, 0.1)
	feed(&uneven, 41, 0.2, 0)
	if got := even.Total(Standing{})[Judder]; math.IsNaN(got) || got > 1e-4 {
		t.Errorf("even frames judder by %g%%", got)
	}
	if got := uneven.Total(Standing{})[Judder]; math.Abs(got-100) > 1e-4 {
		t.Errorf("every second frame stands still, and they judder by %g%%", got)
	}
}

func TestRecentFiguresForgetWhatIsTenSecondsOld(t *testing.T) {
	var m Meter
	m.AddError(3)
	feed(&m, 200, 0.1)
	m.AddError(1)
	now := Standing{PixelsPerMetre: 5}
	recent, total := m.Recent(now), m.Total(now)
	if frames := recent[FrameCount]; frames < 90 || frames > 100 || total[FrameCount] != 200 {
		t.Errorf("%g recent frames of %g", frames, total[FrameCount])
	}
	if recent[ErrorMetres] != 1 || total[ErrorMetres] != 3 || total[ErrorPixels] != 15 {
		t.Errorf("errors of %g m, %g m and %g px", recent[ErrorMetres], total[ErrorMetres], total[ErrorPixels])
	}
}

func TestARestartWaitsForTheSteadyTick(t *testing.T) {
	var m Meter
	feed(&m, 10, 0.1)
	m.Restart(Counts{Presses: 4, StickSamples: 9}, m.last.Tick+2)
	feed(&m, 2, 0.5)
	feed(&m, 10, 0.1)
	recent := m.Recent(Standing{Counts: Counts{Presses: 5, Steps: 12, StickSamples: 3}})
	if recent[Judder] > 1e-4 || recent[FrameCount] != 12 || recent[Presses] != 1 || recent[StepsPerSample] < 0 {
		t.Errorf("the figures are %v", recent)
	}
}

func TestAFigureWithNoSamplesIsNaN(t *testing.T) {
	var m Meter
	figures := m.Total(Standing{Sim: 1})
	for _, figure := range []Figure{Judder, Lag, Speed, FPS, WorstFrame, ErrorPixels, ErrorMetres, CPU, PressDelay} {
		if !math.IsNaN(figures[figure]) {
			t.Errorf("%s is %g", Table[figure].Column, figures[figure])
		}
	}
}

func TestRecentFiguresCoverTenSecondsAtMostEvenOfLongFrames(t *testing.T) {
	var m Meter
	for range 100 {
		m.AddFrame(Sample{Length: 3 * time.Second})
		if frames := m.Recent(Standing{})[FrameCount]; frames > 3 {
			t.Fatalf("they cover %g frames of 3 s", frames)
		}
	}
	if len(m.closed) > 3 {
		t.Errorf("%d buckets are kept", len(m.closed))
	}
}

func TestAFountainHasNoPaceUntilItMoves(t *testing.T) {
	var m Meter
	for i, shown := range []float64{0, 0, 0, 1, 2, 3} {
		m.AddSight(Sight{Seen: time.Duration(i) * time.Second, Tick: 1, FountainShown: shown})
	}
	if got := m.Total(Standing{})[FountainJudder]; got != 0 {
		t.Errorf("it judders by %g%%", got)
	}
}
