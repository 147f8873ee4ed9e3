package diagnose

import (
	"math"
	"slices"
)

// A game that draws its latest step shows only whole steps. Each frame moves the world on by 0 of them, or 1, or 2.

func guessNoBlend(m *motion) (best *guess) {
	const clearlyBetter = 0.25 // or twice the rate would do as well as the rate
	plain := those(m.moves, move.isPlain)
	for _, rate := range wholeStepRates(shownBy(plain), physicsRates) {
		counts := m.countSteps(timeShown, rate)
		if !m.couldBeAccumulator(counts, rate) {
			continue
		}
		g := m.try(inSteps(counts, rate))
		if !m.hasOddFrames(counts, g) || best != nil && g.cost > best.cost-clearlyBetter {
			continue
		}
		if manyStepsAFrame := rate*m.period > 3; manyStepsAFrame {
			g.handicap = 0.3
		}
		g.accuse = func(g *guess) *Finding { return m.accuseOfNoBlend(g, counts, rate) }
		best = g
	}
	return best
}

// couldBeAccumulator is false if frames are often two steps off their length, or if a step is too short to see.
func (m *motion) couldBeAccumulator(counts []float64, rate float64) bool {
	plain := those(m.moves, move.isPlain)
	stepLength := median(each(plain, func(mv move) float64 { return mv.speed })) / rate
	isFarOff := func(mv move) bool { return math.Abs(counts[mv.index]-rate*mv.length) > 1.5 }
	return stepLength >= 1.6*m.grid && shareOf(plain, isFarOff) <= 0.05
}

func (m *motion) accuseOfNoBlend(g *guess, counts []float64, roughRate float64) *Finding {
	f := newFinding(NoBlend, "it draws only whole steps",
		"Your game draws its latest physics step as it is, so frames move the world on by unequal amounts.")
	f.PhysicsHz = m.rateOfWholeSteps(g, roughRate)

	plain := those(m.moves, move.isPlain)
	taking := func(steps float64) int {
		return countOf(plain, func(mv move) bool { return counts[mv.index] == steps })
	}
	fewer := math.Floor(mean(each(plain, func(mv move) float64 { return counts[mv.index] })))
	if fewer == 0 {
		f.note("Of %d ordinary frames in motion, %d stood still and %d moved by one step.", len(plain), taking(0),
			taking(1))
	} else {
		f.note("Of %d ordinary frames in motion, %d moved by %.0f of those steps and %d by %.0f.",
			len(plain), taking(fewer), fewer, taking(fewer+1), fewer+1)
	}
	f.Advice = "Blend the last two steps. If you do so already, then previous is saved after the step, or is " +
		"the same object as current and not a copy. In an engine, turn physics interpolation on."
	f.Cure = `while accumulator >= dt:
    previous = copy(current)   # before the step
    current = step(current, dt)
    accumulator -= dt
draw(lerp(previous, current, accumulator / dt))`
	f.Lesson = "alpha"
	return m.ifItExplainsHalf(g, f)
}

// rateOfWholeSteps counts the steps again, with the better speeds that the guess gives.
// It is NaN for a game that drops time, whose steps come less often than it means them to.
func (m *motion) rateOfWholeSteps(g *guess, roughRate float64) float64 {
	dropsTime := func(c crossing) bool { return c.length-c.gained > 1.2/roughRate+m.period/2 }
	if slices.ContainsFunc(m.crossings(g.instants), dropsTime) {
		return math.NaN()
	}
	moves := slices.Clone(m.moves)
	m.measure(moves, g.instants, max(windowFrames, int(4/(roughRate*m.period))))
	return m.stepRate(each(moves, func(mv move) float64 {
		steps := mv.shown * roughRate
		if isWhole := math.Abs(steps-math.Round(steps)) < 0.3 && steps > -0.3; !isWhole {
			return math.NaN()
		}
		return math.Round(steps)
	}))
}
