package judge

import "slices"

// longestAverage is the most frames that an average is looked for over. After so many, it has forgotten how it began.
const longestAverage = 100

// averagesDeltas looks for a loop that counts each frame as the mean of the last few, or eases toward its length.
func (j *judgement) averagesDeltas() bool {
	r := j.record(j.uneven)
	if r.fault != nil {
		return false
	}
	var lengths []float64
	for _, f := range r.frames {
		lengths = append(lengths, f.length)
	}
	if r.follows(lengths) {
		return false
	}
	for window := 2; window <= longestAverage; window++ {
		if r.follows(movingMeans(lengths, window)) {
			return true
		}
	}
	for thousandths := 10; thousandths <= 900; thousandths += 5 {
		if r.follows(eased(lengths, float64(thousandths)/1000)) {
			return true
		}
	}
	return false
}

// follows reports whether the loop simulated these deltas, one a frame, apart from what waits for a whole step.
func (r *record) follows(deltas []float64) bool {
	var owed []float64
	total := 0.0
	for i, f := range r.frames {
		total += deltas[i]
		owed = append(owed, total-f.simulated)
	}
	owed = owed[longestAverage:]
	allowed := slack
	if r.hasOneStepLength() {
		allowed += r.dt()
	}
	return slices.Max(owed)-slices.Min(owed) <= allowed
}

func movingMeans(lengths []float64, window int) (means []float64) {
	sum := 0.0
	for i, length := range lengths {
		sum += length
		if i >= window {
			sum -= lengths[i-window]
		}
		means = append(means, sum/float64(min(i+1, window)))
	}
	return means
}

// eased moves a delta by a share of the way to each length in turn.
func eased(lengths []float64, share float64) (deltas []float64) {
	delta := 0.0
	for _, length := range lengths {
		delta = lerp(delta, length, share)
		deltas = append(deltas, delta)
	}
	return deltas
}
