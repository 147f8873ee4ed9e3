package lab

import "fixstep/internal/sim/setup"

// longBacklog is how many seconds a frame must still have to simulate before a
// command cuts it short. No frame has so many while max-frame is left alone, so
// on a slow machine a key changes no number.
const longBacklog = 3

// leftOfFrame returns the clock seconds that the frame under way may still have to simulate.
func (m *machine) leftOfFrame() float64 {
	left := m.loop.LeftOfFrame()
	if m.fountain != nil {
		left = max(left, m.fountain.loop.LeftOfFrame())
	}
	return left
}

func (m *machine) frameIsLong() bool { return m.leftOfFrame() > longBacklog }

// stepsSoFar says how far the world and the fountain have come.
func (m *machine) stepsSoFar() setup.Cut {
	steps := setup.Cut{Tick: m.loop.Tick}
	if m.fountain != nil {
		steps.FountainTick = m.fountain.loop.Tick
	}
	return steps
}

// cutLongFrame drops the steps that the frame under way has left, if they are very many.
func (m *machine) cutLongFrame() {
	if !m.frameIsLong() {
		return
	}
	m.loop.DropBacklog()
	if m.fountain != nil {
		m.fountain.loop.DropBacklog()
	}
	if recorder := m.simulation.recorder; recorder != nil {
		recorder.Cut(m.simulation.number, m.stepsSoFar())
	}
}

// playRecordedCut cuts a replay's frame at the step at which the recording's was cut.
func (m *machine) playRecordedCut() {
	log := m.simulation.log
	if log == nil || len(log.Cuts) == 0 {
		return
	}
	steps, recorded := m.stepsSoFar(), log.Cuts[0]
	if steps.Tick < recorded.Tick {
		return
	}
	// Under other frames there may be no long one at that step.
	if steps.Tick > recorded.Tick {
		log.Cuts = log.Cuts[1:]
		return
	}
	fountainThere := m.fountain == nil || steps.FountainTick >= recorded.FountainTick
	if fountainThere && m.frameIsLong() {
		log.Cuts = log.Cuts[1:]
		m.cutLongFrame()
	}
}

// LongBacklog returns the seconds that the frame under way has yet to
// simulate, if they are so many that a command would cut it short, or else 0.
func (r *Run) LongBacklog() float64 {
	longest := 0.0
	for _, m := range r.working {
		if m.frameIsLong() {
			longest = max(longest, m.leftOfFrame())
		}
	}
	return longest
}
