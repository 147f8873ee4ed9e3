package meter

import "math"

// average collects values for their mean.
type average struct{ count, sum float64 }

func (a *average) add(value float64) {
	a.count++
	a.sum += value
}

func (a *average) merge(other average) {
	a.count += other.count
	a.sum += other.sum
}

func (a *average) mean() float64 { return ratio(a.sum, a.count) }

// ratio is NaN, the mark of a figure with no samples, where it would divide by zero.
func ratio(a, b float64) float64 {
	if b == 0 {
		return math.NaN()
	}
	return a / b
}
