package diagnose

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// shots returns what the game drew, and the same motion as a right loop would draw it on the same frames.
// Where the instants are not known, the second is only the first smoothed.
func (m *motion) shots(f *Finding) (own, right []setup.Shot) {
	jumps := append([]bool{true}, each(m.moves, m.isTeleport)...)
	for i, point := range m.points {
		own = append(own, setup.Shot{Position: point, Shown: math.NaN(), Jumps: jumps[i]})
	}
	if f.instants == nil {
		return own, m.smoothed(own)
	}
	for i := range own {
		own[i].Shown = f.instants[i]
	}
	path := pathOf(own)
	for i, instant := range m.rightInstants(f) {
		if f.losesTime() && instant > path[len(path)-1].Shown { // the game never got that far
			break
		}
		shot := setup.Shot{Position: path.at(instant), Shown: m.times[i]}
		shot.Jumps = i == 0 ||
			m.isTeleport(move{way: shot.Position.Sub(right[i-1].Position), length: m.moves[i-1].length})
		right = append(right, shot)
	}
	return own[:len(right)], right
}

func (f *Finding) losesTime() bool { return f.Verdict == StepPerFrame || f.Verdict == TimeDropped }

// rightInstants follows the clock. It keeps near the game's own instants, unless the fault is that those fall behind.
func (m *motion) rightInstants(f *Finding) []float64 {
	if f.losesTime() {
		return m.times
	}
	lags := make([]float64, len(m.times))
	for i := range lags {
		lags[i] = m.times[i] - f.instants[i]
	}
	frames := int(1 / m.period)
	lags = movingMean(movingMean(lags, frames), frames) // once would leave a ripple
	instants := slices.Clone(m.times)
	for i := range instants {
		instants[i] -= lags[i]
	}
	return instants
}

// movingMean takes so many values on each side, or as many as there are.
func movingMean(values []float64, reach int) []float64 {
	sums, means := runningSum(values), make([]float64, len(values))
	for i := range means {
		first, end := max(i-reach, 0), min(i+reach+1, len(values))
		means[i] = (sums[end] - sums[first]) / float64(end-first)
	}
	return means
}

func (m *motion) smoothed(own []setup.Shot) []setup.Shot {
	const reach = 3
	smooth := slices.Clone(own)
	for first := 0; first < len(own); {
		end := first + 1
		for end < len(own) && !own[end].Jumps && !m.moves[end-1].isLong {
			end++
		}
		xs := each(m.points[first:end], func(point world.Vec) float64 { return point.X })
		ys := each(m.points[first:end], func(point world.Vec) float64 { return point.Y })
		xs, ys = movingMean(movingMean(xs, reach), reach), movingMean(movingMean(ys, reach), reach)
		for i := 2 * reach; i < len(xs)-2*reach; i++ { // nearer an end, the mean would lean inward
			smooth[first+i].Position = world.Vec{X: xs[i], Y: ys[i]}
		}
		first = end
	}
	return smooth
}

// path is where the object was at each instant that some frame showed, in order.
type path []setup.Shot

func pathOf(shots []setup.Shot) path {
	sorted := slices.SortedStableFunc(slices.Values(shots), func(a, b setup.Shot) int {
		return cmp.Compare(a.Shown, b.Shown)
	})
	return slices.CompactFunc(sorted, func(a, b setup.Shot) bool { return math.Abs(a.Shown-b.Shown) < 1e-6 })
}

// at blends, as a right loop does, but not across a teleport.
func (p path) at(instant float64) world.Vec {
	after := sort.Search(len(p), func(i int) bool { return p[i].Shown > instant })
	if after == 0 || after == len(p) {
		return p[min(after, len(p)-1)].Position
	}
	previous, current := p[after-1], p[after]
	if current.Jumps {
		return previous.Position
	}
	alpha := (instant - previous.Shown) / (current.Shown - previous.Shown)
	return previous.Position.Add(current.Position.Sub(previous.Position).Scale(alpha))
}
