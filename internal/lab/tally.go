package lab

import (
	"math"
	"time"
)

// spread collects samples for their mean and standard deviation.
type spread struct{ count, sum, squares float64 }

func sampleOf(v float64) spread { return spread{1, v, v * v} }

func (s *spread) merge(other spread) {
	s.count += other.count
	s.sum += other.sum
	s.squares += other.squares
}

func (s spread) mean() float64 { return ratio(s.sum, s.count) }

// judder is the standard deviation over the mean, in percent.
func (s spread) judder() float64 {
	mean := s.mean()
	return 100 * ratio(math.Sqrt(max(s.squares/s.count-mean*mean, 0)), mean)
}

// ratio is NaN, the mark of a figure with no samples, where it would divide by zero.
func ratio(a, b float64) float64 {
	if b == 0 {
		return math.NaN()
	}
	return a / b
}

// tally is what a stretch of frames adds up to. Tallies merge, so that a whole
// run takes constant memory.
type tally struct {
	frames, seen, steps      int64
	stepless, crowded, most  int64
	length, worst            time.Duration
	loadLength, cpu, gpu     time.Duration
	advance, dropped         float64
	pace, fountainPace       spread
	lag, delay               spread
	worstError, errorsJudged float64
}

func (t *tally) merge(other *tally) {
	t.frames += other.frames
	t.seen += other.seen
	t.steps += other.steps
	t.stepless += other.stepless
	t.crowded += other.crowded
	t.most = max(t.most, other.most)
	t.length += other.length
	t.worst = max(t.worst, other.worst)
	t.loadLength += other.loadLength
	t.cpu += other.cpu
	t.gpu += other.gpu
	t.advance += other.advance
	t.dropped += other.dropped
	t.pace.merge(other.pace)
	t.fountainPace.merge(other.fountainPace)
	t.lag.merge(other.lag)
	t.delay.merge(other.delay)
	t.worstError = max(t.worstError, other.worstError)
	t.errorsJudged += other.errorsJudged
}
