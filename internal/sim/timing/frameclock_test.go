package timing_test

import (
	"slices"
	"testing"
	"time"

	"fixstep/internal/sim/timing"
)

const ms = time.Millisecond

// frames runs a clock whose frames' steps take so much work.
func frames(text string, count int, work time.Duration) (times []timing.Times) {
	var clock timing.FrameClock
	clock.Configure(settings(text), timing.Times{})
	clock.Plan(0)
	for range count {
		clock.Begin(clock.Due)
		clock.End(work)
		times = append(times, clock.Latest)
	}
	return times
}

func TestEachSourceSpacesItsFrames(t *testing.T) {
	for _, c := range []struct {
		text string
		work time.Duration
		want []time.Duration
	}{
		{"display=100", 10 * ms, []time.Duration{10 * ms, 20 * ms, 30 * ms}},
		{"display=100", 11 * ms, []time.Duration{10 * ms, 30 * ms, 50 * ms}},
		{"display=100,limit=50,limit-when=always", 0, []time.Duration{10 * ms, 30 * ms, 50 * ms}},
		{"display=100,vsync=off", 2 * ms, []time.Duration{10 * ms, 13 * ms, 16 * ms}},
		{"display=100,vsync=off,limit=200,sleep=0", 2 * ms, []time.Duration{10 * ms, 15 * ms, 20 * ms}},
		{
			"display=100,vsync=off,limit=200,sleep=0.9ms", 8 * ms / 5, []time.Duration{10 * ms, 31 * ms / 2, 21 * ms},
		},
		{"display=100,limit=80,limit-when=always", 0, []time.Duration{10 * ms, 45 * ms / 2, 35 * ms}},
		{"display=100,vsync=queue", 11 * ms, []time.Duration{10 * ms, 21 * ms, 32 * ms}},
		{"display=100,vsync=variable", 11 * ms, []time.Duration{10 * ms, 21 * ms, 32 * ms}},
		{"display=100,vsync=off,sleep=0", 0, []time.Duration{10 * ms, 10*ms + ms/10, 10*ms + ms/5}},
		{"frame-times=3ms,,5ms", 0, []time.Duration{3 * ms, 8 * ms, 11 * ms}},
	} {
		var got []time.Duration
		for _, frame := range frames(c.text, 3, c.work) {
			got = append(got, frame.At)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s with %v of work: frames at %v, want %v", c.text, c.work, got, c.want)
		}
	}
}

func TestNoiseNeverTurnsTheClockBack(t *testing.T) {
	for _, frame := range frames("display=1000,noise=1s", 500, 0) {
		if frame.Delta < 0 || (frame.Clock-frame.At).Abs() > time.Second {
			t.Fatalf("%+v", frame)
		}
	}
}

func TestANewRateNeverPutsAFrameInThePast(t *testing.T) {
	for _, text := range []string{"display=1000", "vsync=off", "frame-times=1ms"} {
		var clock timing.FrameClock
		clock.Configure(settings("display=1"), timing.Times{})
		clock.Begin(time.Second)
		clock.End(0)
		clock.Configure(settings(text), clock.Latest)
		clock.Plan(1500 * ms)
		if clock.Due <= 1500*ms {
			t.Errorf("%s: the next frame is at %v", text, clock.Due)
		}
	}
}

// afterOneFrame returns a clock that has had a frame at 13 ms, and then new settings.
func afterOneFrame(before, after string) *timing.FrameClock {
	var clock timing.FrameClock
	clock.Configure(settings(before), timing.Times{})
	clock.Begin(13 * ms)
	clock.End(0)
	clock.Configure(settings(after), clock.Latest)
	clock.Plan(13 * ms)
	return &clock
}

func TestANewRateOrCaptureCountsFromTheLastFrame(t *testing.T) {
	for text, want := range map[string]time.Duration{"display=100": 23 * ms, "frame-times=3ms,,5ms": 16 * ms} {
		if got := afterOneFrame("", text).Due; got != want {
			t.Errorf("%s: the next frame is at %v, want %v", text, got, want)
		}
	}
}

func TestTheCPUIsBusyForNoLessThanNoneOfAFrameAndNoMoreThanAll(t *testing.T) {
	for _, text := range []string{"limit=1,limit-when=always", "vsync=off,sleep=1s", "vsync=off,sleep=0,draw-cost=1s"} {
		clock := afterOneFrame(text, text)
		clock.MeasureLoad(14 * ms) // a change of setting can bring a frame forward
		if load := clock.Load; load.CPU < 0 || load.CPU > load.Length {
			t.Errorf("%s: %+v", text, load)
		}
	}
}
