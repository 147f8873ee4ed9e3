package lab

import (
	"math"
	"sort"

	"fixstep/world"
)

// trackLength covers a 1000 Hz world while it waits for a 1 Hz display.
const trackLength = 2048

// track is where the watched body has lately been, by the clock. Worlds that
// step in different frames can be compared on it: two sound fixed loops have
// the same track, whatever their displays.
type track struct {
	points []trackPoint
	laps   world.Vec // undoes the wrapping, so that a lead can grow past one screen
}

type trackPoint struct {
	due      float64 // the clock time that the step brought the world up to
	position world.Vec
	jumped   bool
}

func (t *track) add(m *machine) {
	motion := m.watched()
	if !motion.Respawned {
		t.laps = t.laps.Sub(motion.Jump)
	}
	if len(t.points) == 2*trackLength {
		t.points = append(t.points[:0], t.points[trackLength:]...)
	}
	due := m.timing.Clock.Seconds() - m.loop.stepper.held(&m.loop)/m.settings.TimeScale.Float()
	if len(t.points) > 0 {
		due = max(due, t.points[len(t.points)-1].due) // dropped time can make it step back
	}
	t.points = append(t.points, trackPoint{due, motion.To.Position.Add(t.laps), motion.Respawned})
}

// at returns the position at a clock time, unless the body jumped just then.
func (t *track) at(due float64) (world.Vec, bool) {
	i := sort.Search(len(t.points)-1, func(i int) bool { return t.points[i].due >= due-1e-8 })
	after := t.points[i]
	if i == 0 || after.due <= due+1e-8 {
		return after.position, after.due <= due+1e-8
	}
	before := t.points[i-1]
	share := (due - before.due) / (after.due - before.due)
	return before.position.Add(after.position.Sub(before.position).Scale(share)), !after.jumped
}

// distance compares two tracks at the latest time that both have reached.
func (t *track) distance(other *track) (float64, bool) {
	if len(t.points) == 0 || len(other.points) == 0 {
		return math.NaN(), false
	}
	due := min(t.points[len(t.points)-1].due, other.points[len(other.points)-1].due)
	here, knownHere := t.at(due)
	there, knownThere := other.at(due)
	return here.Sub(there).Length(), knownHere && knownThere
}
