package diagnose

import (
	"cmp"
	"math"
	"slices"
)

// A game that saves previous once a frame blends across all of that frame's steps, which may be none or two.
// What it shows depends on where the frames fall among the steps, so both the rate and the phase are searched for.

// usualRates are the whole numbers, and those whose steps are whole milliseconds.
var usualRates = func() (rates []float64) {
	for rate := 10.0; rate <= 250; rate++ {
		rates = append(rates, rate)
	}
	for milliseconds := 4.0; milliseconds <= 50; milliseconds++ {
		rates = append(rates, 1000/milliseconds)
	}
	slices.Sort(rates)
	return slices.Compact(rates)
}()

// stretch is some frames with no stall among them. A stall may drop time, and so shift the phase.
type stretch struct{ first, end int }

func (m *motion) stretches() (all []stretch) {
	const longest = 2.0 // seconds; any longer, and a rate that is a little off would slip
	first := 0
	for _, mv := range m.moves {
		if mv.length > max(2.5*m.period, 0.03) || m.times[mv.index+1]-m.times[first] > longest {
			all = append(all, stretch{first, mv.index + 1})
			first = mv.index + 1
		}
	}
	return append(all, stretch{first, len(m.times)})
}

// blendAcrossFrame fills in a stretch's instants. phase is in steps.
func (m *motion) blendAcrossFrame(instants []float64, s stretch, rate, phase float64) {
	before := math.Floor(rate*m.times[max(s.first-1, 0)] + phase)
	for i := s.first; i < s.end; i++ {
		steps := rate*m.times[i] + phase
		current := math.Floor(steps)
		alpha := steps - current
		instants[i] = (before + (current-before)*alpha - phase) / rate
		before = current
	}
}

// roughPhase compares a few phases with what the moves were measured to show, which is far quicker than fitting.
func (m *motion) roughPhase(instants []float64, s stretch, rate float64) (best, leastError float64) {
	leastError = math.Inf(1)
	worst := max(m.period, 1/rate) / 2 // that one move may count for, or a bounce would decide
	for i := range phasesTried {
		phase, sum := float64(i)/phasesTried, 0.0
		m.blendAcrossFrame(instants, s, rate, phase)
		for k := s.first; k < s.end-1; k++ {
			if mv := &m.moves[k]; mv.isSure() && !mv.isLong {
				sum += min(math.Abs(instants[k+1]-instants[k]-mv.shown), worst)
			}
		}
		if sum < leastError {
			best, leastError = phase, sum
		}
	}
	return best, leastError
}

const phasesTried = 16

func guessPreviousPerFrame(m *motion) (best *guess) {
	const ratesFitted, leastWindows = 3, 15
	stretches, scratch := m.stretches(), make([]float64, len(m.times))
	errors := map[float64]float64{}
	for _, rate := range usualRates {
		for _, s := range stretches {
			_, sum := m.roughPhase(scratch, s, rate)
			errors[rate] += sum
		}
	}
	likeliest := slices.SortedStableFunc(slices.Values(usualRates), func(a, b float64) int {
		return cmp.Compare(errors[a], errors[b])
	})
	for _, rate := range likeliest[:ratesFitted] {
		g := m.try(m.fitPhases(stretches, rate))
		explained := m.shareOfWindows(func(i int) bool { return g.misses[i] < m.clock.misses[i]/4 })
		if explained*float64(len(m.windows)) >= leastWindows && (best == nil || g.cost < best.cost) {
			g.handicap = 0.3
			g.accuse = func(g *guess) *Finding { return m.accuseOfPreviousPerFrame(g, rate) }
			best = g
		}
	}
	return best
}

func (m *motion) fitPhases(stretches []stretch, rate float64) []float64 {
	instants := make([]float64, len(m.times))
	windows := m.windows
	for _, s := range stretches {
		var within []window
		for ; len(windows) > 0 && windows[0].first < s.end; windows = windows[1:] {
			if windows[0].first+windowFrames <= s.end {
				within = append(within, windows[0])
			}
		}
		phase, _ := m.roughPhase(instants, s, rate)
		if len(within) > 0 {
			phase = narrowDown(phase-1.0/phasesTried, phase+1.0/phasesTried, func(tried float64) float64 {
				m.blendAcrossFrame(instants, s, rate, tried)
				return m.costIn(within, instants)
			})
		}
		m.blendAcrossFrame(instants, s, rate, phase)
	}
	return instants
}

func (m *motion) accuseOfPreviousPerFrame(g *guess, rate float64) *Finding {
	f := newFinding(PreviousPerFrame, "it saves previous once a frame",
		"Your game saves previous once a frame, and not once a step. It is right only in frames that take one step.")
	f.PhysicsHz = rate
	plain := those(m.moves, move.isPlain)
	isOff := func(mv move) bool {
		return math.Abs(g.instants[mv.index+1]-g.instants[mv.index]-mv.length) > m.period/10
	}
	f.note("Of %d ordinary frames in motion, %d moved over 10%% too far or too little, next to one that took no "+
		"step or two.",
		len(plain), countOf(plain, isOff))
	f.Advice = "Save previous inside the loop that steps, and nowhere else."
	f.Cure = `while accumulator >= dt:
    previous = copy(current)   # in here
    current = step(current, dt)
    accumulator -= dt`
	f.Lesson = "alpha"
	return m.ifItExplainsHalf(g, f)
}
