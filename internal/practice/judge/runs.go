package judge

// checkRuns wants a program that gets through ordinary frames, draws once in each, and stops when told.
func checkRuns(j *judgement) *failure {
	if failed := j.faultIn(j.at60); failed != nil {
		return failed
	}
	r := j.record(j.at60)
	if r.ignoresEnd {
		return fail(ignoresEnd, "it went on for %d frames after running() was false", mostLateFrames)
	}
	frames := r.frames[1:] // a loop may spend its first frame on reading the clock
	undrawn := count(frames, func(f frame) bool { return f.draws == 0 })
	overdrawn := count(frames, func(f frame) bool { return f.draws > 1 })
	if undrawn == 0 && overdrawn == 0 {
		return nil
	}
	found := drawCount
	if undrawn < len(frames) && every(frames, func(f frame) bool { return f.draws == len(f.steps) }) {
		found = drawPerStep
	}
	return fail(found, "of %d frames, %d had no draw and %d had more than one", len(frames), undrawn, overdrawn)
}
