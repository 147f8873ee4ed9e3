package judge

import "time"

// checkUptime wants a loop that keeps time when its clock, or a total of its own, has grown large.
func checkUptime(j *judgement) *failure {
	if failed := j.faultIn(j.week); failed != nil {
		return failed
	}
	r := j.record(j.week)
	if next := r.lastStall() + 1; !r.inPaceFrom(next) {
		return r.failAfterWeek(r.frames[next:])
	}
	return j.checkOwnTotal()
}

func (r *record) failAfterWeek(frames []frame) *failure {
	idle := count(frames, func(f frame) bool { return len(f.steps) == 0 })
	f, _ := worst(frames, frame.stepped)
	found := unknown
	if idle > len(frames)/2 && len(f.steps) > 1 { // time comes in lumps
		found = float32Clock
	}
	return fail(found, "with %s, %d of %d frames at 60 Hz took no step, and one took %d",
		r.about, idle, len(frames), len(f.steps))
}

// checkOwnTotal finds a float32 total of limited deltas. A stall adds little to such a total, and a week of real
// frames would take too long. But frames can be so short that a total of half a minute already rounds them away.
//
// That shows only in a blended picture. So a program fails only if the same frames move its picture at the start.
func (j *judgement) checkOwnTotal() *failure {
	const burstLength = float64(burstFrames*burstFrameLength) / float64(time.Second) // over a clock's tick of 1 ms
	late := j.record(j.lateBurst)
	if late.fault != nil || late.shownInBurst() != 0 { // no exercise asks a loop to survive such frames
		return nil
	}
	early := j.record(j.earlyBurst)
	if early.fault != nil || !near(early.shownInBurst(), burstLength, 0.8*burstLength) {
		return nil
	}
	return fail(float32Total, "%d very short frames move the picture on by %s at the start, and not at all after 80 s",
		burstFrames, duration(early.shownInBurst()))
}

func (r *record) shownInBurst() float64 {
	before := r.frames[len(r.frames)-burstFrames-1]
	return r.last().shown() - before.shown()
}
