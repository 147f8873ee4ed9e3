package meter

import "math"

// spread collects values for their mean and standard deviation.
type spread struct{ count, sum, squares float64 }

func (s *spread) add(value float64) {
	s.count++
	s.sum += value
	s.squares += value * value
}

func (s *spread) merge(other spread) {
	s.count += other.count
	s.sum += other.sum
	s.squares += other.squares
}

func (s *spread) mean() float64 { return ratio(s.sum, s.count) }

// judder is the standard deviation over the mean, in percent.
func (s *spread) judder() float64 {
	mean := s.mean()
	variance := max(s.squares/s.count-mean*mean, 0) // rounding can take it just under 0
	return 100 * ratio(math.Sqrt(variance), mean)
}

// ratio is NaN, the mark of a figure with no samples, where it would divide by zero.
func ratio(a, b float64) float64 {
	if b == 0 {
		return math.NaN()
	}
	return a / b
}
