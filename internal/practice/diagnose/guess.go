package diagnose

import "math"

// windowFrames is few enough that any motion is nearly a cubic, and enough that a wrong guess is not.
const windowFrames = 10

// window is some frames in a row, none of them long, in which the object moves.
// A bounce spoils a window for every guess alike, so the motion need not be cut into pieces.
type window struct {
	first int
	speed float64
	floor float64 // the miss that rounding alone would give, in seconds
}

// guess is the instant of the world that each frame may have shown.
type guess struct {
	instants []float64
	misses   []float64 // of a cubic in each window, as the seconds that the object takes to go so far
	cost     float64   // the mean of their logarithms, in which a few bounces count for little

	// These are for a guess that is a fault.
	handicap float64 // for one that has more ways to fit by chance
	accuse   func(*guess) *Finding
}

func (g *guess) score() float64 { return g.cost + g.handicap }

// roundingMiss is the root mean square of what rounding to 1 changes.
const roundingMiss = 0.29

func (m *motion) addWindows() {
	isUnfit := func(mv move) bool { return mv.isLong || !mv.isSure() }
	for first := 0; first+windowFrames <= len(m.points); first++ {
		if countOf(m.moves[first:first+windowFrames-1], isUnfit) == 0 {
			m.windows = append(m.windows, m.windowAt(first))
		}
	}
}

func (m *motion) windowAt(first int) window {
	const finestClock = 2e-5
	squares := each(m.moves[first:first+windowFrames-1], func(mv move) float64 { return mv.speed * mv.speed })
	speed := math.Sqrt(mean(squares))
	return window{first: first, speed: speed, floor: finestClock + roundingMiss*m.grid/speed}
}

func (m *motion) missIn(w window, instants []float64) float64 {
	end := w.first + windowFrames
	return fitCurve(instants[w.first:end], m.points[w.first:end], 3).miss / w.speed
}

func (m *motion) costIn(windows []window, instants []float64) float64 {
	return mean(each(windows, func(w window) float64 { return math.Log(m.missIn(w, instants) + w.floor) }))
}

func (m *motion) try(instants []float64) *guess {
	g := &guess{instants: instants, misses: each(m.windows, func(w window) float64 { return m.missIn(w, instants) })}
	for i, w := range m.windows {
		g.cost += math.Log(g.misses[i]+w.floor) / float64(len(m.windows))
	}
	return g
}

// shareOfWindows gives the test each window's number.
func (m *motion) shareOfWindows(holds func(i int) bool) float64 {
	count := 0
	for i := range m.windows {
		if holds(i) {
			count++
		}
	}
	return float64(count) / float64(len(m.windows))
}

// shareExplainedBy is for a plain guess. On very uneven frames, the clock need only do far better than lockstep.
func (m *motion) shareExplainedBy(g *guess) float64 {
	const unseen = 4e-4 // seconds
	return m.shareOfWindows(func(i int) bool {
		return g.misses[i] < unseen+1.5*m.windows[i].floor || g == m.clock && g.misses[i] < 0.3*m.lockstep.misses[i]
	})
}

// ifItExplainsHalf returns a fault's finding only if its guess leaves little of the clock's misses in half the windows.
func (m *motion) ifItExplainsHalf(g *guess, finding *Finding) *Finding {
	const unseen = 2.5e-4
	share := m.shareOfWindows(func(i int) bool {
		return g.misses[i] < max(0.15*m.clock.misses[i], unseen+1.5*m.windows[i].floor)
	})
	if share < 0.5 {
		return cannotTell("No one fault explains the motion.", logSteadyMotion).
			note("The nearest is %s, which explains only %.0f%% of it.", finding.Verdict, 100*share)
	}
	finding.instants = g.instants
	finding.note("This fault fits %.0f%% of the motion, to within %.2f ms.", 100*share, milli(median(g.misses)))
	if m.isOnPixels() {
		finding.note("The positions are also rounded, which will show once this is mended.")
	}
	return finding
}
