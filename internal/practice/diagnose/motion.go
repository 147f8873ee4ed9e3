package diagnose

import (
	"math"
	"slices"

	"fixstep/internal/files/capture"
	"fixstep/world"
)

// motion is a log with all that the suspects share worked out. Its times are in seconds.
type motion struct {
	log    *capture.Log
	times  []float64
	points []world.Vec
	moves  []move  // from each frame to the next
	period float64 // of an ordinary frame
	grid   float64 // that all positions are rounded to; 0 if none shows

	briskSpeed      float64
	windows         []window
	clock, lockstep *guess // each frame shows its own time; all frames move the world alike
}

// move is what happened between two frames.
type move struct {
	index  int
	length float64
	way    world.Vec
	speed  float64 // around that time
	shown  float64 // the world's time that the way is worth, at that speed; NaN if the object is too slow to tell

	isLong     bool
	isOrdinary bool // neither long nor short
}

func (mv move) isSure() bool { return !math.IsNaN(mv.shown) }

// isPlain holds for the moves that a figure can rest on.
func (mv move) isPlain() bool { return mv.isSure() && mv.isOrdinary }

func worldPositions(log *capture.Log) []world.Vec {
	return each(log.Frames, func(f capture.LogFrame) world.Vec { return f.Position.Add(world.Vec{X: f.CameraX}) })
}

func newMotion(log *capture.Log, points []world.Vec) *motion {
	m := &motion{log: log, points: points}
	m.times = alignedTimes(log, points)
	m.addMoves()
	m.briskSpeed = m.findBriskSpeed()
	const speedSpan = 0.3 // long enough to see past a few steps
	m.measure(m.moves, m.times, max(12, int(speedSpan/m.period)))
	m.grid = m.findGrid()
	m.addWindows()
	m.clock = m.try(m.times)
	m.lockstep = m.try(runningSum(each(m.moves, func(move) float64 { return m.period })))
	return m
}

func (m *motion) addMoves() {
	for i := range len(m.times) - 1 {
		m.moves = append(m.moves,
			move{index: i, length: m.times[i+1] - m.times[i], way: m.points[i+1].Sub(m.points[i])})
	}
	usual := median(lengthsOf(m.moves))
	leeway := leewayFor(usual)
	for i := range m.moves {
		mv := &m.moves[i]
		mv.isLong = mv.length > usual+leeway
		mv.isOrdinary = math.Abs(mv.length-usual) < leeway
	}
	m.period = mean(lengthsOf(those(m.moves, func(mv move) bool { return mv.isOrdinary })))
}

// rateOnTime is the rate of the frames which came on time.
func rateOnTime(lengths []float64) float64 {
	usual := median(lengths)
	return 1 / mean(those(lengths, func(length float64) bool { return math.Abs(length-usual) < usual/6 }))
}

// leewayFor is how far from the usual length a frame may be. Those that come by the thousand are never even.
func leewayFor(usual float64) float64 { return max(usual/2, 0.002) }

func lengthsOf(moves []move) []float64 {
	return each(moves, func(mv move) float64 { return mv.length })
}
func shownBy(moves []move) []float64 { return each(moves, func(mv move) float64 { return mv.shown }) }

// measure fills in the moves' speeds, and what each showed. A move's speed comes from the parabola
// over so many frames that fits best, of those that hold it. So one that crosses a bounce is not used.
func (m *motion) measure(moves []move, instants []float64, frames int) {
	frames = min(frames, len(instants))
	best := make([]*curve, len(moves))
	stride := 1 + frames/24
	for next := 0; next < len(instants)-frames+stride; next += stride {
		first := min(next, len(instants)-frames)
		fitted := fitCurve(instants[first:first+frames], m.points[first:first+frames], 2)
		for i := first; i < first+frames-1; i++ {
			if best[i] == nil || fitted.miss < best[i].miss {
				best[i] = &fitted
			}
		}
	}
	for i := range moves {
		velocity := best[i].velocityAt((instants[i] + instants[i+1]) / 2)
		moves[i].speed = velocity.Length()
		moves[i].shown = moves[i].way.Dot(velocity) / velocity.Dot(velocity)
	}

	tooSlow := percentile(each(moves, func(mv move) float64 { return mv.speed }), 75) / 5
	for i, mv := range moves {
		if mv.speed < max(tooSlow, 1e-9) || m.isTeleport(mv) || math.Abs(mv.shown-mv.length) > teleportTime+mv.length {
			moves[i].shown = math.NaN()
		}
	}
}

// teleportTime is how many seconds' worth of motion, more than its length, no frame shows.
const teleportTime = 0.35

func (m *motion) isTeleport(mv move) bool {
	return mv.way.Length() > m.briskSpeed*(teleportTime+mv.length)
}

// findBriskSpeed looks at stretches that are longer than a step, so that frames which stand still do not count.
func (m *motion) findBriskSpeed() float64 {
	const span = 0.15
	var speeds []float64
	for moves := range slices.Chunk(m.moves, max(int(span/m.period), 1)) {
		if way := mean(each(moves, func(mv move) float64 { return mv.way.Length() })); way > 0 {
			speeds = append(speeds, way/mean(lengthsOf(moves)))
		}
	}
	return percentile(speeds, 70)
}

// measuredInstants rests on no guess. Where the object is too slow to tell, it goes by the clock.
func (m *motion) measuredInstants() []float64 {
	return runningSum(each(m.moves, func(mv move) float64 {
		if mv.isSure() && math.Abs(mv.shown-mv.length) < m.period {
			return mv.shown
		}
		return mv.length
	}))
}

// judder is the trace's: the root mean square of how far a frame moved the world on, less how long it was.
// It leaves out the long frames, since the logger adds those.
func (m *motion) judder(instants []float64) float64 {
	plain := those(m.moves, move.isPlain)
	moved := func(mv move) float64 { return instants[mv.index+1] - instants[mv.index] }
	speed := mean(each(plain, moved)) / mean(lengthsOf(plain))
	return math.Sqrt(mean(each(plain, func(mv move) float64 { return math.Pow(moved(mv)/speed-mv.length, 2) })))
}

// alignedTimes allows for a logger whose position is a frame older or newer than its time.
// Then the object leaps one row after each long frame, or one before.
func alignedTimes(log *capture.Log, points []world.Vec) []float64 {
	times := each(log.Frames, func(f capture.LogFrame) float64 { return f.Time })
	lengths := make([]float64, len(times)-1)
	for i := range lengths {
		lengths[i] = times[i+1] - times[i]
	}
	usual := median(lengths)
	distance := func(i int) float64 { return points[i+1].Sub(points[i]).Length() }
	stalls, leaps := 0, map[int]int{}
	for i := 2; i < len(lengths)-2; i++ {
		if lengths[i] < max(3*usual, 0.05) || distance(i) == 0 {
			continue
		}
		stalls++
		for _, shift := range []int{-1, 1} {
			if distance(i+shift) > 2*max(distance(i), distance(i+2*shift)) {
				leaps[shift]++
			}
		}
	}
	switch enough := max(3, stalls*3/4); {
	case leaps[1] >= enough:
		return runningSum(append([]float64{usual}, lengths[:len(lengths)-1]...))
	case leaps[-1] >= enough:
		return runningSum(append(lengths[1:], usual))
	}
	return times
}
