package diagnose

import "fixstep/internal/files/capture"

// A game that reads its clock after work of varying length finds one frame too long, and so the next too short.

func blameNoise(m *motion, q *inquiry) *Finding {
	const leastNoise = 4e-4 // seconds
	if q.best == m.clock && q.cleanly > 0.6 {
		return nil
	}
	calm := those(m.moves, func(mv move) bool { return mv.isSure() && !mv.isLong })
	frames, noise := spread(lengthsOf(calm)), spread(shownBy(calm))
	instants := m.measuredInstants()
	if byDelta := m.guessByDelta(); byDelta != nil {
		noise = spread(each(calm, func(mv move) float64 { return m.log.Frames[mv.index+1].Delta }))
		instants = byDelta.instants
	}
	madeUp := -m.correlationOfErrors(instants)
	isEverywhere := percentile(m.clock.misses, 20) > 2.5e-4+percentile(each(m.windows, floorOf), 80)
	if !(noise > max(1.6*frames, leastNoise) && noise < 0.6*m.period && madeUp > 0.25 && madeUp < 0.7 && isEverywhere) {
		return nil
	}
	if m.movesInWholeMilliseconds() {
		f := deltaRounded().note("At a steady speed, each frame moves by a whole number of milliseconds.")
		f.note("They also vary by %.1f ms, in frames that vary by %.1f.", milli(noise), milli(frames))
		f.Advice += " Read it first in the frame, or use the time that the engine hands you."
		f.instants = instants
		return f
	}
	f := newFinding(NoisyDelta, "it reads even frames as uneven",
		"Your game's frames are even, but it measures them as uneven, and so it moves unevenly.")
	f.note("The frames' lengths vary by %.1f ms, and the time that they move the world on by %.1f ms.",
		milli(frames), milli(noise))
	f.note("What one frame gains, the next gives back.")
	f.Advice = "Read the clock first in the frame, before any work, or use the time that the engine hands you. " +
		"Under V-Sync you can also snap a frame to whole refreshes."
	f.Cure = `n = round(frame / refresh)
if n > 0 and abs(frame / refresh - n) < 0.1:
    frame = n * refresh`
	f.Lesson = "reading-the-clock"
	f.instants = instants
	return f
}

func floorOf(w window) float64 { return w.floor }

// guessByDelta returns nil unless the log has the game's deltas, and the object follows them.
func (m *motion) guessByDelta() *guess {
	if !m.log.HasDelta {
		return nil
	}
	g := m.try(runningSum(each(m.log.Frames[1:], func(f capture.LogFrame) float64 { return f.Delta })))
	if g.cost > m.clock.cost-0.5 || m.shareExplainedBy(g) <= 0.6 {
		return nil
	}
	return g
}

// correlationOfErrors compares each frame's error with the next one's. Noise on a clock gives -0.5.
func (m *motion) correlationOfErrors(instants []float64) float64 {
	errorOf := func(mv move) float64 { return instants[mv.index+1] - instants[mv.index] - mv.length }
	var products, squares float64
	for i, mv := range m.moves[1:] {
		if before := m.moves[i]; before.isPlain() && mv.isPlain() {
			products += errorOf(before) * errorOf(mv)
			squares += errorOf(mv) * errorOf(mv)
		}
	}
	return products / squares
}
