package lab

import (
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
	clock    float64 // the time that the step brought the world up to
	position world.Vec
	jumped   bool
}

func (t *track) latest() *trackPoint { return &t.points[len(t.points)-1] }

// add takes a step that brought the world up to a time on the clock.
func (t *track) add(motion *world.Motion, clock float64) {
	if !motion.Respawned {
		t.laps = t.laps.Sub(motion.Jump)
	}
	if len(t.points) == 2*trackLength {
		t.points = append(t.points[:0], t.points[trackLength:]...)
	}
	if len(t.points) > 0 {
		clock = max(clock, t.latest().clock) // dropped time can make it step back
	}
	point := trackPoint{clock: clock, position: motion.To.Position.Add(t.laps), jumped: motion.Respawned}
	t.points = append(t.points, point)
}

// at returns the position at a clock time, unless that is too long ago or the body jumped just then.
func (t *track) at(clock float64) (position world.Vec, known bool) {
	const rounding = 1e-8
	i := sort.Search(len(t.points)-1, func(i int) bool { return t.points[i].clock >= clock-rounding })
	after := t.points[i]
	if after.clock <= clock+rounding {
		return after.position, true
	}
	if i == 0 || after.jumped {
		return world.Vec{}, false
	}
	before := t.points[i-1]
	share := (clock - before.clock) / (after.clock - before.clock)
	return before.position.Add(after.position.Sub(before.position).Scale(share)), true
}

// distance compares two tracks at the latest time that both have reached.
func (t *track) distance(other *track) (metres float64, known bool) {
	if len(t.points) == 0 || len(other.points) == 0 {
		return 0, false
	}
	clock := min(t.latest().clock, other.latest().clock)
	here, knownHere := t.at(clock)
	there, knownThere := other.at(clock)
	return here.Sub(there).Length(), knownHere && knownThere
}
