package diagnose

import "slices"

// A clamp, or a cap on steps, lets a long frame gain only so much. Short frames are not touched.

// longestClamped is in seconds. A clamp is there for frames longer than this, and is no fault in them.
const longestClamped = 0.24

func blameDroppedTime(m *motion, q *inquiry) *Finding {
	if f := blameClampedDeltaColumn(m); f != nil {
		return f
	}
	isFair := func(c crossing) bool { return c.gained < longestClamped }
	loses := func(c crossing) bool { return c.length-c.gained > max(0.75*m.period, 0.15*c.length) }
	crossings := those(q.crossings, isFair)
	losing := those(crossings, loses)
	const littleNoise = 0.0015 // seconds, beside which such a loss is still plain
	followsClock := q.cleanly > 0.5 || q.best == m.clock && median(m.clock.misses) < littleNoise
	if len(losing) == 0 || !followsClock {
		return nil
	}
	lengths := each(losing, func(c crossing) float64 { return c.length })
	asLong := those(crossings, func(c crossing) bool { return c.length >= slices.Min(lengths) })
	if len(losing) >= 2 && shareOf(asLong, loses) > 0.7 {
		f := timeDropped().note("%s", describeCrossings(losing))
		f.instants = m.withLosses(q.best.instants, typicalGain(losing))
		return f
	}
	if !slices.ContainsFunc(crossings, func(c crossing) bool { return c.length > slices.Max(lengths) }) {
		return cannotTell("The longest frame lost time, but that is too little to go by.", logSteadyMotion).
			note("%s", describeCrossings(losing))
	}
	return nil
}

// withLosses lets no frame gain more than so much.
func (m *motion) withLosses(instants []float64, most float64) []float64 {
	return runningSum(each(m.moves, func(mv move) float64 {
		if mv.isLong {
			return min(mv.length, most)
		}
		return instants[mv.index+1] - instants[mv.index]
	}))
}

// blameClampedDeltaColumn needs no motion across the long frames.
func blameClampedDeltaColumn(m *motion) *Finding {
	if !m.log.HasDelta {
		return nil
	}
	deltaOf := func(mv move) float64 { return m.log.Frames[mv.index+1].Delta }
	most := slices.Max(each(m.moves, deltaOf))
	clamped := those(m.moves, func(mv move) bool { return deltaOf(mv) > most-1e-5 && mv.length > most+m.period })
	if len(clamped) < 2 || most < 1.5*m.period || most >= longestClamped {
		return nil
	}
	f := timeDropped().note("Delta never passes %.0f ms, though %d frames were longer, by about %.0f ms.",
		milli(most), len(clamped), milli(median(lengthsOf(clamped))-most))
	f.instants = m.withLosses(m.times, most)
	return f
}

func timeDropped() *Finding {
	f := newFinding(TimeDropped, "it loses time in long frames",
		"Your game loses time in long frames, to a clamp or a cap on steps. On a slow machine it will run in slow "+
			"motion.")
	f.Advice = "Keep the guard, but raise it until only a real stall reaches it. If steps then pile up, they cost " +
		"too much."
	f.Cure = `accumulator += min(frame, 0.25)
while accumulator >= dt:   # with no lower cap
    current = step(current, dt)
    accumulator -= dt`
	f.Lesson = "spiral"
	return f
}
