package diagnose

import (
	"math"
	"slices"
)

// A right loop follows its clock, in ordinary frames and across long ones.

func acquit(m *motion, _ *inquiry) *Finding {
	const asGood = 0.1 // on frames that are quite even, lockstep is the clock under another name
	if m.clock.cost > m.lockstep.cost+asGood || m.shareExplainedBy(m.clock) <= 0.6 {
		return nil
	}
	keepsTime := func(c crossing) bool { return math.Abs(c.gained-c.length) < max(0.75*m.period, 0.15*c.length) }
	kept := those(m.crossings(m.times), keepsTime)
	framesAreEven := m.lockstep.cost < m.clock.cost+asGood
	if framesAreEven && len(kept) == 0 {
		return cannotTell("The motion is even, but so were the frames. One step a frame would have drawn the same.",
			addStalls)
	}
	hitches := m.hitches()
	stalls := those(m.moves, func(mv move) bool { return m.isGrave(mv.length) && m.times[mv.index] > startingUp })
	isAStall := func(c crossing) bool { return m.isGrave(c.length) }
	if len(stalls) >= 2 && !slices.ContainsFunc(kept, isAStall) && countOf(stalls, m.seemsToKeepTime) < 2 {
		return cannotTell("The motion is smooth between the long frames, but could not be followed across them.",
			logSteadyMotion).note("%s", describeHitches(lengthsOf(stalls), m.times[len(m.times)-1]))
	}

	f := newFinding(Smooth, "it follows its clock",
		"Your game follows its clock: each frame shows the instant that it should.")
	f.Advice = "If you still see stutter, it comes after the game has drawn. Capture the frames with PresentMon or " +
		"MangoHud, and diagnose that."
	f.Lesson = "frame-pacing"
	if hitches != nil {
		f = m.blameHitches(hitches)
	}
	f.note("In ordinary frames the object is within %.2f ms of a smooth path.", milli(median(m.clock.misses)))
	if len(kept) > 0 {
		f.note("%s", describeCrossings(kept))
	}
	if framesAreEven {
		f.note("The frames were so even that unblended steps at their own rate would look the same. Try another " +
			"rate too.")
	}
	f.instants = m.times
	return f
}

// seemsToKeepTime is a rough test, for motion that bends too much to be joined across a long frame.
func (m *motion) seemsToKeepTime(mv move) bool {
	const apart = 2
	if mv.index < apart || mv.index+apart >= len(m.moves) {
		return false
	}
	before, after := m.moves[mv.index-apart], m.moves[mv.index+apart]
	expected := before.way.Add(after.way).Scale(mv.length / (before.length + after.length))
	return before.way.Dot(after.way) > 0 && mv.way.Sub(expected).Length() < 0.15*expected.Length()
}
