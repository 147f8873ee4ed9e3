package diagnose

import (
	"math"
	"slices"
)

// percentile is NaN if there are no values.
func percentile(values []float64, percent float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	sorted := slices.Sorted(slices.Values(values))
	return sorted[int(math.Round(percent/100*float64(len(sorted)-1)))]
}

func median(values []float64) float64 { return percentile(values, 50) }

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

// spread is like the standard deviation, but a few wild values do not sway it.
func spread(values []float64) float64 {
	const toDeviation = 1.48 // for a bell curve
	middle := median(values)
	return toDeviation * median(each(values, func(value float64) float64 { return math.Abs(value - middle) }))
}

func each[From, To any](values []From, convert func(From) To) []To {
	converted := make([]To, len(values))
	for i, value := range values {
		converted[i] = convert(value)
	}
	return converted
}

func countOf[T any](values []T, holds func(T) bool) (count int) {
	for _, value := range values {
		if holds(value) {
			count++
		}
	}
	return count
}

// shareOf is NaN if there are no values, and so fails every comparison.
func shareOf[T any](values []T, holds func(T) bool) float64 {
	return float64(countOf(values, holds)) / float64(len(values))
}

func those[T any](values []T, holds func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(value T) bool { return !holds(value) })
}

// runningSum turns the lengths of frames into instants. There is one more of those, and the first is 0.
func runningSum(lengths []float64) []float64 {
	sums := make([]float64, len(lengths)+1)
	for i, length := range lengths {
		sums[i+1] = sums[i] + length
	}
	return sums
}

// milli writes seconds as milliseconds.
func milli(seconds float64) float64 { return 1000 * seconds }
