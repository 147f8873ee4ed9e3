package diagnose

import (
	"slices"

	"fixstep/internal/files/capture"
)

// What to log instead.
const (
	addStalls = "Log it again with `fixstep print logger ENGINE`, which adds the stalls that tell loops apart."
	logLonger = "Log about ten seconds, with `fixstep print logger ENGINE`."
	logDelta  = "Log the engine's delta too, in a column delta, or turn its smoothing off and log again."
	logCamera = "Log the camera too, in a column camera_x, or hold the camera still."

	logMoreDecimals = "Log the position as a float, before any rounding, with six decimals."
	logSteadyMotion = "Log an object that glides or swings smoothly, with no player steering it, " +
		"and take the time at the start of each frame. `fixstep print logger ENGINE` has the lines."
)

func cannotTell(why, advice string) *Finding {
	f := newFinding(Unknown, "cannot tell", why)
	f.Advice = advice
	return f
}

// refuse returns nil for a log that there is something to learn from.
func refuse(log *capture.Log) *Finding {
	const fewestFrames, shortest, longestFrame = 90, 1.0, 0.25
	frames := log.Frames
	var lengths []float64
	for i := 1; i < len(frames); i++ {
		lengths = append(lengths, frames[i].Time-frames[i-1].Time)
	}
	if back := slices.IndexFunc(lengths, func(length float64) bool { return length < 0 }); back >= 0 {
		return cannotTell("The log goes back in time.", "Log one run, in order, by a clock that only counts up.").
			note("At line %d the time falls by %.3g s.", frames[back+1].Line, -lengths[back])
	}
	repeats := shareOf(lengths, isEqualTo(0))
	switch points := worldPositions(log); {
	case repeats > 0.3:
		return cannotTell("Many rows have the same time.", "Log one object, once a frame, by a finer clock.").
			note("%.0f%% of the rows have the time of the row before.", 100*repeats)
	case len(frames) < fewestFrames || frames[len(frames)-1].Time < shortest:
		return cannotTell("The log is too short.", logLonger).
			note("It has %d frames, and the least is %d, over %g s.", len(frames), fewestFrames, shortest)
	case median(lengths) > longestFrame:
		return cannotTell("The rows are too far apart to be frames.",
			"Log every frame, and name the unit, as in time_ms.").
			note("They come every %.3g s.", median(lengths))
	case len(slices.Compact(points)) == 1:
		return cannotTell("The object never moves.", "Log one that does, or its camera too, in a column camera_x.").
			note("It is at the same place in all %d frames.", len(frames))
	}
	return nil
}

func tooLittleMotion(m *motion) *Finding {
	return cannotTell("The object seldom moves for ten ordinary frames in a row.", logSteadyMotion).
		note("It moves in %d of %d frames, and %d frames are long.", countOf(m.moves, move.isSure), len(m.moves),
			countOf(m.moves, func(mv move) bool { return mv.isLong }))
}

func unexplained(m *motion, q *inquiry) *Finding {
	if q.best == m.lockstep && q.cleanly > 0.6 {
		f := cannotTell("The object moves evenly from frame to frame, so on this display it is smooth. "+
			"A right loop, one step a frame and unblended steps at the display's rate can all do that.", addStalls)
		if len(q.crossings) >= 2 {
			f.Advice = "Log it again at another frame rate, such as with V-Sync off and a limit of 45."
			f.note("%s", describeCrossings(q.crossings))
		}
		return f
	}
	return cannotTell("No one fault explains the motion, and neither does a right loop that blends.",
		logSteadyMotion+" If the game extrapolates, let the object go straight, at one speed.").
		note("The object strays from a smooth path by about %.1f ms of its motion.", milli(median(m.clock.misses)))
}
