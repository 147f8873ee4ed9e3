package judge

import (
	"math"
	"slices"
)

// checkSmooth wants the picture to move by each frame's length, and to show an instant within a step of the clock.
func checkSmooth(j *judgement) *failure {
	r := j.record(j.uneven) // it has no fault and keeps pace, since the check "fixed" has passed
	dt := r.dt()
	// Until there have been a few steps, a loop may have nothing to blend.
	first := slices.IndexFunc(r.frames, func(f frame) bool { return f.simulated > 2.5*dt })
	frames := r.frames[first:]

	if f, moved := worstMove(frames); !near(moved, f.length, slack) {
		return fail(r.blendMistake(first), "a frame of %s moved the picture on by %s",
			duration(f.length), duration(moved))
	}

	_, offPath := worst(frames, func(f frame) float64 { return math.Abs(f.drawn.Position.Y - math.Sin(f.shown())) })
	onPath := offPath <= 2*dt*dt // a straight line between two steps cuts the curve's corner
	for _, f := range frames {
		lag := f.clock - f.shown()
		forgiven := slack + drift*f.clock
		if lag > dt+forgiven {
			found := unknown
			if onPath {
				found = wrongPair
			}
			return fail(found, "the picture trails the clock by %.2f steps; allowed: 1", lag/dt)
		}
		// A loop that takes each step early may lead the clock, since it guesses no further than any other.
		guessed := f.shown() - f.simulated
		if -lag > forgiven && guessed > dt+slack {
			found := unknown
			if near(f.drawn.Position.Y, math.Sin(f.shown()), guessed*guessed) {
				found = tooFarAhead
			}
			return fail(found, "the picture is %.2f steps ahead of the latest step; allowed: 1", guessed/dt)
		}
	}

	if !onPath {
		found := unknown
		if every(frames, yIsUnblended) {
			found = oneAxis
		}
		return fail(found, "the drawn y is up to %.4g mm from the body's path", offPath*1000)
	}
	return nil
}

// worstMove returns the frame whose picture moved on by a time that is furthest from its length, and that time.
func worstMove(frames []frame) (found frame, moved float64) {
	for i := 1; i < len(frames); i++ {
		f := frames[i]
		move := f.shown() - frames[i-1].shown()
		if math.Abs(move-f.length) > math.Abs(moved-found.length) {
			found, moved = f, move
		}
	}
	return found, moved
}

func yIsUnblended(f frame) bool { return near(f.drawn.Position.Y, math.Sin(f.simulated), 1e-5) }
