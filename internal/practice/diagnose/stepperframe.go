package diagnose

import (
	"math"
	"slices"
)

// A game that takes one step a frame moves as far in a long frame as in any other.

func blameStepPerFrame(m *motion, q *inquiry) *Finding {
	if m.lockstep.cost > m.clock.cost+0.2 {
		return nil
	}
	late := m.framesThatStayLate()
	ignored := those(late, m.fitsLockstepAround)
	if len(ignored) < max(2, len(late)/2) || slices.ContainsFunc(late, m.fitsClockAround) { // a bounce fits neither
		return suspectSmoothedDelta(m, q)
	}
	f := newFinding(StepPerFrame, "it takes one step a frame",
		"Your game moves by the same amount in every frame, however long that is. So the display sets its speed.")
	f.note("In %d long frames, of about %.0f ms, the world moved on as far as in one of %.1f ms.",
		len(ignored), milli(median(lengthsOf(ignored))), milli(m.period))
	f.Advice = "Let the clock decide how many steps a frame takes."
	f.Cure = `time = now()
accumulator += min(time - last, 0.25)
last = time
while accumulator >= dt:
    current = step(current, dt)
    accumulator -= dt`
	f.Lesson = "one-step-a-frame"
	f.instants = m.lockstep.instants
	return f
}

// aroundMove is how many moves on each side are looked at with a long one.
const aroundMove = windowFrames/2 - 1

// framesThatStayLate returns the long ones in motion that short ones do not make up for.
// Where they do, it may be only the logger that was late.
func (m *motion) framesThatStayLate() []move {
	return those(m.moves[aroundMove:len(m.moves)-aroundMove], func(mv move) bool {
		around := m.moves[mv.index-aroundMove : mv.index+aroundMove+1]
		extra := float64(len(around)) * (mean(lengthsOf(around)) - m.period)
		return mv.length > 1.7*m.period && extra > max(0.7*m.period, 0.005) &&
			countOf(around, move.isSure) == len(around)
	})
}

func (m *motion) fitsLockstepAround(mv move) bool {
	const unseen = 2e-4
	w := m.windowAt(mv.index - aroundMove)
	return m.missIn(w, m.lockstep.instants) < unseen+1.5*w.floor
}

func (m *motion) fitsClockAround(mv move) bool {
	w := m.windowAt(mv.index - aroundMove)
	return m.missIn(w, m.times) < m.missIn(w, m.lockstep.instants)/4
}

// suspectSmoothedDelta keeps a game whose long frames gain just one frame from being blamed for a clamp.
func suspectSmoothedDelta(m *motion, q *inquiry) *Finding {
	gainsOneFrame := func(c crossing) bool { return math.Abs(c.gained-m.period) < 0.3*m.period }
	if len(q.crossings) < 2 || shareOf(q.crossings, gainsOneFrame) <= 0.75 {
		return nil
	}
	return cannotTell("Long frames lose time, but not all of them alike. The engine may smooth its delta.", logDelta).
		note("%s", describeCrossings(q.crossings))
}
