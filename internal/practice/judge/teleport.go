package judge

import "math"

// checkTeleport wants the body never drawn inside a leap, and the picture smooth again soon after one.
func checkTeleport(j *judgement) *failure {
	if failed := j.faultIn(j.teleports); failed != nil {
		return failed
	}
	r := j.record(j.teleports)
	within := bodySpeed * (r.dt() + slack)
	for i := 1; i < len(r.frames); i++ {
		f, before := r.frames[i], r.frames[i-1]
		behind := r.bodyAt(f.simulated).Position.X - f.drawn.Position.X
		onOldTrack := f.teleported && near(behind, leap, within)
		if !near(behind, 0, within) && !onOldTrack {
			found := unknown
			if f.teleported && behind > 0 && behind < leap {
				found = teleportSmear
			}
			return fail(found, "with leaps of %g m, the body was drawn %.4g m from where it is", leap, math.Abs(behind))
		}
		moved := f.shown() - before.shown()
		if isClearOfLeaps(before) && isClearOfLeaps(f) && !near(moved, f.length, slack) {
			return fail(unknown, "well after a teleport, a frame of %s moved the picture on by %s",
				duration(f.length), duration(moved))
		}
	}
	return nil
}

// isClearOfLeaps allows a loop a fifth of a second after each leap to take up blending again.
func isClearOfLeaps(f frame) bool {
	_, sinceLeap := math.Modf(f.simulated)
	return sinceLeap > 0.2
}
