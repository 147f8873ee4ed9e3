package judge

import "math"

// smoothExercise is the first that has the check smooth, which asks much more of the picture.
const smoothExercise = 4

// checkPictureFollows wants the picture to show the world as the frame's steps left it, or nearly so.
func checkPictureFollows(r *record) *failure {
	const farthest = 0.25 // seconds
	frames := r.frames[1:]
	gapOf := func(f frame) float64 { return math.Abs(f.shown() - f.simulated) }
	if _, gap := worst(frames, gapOf); gap > farthest {
		return fail(pictureLeftBehind, "the speed is right, but the picture is up to %s from the world", duration(gap))
	}
	showsWorldBeforeSteps := func(f frame) bool { return near(f.shown(), f.simulated-f.stepped(), 1e-5) }
	if every(frames, showsWorldBeforeSteps) {
		return fail(drawsFirst, "the speed is right, but each frame draws the world as it was before its steps")
	}
	return nil
}
