package judge

import "math"

// checkAngle wants the drawn angle to be for the same instant as the drawn position.
func checkAngle(j *judgement) *failure {
	r := j.record(j.uneven) // it has no fault, since the check "smooth" has passed
	frames := r.frames[10:]
	miss := func(f frame) float64 { return math.Abs(wrap(f.drawn.Angle - bodySpin*f.shown())) }
	isRight := func(f frame) bool { return miss(f) <= bodySpin*slack }
	if every(frames, isRight) {
		return nil
	}
	isUnblended := func(f frame) bool { return near(wrap(f.drawn.Angle-bodySpin*f.simulated), 0, 1e-4) }
	hasJustWrapped := func(f frame) bool { return r.bodyAt(f.simulated).Angle < r.bodyAt(f.simulated-r.dt()).Angle }
	_, most := worst(frames, miss)
	found := unknown
	switch {
	case every(frames, isUnblended):
		found = angleNotBlended
	case most > bodySpin*r.dt() && every(frames, func(f frame) bool { return isRight(f) || hasJustWrapped(f) }):
		found = angleLongWay
	}
	return fail(found, "the angle is wrong in %d of %d frames, by up to %.1f degrees",
		len(frames)-count(frames, isRight), len(frames), most*180/math.Pi)
}
