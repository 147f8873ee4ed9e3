package judge

import "fixstep/internal/sim/protocol"

// mostInAFrame is the time that one frame may simulate, in seconds, apart from what was left over from the last.
const mostInAFrame = 1.0

// checkStall wants the time of a stall thrown away: not simulated at once, and not later either.
func checkStall(j *judgement) *failure {
	if failed := j.faultIn(j.stall); failed != nil {
		return failed
	}
	r := j.record(j.stall)
	if f, most := worst(r.frames, frame.stepped); r.simulatesTooMuch(f) {
		return fail(j.clampMistake(most), "after a stall of 5 s, one frame took %d steps and simulated %s",
			len(f.steps), duration(most))
	}
	next := r.lastStall() + 1
	if r.inPaceFrom(next) {
		return nil
	}
	found := unknown
	if r.last().behind() < r.frames[next].behind()-r.dt() {
		found = backlogKept
	}
	stall := r.frames[next-1]
	return fail(found, "the %s after a stall simulated %s",
		duration(r.last().clock-stall.clock), duration(r.last().simulated-stall.simulated))
}

// clampMistake tells a limit that is too high from one that does nothing, by a far longer stall.
func (j *judgement) clampMistake(simulated float64) mistake {
	if simulated < 0.95*stallLength.Seconds() {
		return clampTooHigh
	}
	long := j.record(j.longStall)
	if long.fault == nil && long.last().simulated < 0.95*longStallLength.Seconds() {
		return clampInMilliseconds
	}
	return noClamp
}

// checkSpiral wants the limit to hold when a step costs more time than it simulates.
func checkSpiral(j *judgement) *failure {
	r := j.record(j.spiral)
	if r.fault != nil && r.fault.Name == protocol.Runaway {
		return fail(spiral, "%s: %s", r.placeOfFault(), r.fault.Evidence)
	}
	if failed := j.faultIn(j.spiral); failed != nil {
		return failed
	}
	if f, most := worst(r.frames, frame.stepped); r.simulatesTooMuch(f) {
		return fail(spiral, "with %s, one frame simulated %s", r.about, duration(most))
	}
	return nil
}

func (r *record) simulatesTooMuch(f frame) bool { return f.stepped() > mostInAFrame+r.dt()+slack }

// lastStall returns the index of the last frame that is as long as a stall.
func (t *trial) lastStall() int {
	index := len(t.lengths) - 1
	for t.lengths[index] < stallLength {
		index--
	}
	return index
}
