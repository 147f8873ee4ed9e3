package judge

import (
	"math"
	"slices"
)

// limitMistake is for a loop that keeps pace on short frames and not on long ones. What it does in a stall tells why.
func (j *judgement) limitMistake() mistake {
	if j.faultIn(j.stall, j.uneven) != nil {
		return unknown
	}
	if j.averagesDeltas() {
		return deltaAveraged
	}
	stall, uneven := j.record(j.stall), j.record(j.uneven)
	index := stall.lastStall()
	catchesUp := !stall.inPaceFrom(index)
	oneStepAtMost := every(slices.Concat(stall.frames, uneven.frames), func(f frame) bool { return len(f.steps) <= 1 })
	dt := uneven.dt()
	switch {
	case catchesUp && oneStepAtMost && stall.hasOneStepLength():
		return ifForWhile
	case catchesUp, stall.frames[index].stepped() > longestOrdinaryFrame.Seconds():
		return unknown
	case !oneStepAtMost || !stall.hasOneStepLength():
		return limitTooLow
	case uneven.stepsOnceWhen(func(left, length float64) float64 { return left + min(length, dt) }):
		return limitTooLow
	case uneven.stepsOnceWhen(func(left, length float64) float64 { return left + length }):
		return restThrownAway
	}
	return limitOrOneStep
}

// stepsOnceWhen compares a record with a loop that fills its accumulator by add, takes one step if one is due, and
// keeps only what is less than a step.
func (r *record) stepsOnceWhen(add func(left, length float64) float64) bool {
	accumulator := 0.0
	agree := count(r.frames, func(f frame) bool {
		accumulator = add(accumulator, f.length)
		due := accumulator >= r.dt()
		accumulator = math.Mod(accumulator, r.dt())
		return due == (len(f.steps) == 1)
	})
	return agree >= len(r.frames)*98/100 // rounding may move a step to the next frame
}
