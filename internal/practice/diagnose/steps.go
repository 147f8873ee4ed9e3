package diagnose

import (
	"cmp"
	"math"
	"slices"

	"fixstep/internal/files/capture"
)

// The physics rates that are looked for.
const slowestRate, fastestRate = 8.0, 300.0

// ratesBetween spaces them by a constant ratio.
func ratesBetween(low, high float64, count int) []float64 {
	rates := make([]float64, count)
	for i := range rates {
		rates[i] = low * math.Pow(high/low, float64(i)/float64(count-1))
	}
	return rates
}

var physicsRates = ratesBetween(slowestRate, fastestRate, 500)

// wholeStepRates returns the few rates at which some times are most nearly whole numbers of steps, the slowest first.
// The cosine of a whole number of turns is 1, and over other numbers its mean is 0.
func wholeStepRates(times, rates []float64) []float64 {
	const leastWholeness, mostRates, neighbours = 0.3, 5, 3
	wholeness := each(rates, func(rate float64) float64 {
		return mean(each(times, func(time float64) float64 { return math.Cos(2 * math.Pi * rate * time) }))
	})
	var peaks []int
	for i, rate := range rates {
		nearby := wholeness[max(i-neighbours, 0):min(i+neighbours+1, len(rates))]
		if wholeness[i] < leastWholeness || wholeness[i] < slices.Max(nearby) {
			continue
		}
		steps := mean(each(times, func(time float64) float64 { return math.Round(rate * time) }))
		if steps > 0.6*rate*mean(times) { // at a very slow rate, all times are nearly 0 steps
			peaks = append(peaks, i)
		}
	}
	slices.SortFunc(peaks, func(a, b int) int { return cmp.Compare(wholeness[b], wholeness[a]) })
	peaks = peaks[:min(len(peaks), mostRates)]
	slices.Sort(peaks)
	return each(peaks, func(i int) float64 { return rates[i] })
}

// countSteps returns how many steps each move is worth. Where that cannot be seen, it goes by the clock.
func (m *motion) countSteps(timeOf func(move) float64, rate float64) []float64 {
	return each(m.moves, func(mv move) float64 {
		if !mv.isSure() {
			return math.Round(mv.length * rate)
		}
		return math.Round(timeOf(mv) * rate)
	})
}

func timeShown(mv move) float64 { return mv.shown }

// inSteps turns counts of steps into instants.
func inSteps(counts []float64, rate float64) []float64 {
	return each(runningSum(counts), func(steps float64) float64 { return steps / rate })
}

// hasOddFrames reports whether a few ordinary frames take an unusual number of steps, in windows that a guess
// explains well. If all take the same number, the guess is only lockstep under another name.
func (m *motion) hasOddFrames(counts []float64, g *guess) bool {
	const fewest = 3
	usual := median(each(those(m.moves, move.isPlain), func(mv move) float64 { return counts[mv.index] }))
	odd := map[int]bool{}
	for i, w := range m.windows {
		if g.misses[i] >= m.clock.misses[i]/4+w.floor || m.lockstep.misses[i] < 2*w.floor {
			continue
		}
		for k := max(w.first, 1); k < min(w.first+windowFrames-1, len(m.moves)-1); k++ {
			isCalm := m.moves[k-1].isOrdinary && m.moves[k].isOrdinary && m.moves[k+1].isOrdinary
			if isCalm && counts[k] != usual && counts[k] >= 0 {
				odd[k] = true
			}
		}
	}
	return len(odd) >= fewest
}

// stepRate returns the slope of the count of steps against time, or NaN if it does not keep to one.
// Each unbroken run of moves gets a line of its own, since a stall may drop time. A count may be NaN.
func (m *motion) stepRate(counts []float64) float64 {
	const shortestRun, mostStray, mostDoubt = 0.3, 0.6, 0.01 // seconds; steps; of the rate
	var timeSquares, products, stepSquares, points float64
	start := 0
	for end := range len(counts) + 1 {
		if end < len(counts) && !math.IsNaN(counts[end]) && m.moves[end].length < max(2.5*m.period, 0.03) {
			continue
		}
		if times := m.times[start : end+1]; m.times[end]-m.times[start] >= shortestRun {
			steps := runningSum(counts[start:end])
			meanTime, meanSteps := mean(times), mean(steps)
			for i := range times {
				time, step := times[i]-meanTime, steps[i]-meanSteps
				timeSquares += time * time
				products += time * step
				stepSquares += step * step
			}
			points += float64(len(times))
		}
		start = end + 1
	}
	rate := products / timeSquares
	stray := math.Sqrt(max(stepSquares-rate*products, 0) / points)
	if doubt := stray / math.Sqrt(timeSquares); !(stray < mostStray && doubt < mostDoubt*rate) {
		return math.NaN()
	}
	return rate
}

func (m *motion) ticks() []float64 {
	frames := m.log.Frames
	return each(m.moves, func(mv move) float64 { return frames[mv.index+1].Tick - frames[mv.index].Tick })
}

// addTickRate takes the physics rate from the log's own count of steps, unless each frame simply takes one.
func (m *motion) addTickRate(finding *Finding) {
	if !m.log.HasTick || shareOf(m.ticks(), func(steps float64) bool { return steps == 1 }) > 0.995 {
		return
	}
	isAligned := slices.EqualFunc(m.times, m.log.Frames, func(t float64, f capture.LogFrame) bool {
		return t == f.Time
	})
	if rate := m.stepRate(m.ticks()); !math.IsNaN(rate) && isAligned {
		finding.PhysicsHz = rate
	}
}
