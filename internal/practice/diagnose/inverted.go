package diagnose

import "math"

// With alpha the wrong way round, a frame shows as far before its step's end as it should be after its start.
// So the instant is the clock's, mirrored in the whole steps: twice those, less the clock.

func guessAlphaInverted(m *motion) (best *guess) {
	const clearlyBetter = 0.25
	bestRate := math.NaN()
	stepsTime := func(mv move) float64 { return (mv.shown + mv.length) / 2 }
	for _, roughRate := range wholeStepRates(each(those(m.moves, move.isPlain), stepsTime), physicsRates) {
		counts := m.countSteps(stepsTime, roughRate)
		g, rate := m.mirrored(counts, roughRate)
		isNoBetter := best != nil && g.cost > best.cost
		isAnotherRate := math.Abs(rate/bestRate-1) > 0.15
		if isNoBetter || isAnotherRate && g.cost > best.cost-clearlyBetter || !m.hasOddFrames(counts, g) {
			continue
		}
		g.handicap = 0.3
		g.accuse = func(g *guess) *Finding { return m.accuseOfInvertedAlpha(g, rate) }
		best, bestRate = g, rate
	}
	return best
}

// mirrored tries the rates near a rough one, since here the length of a step matters as well as their count.
func (m *motion) mirrored(counts []float64, roughRate float64) (best *guess, bestRate float64) {
	instantsAt := func(rate float64) []float64 {
		instants := inSteps(counts, rate)
		for i := range instants {
			instants[i] = 2*instants[i] - m.times[i]
		}
		return instants
	}
	costAt := func(rate float64) float64 { return m.costIn(m.windows, instantsAt(rate)) }
	bestRate = narrowDown(0.94*roughRate, 1.06*roughRate, costAt)
	return m.try(instantsAt(bestRate)), bestRate
}

// narrowDown returns the number between two that costs least. It looks at a few, and then more closely at the best.
func narrowDown(low, high float64, costAt func(float64) float64) float64 {
	const rounds, parts = 4, 6
	best, leastCost := low, math.Inf(1)
	for range rounds {
		gap := (high - low) / parts
		for i := range parts + 1 {
			tried := low + float64(i)*gap
			if cost := costAt(tried); cost < leastCost {
				best, leastCost = tried, cost
			}
		}
		low, high = best-gap, best+gap
	}
	return best
}

func (m *motion) accuseOfInvertedAlpha(g *guess, rate float64) *Finding {
	f := newFinding(AlphaInverted, "it blends the wrong way round",
		"Your game blends the wrong way round, so the picture slips back between steps, and leaps on at each.")
	f.PhysicsHz = rate
	paces := each(those(m.moves, move.isPlain), func(mv move) float64 {
		return 100 * (g.instants[mv.index+1] - g.instants[mv.index]) / mv.length
	})
	f.note("Frames moved by %.0f%% to %.0f%% of what they should, and below 0 is backward.",
		percentile(paces, 5), percentile(paces, 95))
	f.Advice = "Alpha 0 should give previous, and alpha 1 current. Look for 1 - alpha, or the two poses swapped."
	f.Cure = `alpha = accumulator / dt
draw(previous + (current - previous) * alpha)`
	f.Lesson = "alpha"
	return m.ifItExplainsHalf(g, f)
}
