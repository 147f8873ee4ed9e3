package diagnose

import (
	"time"

	"fixstep/internal/sim/meter"
)

// FromFrames says what can be known from the lengths of frames alone, as PresentMon or MangoHud give them.
func FromFrames(lengths []time.Duration) *Finding {
	f := cannotTell("This file has frames and no positions, so it cannot show what the game's loop does.",
		"To check the loop too, log an object with `fixstep print logger ENGINE`.")
	seconds := each(lengths, time.Duration.Seconds)
	f.FrameHz = rateOnTime(seconds)
	f.Judder = judderAsSeen(lengths)
	f.note("On these frames even a right loop judders by %.1f ms, or %.0f%% of a frame.",
		milli(f.Judder), 100*f.Judder/mean(seconds))

	usual := median(seconds)
	hitches := those(seconds, func(length float64) bool { return length > usual+leewayFor(usual) })
	if len(hitches) == 0 {
		return f.note("No frame took much longer than the usual %.1f ms.", milli(usual))
	}
	f.Lesson = "frame-pacing"
	return f.note("%s The usual is %.1f.", describeHitches(hitches, float64(len(seconds))*mean(seconds)), milli(usual))
}

// judderAsSeen is the trace's. A frame shows the time of its start, and is seen as the next one starts.
func judderAsSeen(lengths []time.Duration) float64 {
	var m meter.Meter
	var start time.Duration
	for i, length := range lengths {
		number := int64(i + 1)
		m.AddSight(meter.Sight{Number: number, Tick: number, Started: start, Seen: start + length,
			Shown: start.Seconds()})
		start += length
	}
	return m.Total(meter.Standing{})[meter.JudderTime] / 1000
}
