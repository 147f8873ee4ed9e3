package judge

// stepTolerance is a share of a step. It lets a loop keep DT in a float32, or in whole microseconds.
const stepTolerance = 0.001

// checkFixed wants every step to be 1/rate() long, and the game to keep pace on uneven frames.
func checkFixed(j *judgement) *failure {
	if failed := j.faultIn(j.uneven, j.at60); failed != nil {
		return failed
	}
	uneven := j.record(j.uneven)
	for _, r := range []*record{uneven, j.record(j.at60)} {
		if !every(r.frames, func(f frame) bool { return every(f.steps, r.isWholeStep) }) {
			return r.wrongSteps()
		}
	}
	if !uneven.inPace() {
		return fail(j.limitMistake(), "%s", uneven.widestGap())
	}
	return nil
}

func (r *record) isWholeStep(s step) bool { return near(s.dt, r.dt(), stepTolerance*r.dt()) }

func (r *record) wrongSteps() *failure {
	shortest, longest := r.stepLengths()
	if r.hasOneStepLength() {
		return fail(rateIgnored, "every step is %.2f ms long, and 1/rate() is %.2f ms",
			milliseconds(longest), milliseconds(r.dt()))
	}
	found := variableDT
	if every(r.frames, r.endsWithPartialStep) {
		found = partialStep
	}
	return fail(found, "steps are %.2f to %.2f ms long, and 1/rate() is %.2f ms",
		milliseconds(shortest), milliseconds(longest), milliseconds(r.dt()))
}

// endsWithPartialStep looks for whole steps, and then one that is no longer.
func (r *record) endsWithPartialStep(f frame) bool {
	if len(f.steps) == 0 {
		return true
	}
	last := len(f.steps) - 1
	return every(f.steps[:last], r.isWholeStep) && f.steps[last].dt <= r.dt()*(1+stepTolerance)
}
