package diagnose

import (
	"math"
	"slices"

	"fixstep/internal/files/capture"
)

// A game whose clock counts whole milliseconds moves in steps of one. If it cuts the fraction off, it also runs slow,
// so that its milliseconds seem longer.

var millisecondRates = ratesBetween(840, 1020, 91)

func guessDeltaRounded(m *motion) (best *guess) {
	const fewestOffByOne = 8
	if m.isOnPixels() {
		return nil
	}
	plain := those(m.moves, move.isPlain)
	for _, rate := range wholeStepRates(shownBy(plain), millisecondRates) {
		counts := m.countSteps(timeShown, rate)
		plainCounts := each(plain, func(mv move) float64 { return counts[mv.index] })
		usual := median(plainCounts)
		offByOne := countOf(plainCounts, func(count float64) bool { return math.Abs(count-usual) == 1 })
		g := m.try(inSteps(counts, rate))
		if offByOne < fewestOffByOne || !m.hasOddFrames(counts, g) || best != nil && g.cost > best.cost {
			continue
		}
		g.handicap = 0.3
		g.accuse = func(g *guess) *Finding {
			f := deltaRounded().note("Frames of about %.2f ms moved the world on by whole milliseconds: %d by the "+
				"usual "+
				"number, and %d by one more or less.", milli(m.period), countOf(plainCounts,
				isEqualTo(usual)), offByOne)
			return m.ifItExplainsHalf(g, f)
		}
		best = g
	}
	return best
}

// movesInWholeMilliseconds is for a game whose clock is also noisy, so that its speed is known only roughly.
// Where the speed is steady, the moves still have a common measure, of about a millisecond's way.
func (m *motion) movesInWholeMilliseconds() bool {
	const fewestSizes, mostStray = 4, 0.04
	scales := ratesBetween(0.88, 1.12, 240)
	return !m.isOnPixels() && m.shareOfWindows(func(i int) bool {
		moves := m.moves[m.windows[i].first:][:windowFrames-1]
		ways := each(moves, func(mv move) float64 { return math.Abs(mv.way.X) })
		millisecondsWay := mean(ways) / milli(mean(shownBy(moves)))
		return slices.ContainsFunc(scales, func(scale float64) bool {
			isOff := func(way float64) bool {
				return !(math.Abs(math.Remainder(way*scale/millisecondsWay, 1)) < mostStray)
			}
			if slices.ContainsFunc(ways, isOff) {
				return false
			}
			counts := each(ways, func(way float64) float64 { return math.Round(way * scale / millisecondsWay) })
			return len(slices.Compact(slices.Sorted(slices.Values(counts)))) >= fewestSizes
		})
	}) > 0.15
}

func isEqualTo(wanted float64) func(float64) bool {
	return func(value float64) bool { return value == wanted }
}

// blameRoundedDeltaColumn needs no motion to show it, but the log's own times must be finer.
func blameRoundedDeltaColumn(m *motion, _ *inquiry) *Finding {
	isWhole := func(seconds float64) bool { return math.Abs(milli(seconds)-math.Round(milli(seconds))) < 1e-3 }
	deltas := each(m.log.Frames[1:], func(f capture.LogFrame) float64 { return f.Delta })
	if !m.log.HasDelta || shareOf(deltas, isWhole) < 1 || shareOf(lengthsOf(m.moves), isWhole) > 0.5 {
		return nil
	}
	byDelta := m.try(runningSum(deltas))
	if math.Abs(median(deltas)-m.period) > 0.0011 || byDelta.cost > m.clock.cost+0.1 {
		return nil // that delta is not what moves the object
	}
	f := deltaRounded().note("All %d deltas are whole milliseconds. The usual one is %.0f ms, in frames of %.2f ms.",
		len(deltas), milli(median(deltas)), milli(m.period))
	f.instants = byDelta.instants
	return f
}

func deltaRounded() *Finding {
	f := newFinding(DeltaRounded, "it counts whole milliseconds",
		"Your game measures each frame in whole milliseconds, so it moves a little unevenly, and may run slow.")
	f.Advice = "Read a finer clock, and keep the fraction. Date.now, SDL_GetTicks and pygame's tick all round."
	f.Cure = `time = now()          # perf_counter, performance.now
frame = time - last   # a float, never an int
last = time`
	f.Lesson = "reading-the-clock"
	return f
}
