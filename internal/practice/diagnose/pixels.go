package diagnose

import (
	"math"
	"slices"

	"fixstep/world"
)

// A game that rounds its positions stays within half a pixel of a smooth path.
// A logger that prints too few decimals does the same, and that is no fault of the game.

var (
	// a pixel may be part of a unit
	pixelGrids   = []float64{1, 1.0 / 2, 1.0 / 4, 1.0 / 8, 1.0 / 16, 1.0 / 32, 1.0 / 64}
	decimalGrids = []float64{0.1, 0.01, 0.001, 0.0001}
)

// findGrid returns the coarsest grid that the points lie on, or 0. A few may be off it, as before the first step.
func (m *motion) findGrid() float64 {
	moves := those(m.moves, func(mv move) bool { return mv.way != world.Vec{} })
	points := each(moves, func(mv move) world.Vec { return m.points[mv.index+1] })
	if grid := m.smallestHop(moves); liesOn(grid, each(moves, func(mv move) world.Vec { return mv.way })) {
		return grid
	}
	grids := slices.Concat(pixelGrids, decimalGrids)
	slices.Sort(grids)
	for _, grid := range slices.Backward(grids) {
		if liesOn(grid, points) {
			return grid
		}
	}
	return 0
}

func liesOn(grid float64, points []world.Vec) bool {
	isOn := func(value float64) bool { return math.Abs(math.Remainder(value/grid, 1)) < 0.005 }
	return shareOf(points, func(point world.Vec) bool { return isOn(point.X) && isOn(point.Y) }) > 0.98
}

// smallestHop may be a pixel of any size. It is NaN at a steady speed, where it could as well be a step.
func (m *motion) smallestHop(moves []move) float64 {
	speeds := each(those(m.moves, move.isPlain), func(mv move) float64 { return mv.speed })
	if percentile(speeds, 85) < 1.3*percentile(speeds, 15) {
		return math.NaN()
	}
	var hops []float64
	for _, mv := range moves {
		hops = append(hops, math.Abs(mv.way.X), math.Abs(mv.way.Y))
	}
	hop := percentile(those(hops, func(hop float64) bool { return hop > 0 }), 1)
	if sizes := each(hops, func(other float64) float64 { return other / hop }); percentile(sizes, 95) < 2.5 {
		return math.NaN() // an object that starts and stops a lot may still have one speed
	}
	return hop
}

func (m *motion) isOnPixels() bool {
	isGrid := func(grid float64) bool { return math.Abs(grid/m.grid-1) < 0.01 }
	return m.grid > 0 && !slices.ContainsFunc(decimalGrids, isGrid)
}

// missesInGrids returns a guess's misses as distances.
func (m *motion) missesInGrids(g *guess) []float64 {
	misses := make([]float64, len(m.windows))
	for i, w := range m.windows {
		misses[i] = g.misses[i] * w.speed / m.grid
	}
	return misses
}

func (m *motion) roundingExplainsAll() bool {
	const mostMiss = 0.38 // a little over roundingMiss
	axes := 1.0
	movesInX := slices.ContainsFunc(m.moves, func(mv move) bool { return mv.way.X != 0 })
	if movesInX && slices.ContainsFunc(m.moves, func(mv move) bool { return mv.way.Y != 0 }) {
		axes = 2
	}
	return m.grid > 0 && percentile(m.missesInGrids(m.clock), 60) < mostMiss*math.Sqrt(axes)
}

func blameWholePixels(m *motion, q *inquiry) *Finding {
	const harmless = 3e-4 // seconds
	floor := median(each(m.windows, func(w window) float64 { return w.floor }))
	showsInMisses := m.grid > 0 && median(m.missesInGrids(q.best)) > 0.1
	switch {
	case floor < harmless || !showsInMisses:
		return nil
	case !m.isOnPixels():
		return cannotTell("The positions have too few decimals to judge the motion by.", logMoreDecimals).
			note("They are all multiples of %g, which the object covers in %.1f ms.", m.grid, milli(floor/roundingMiss))
	case q.cleanly <= 0.6:
		return cannotTell("The positions are rounded, and that hides what else is uneven.", logMoreDecimals)
	case m.mayStepByOnePixel():
		return cannotTell("The object moves a pixel at a time. Rounding does that, and so do steps of one pixel.",
			logMoreDecimals)
	}
	plain := those(m.moves, move.isPlain)
	f := newFinding(WholePixels, "it rounds to whole pixels",
		"Your game keeps time, but rounds its positions. An even speed then becomes hops of unequal size.")
	f.note("The positions lie on a grid of %.4g, and within rounding of a smooth path.", m.grid)
	f.note("The object moves %.2f squares in a typical frame.",
		median(each(plain, func(mv move) float64 { return mv.speed }))*m.period/m.grid)
	f.Advice = "Draw between pixels. For pixel art, draw on a larger canvas, or move by whole pixels in each frame. " +
		"If only your log is rounded, log the position that is really drawn."
	f.Cure = `draw(x * scale)   # and not round(x) * scale`
	f.Lesson = "whole-pixels"
	f.instants = m.measuredInstants()
	return f
}

// mayStepByOnePixel reports whether the object has a steady speed of so many pixels a second as engines take steps.
func (m *motion) mayStepByOnePixel() bool {
	plain := those(m.moves, move.isPlain)
	speeds := each(plain, func(mv move) float64 { return mv.speed })
	isSteady := spread(speeds) < 0.05*median(speeds)
	pixelRate := mean(each(plain, func(mv move) float64 { return mv.way.Length() })) / mean(lengthsOf(plain)) / m.grid
	return isSteady && slices.ContainsFunc([]float64{20, 25, 30, 40, 50, 60, 100, 120}, func(rate float64) bool {
		return math.Abs(pixelRate/rate-1) < 0.015
	})
}
