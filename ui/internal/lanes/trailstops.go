package lanes

import (
	"math"
	"slices"
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/ui/internal/view"
	"fixstep/world"
)

const (
	// trailTime is long enough for a hitch that comes once a second.
	trailTime         = 1200 * time.Millisecond
	fewestTrailFrames = 6
	// spiralTime is long enough to see an orbit fail to close.
	spiralTime = 4500 * time.Millisecond

	// unevenness is how far a frame's pace must be from the mean to be marked.
	unevenness = 0.15
)

// stop is a place where one frame or more drew the watched body.
type stop struct {
	at     world.Vec // as if the scene did not wrap
	frames int
	// The frame that came here showed more simulated time than its share, or less.
	lurch, slow bool
}

func (s *stop) isUneven() bool { return s.lurch || s.slow || s.frames > 1 }

// trailOf returns the watched body's latest stops, oldest first. It never covers more than a lap.
func trailOf(lane *lab.LaneView, scene *setup.Scene, pixelsPerMetre float64, into []stop) []stop {
	longest := math.Inf(1)
	if scene.Wrap {
		longest = scene.View.Size().X - 3*scene.Bodies[scene.Watch].Reach()
	}
	tip, turnTime := tipOf(scene)
	span := max(trailTime, fewestTrailFrames*lane.Length, turnTime)
	if scene.Measure == setup.MeasureEnergy {
		span = max(span, spiralTime)
	}
	frames := view.SeenOnly(view.Stretch(lane, span))
	stops := append(into, stop{at: tracedPoint(lane.Frame, tip), frames: 1})
	if len(frames) == 0 {
		return stops
	}
	if newest := frames[len(frames)-1]; newest != lane.Frame { // that one is not yet known to be seen
		stops = append(stops, stop{at: stops[0].at.Add(scene.Across(stops[0].at, tracedPoint(newest, tip))), frames: 1})
	}
	paces := paceCheck{frames: frames, mean: meanPace(frames)}

	// From the newest back, so that it can end when it is long enough.
	for i := len(frames) - 1; i > 0; i-- {
		newer := &stops[len(stops)-1]
		way := scene.Across(tracedPoint(frames[i], tip), tracedPoint(frames[i-1], tip))
		if paces.of(i) == 0 {
			newer.frames++
			continue
		}
		if way.Length()*pixelsPerMetre < 1e-3 {
			continue // the body is at rest, which is no fault of the loop
		}
		newer.lurch, newer.slow = paces.compare(i)
		newer.lurch = newer.lurch || isLate(frames[i-1], frames[i])
		older := newer.at.Add(way)
		if math.Abs(older.X-stops[0].at.X) > longest {
			break
		}
		stops = append(stops, stop{at: older, frames: 1})
	}
	slices.Reverse(stops)
	return stops
}

// tracedPoint returns where a frame drew a point of the watched body.
func tracedPoint(frame *lab.Frame, point world.Vec) world.Vec {
	if point == (world.Vec{}) { // saves a sine and a cosine for each frame of nearly every trail
		return frame.Drawn.Position
	}
	return frame.Drawn.Position.Add(point.Rotate(frame.Drawn.Angle))
}

// isLate reports whether the display showed the frame before for more than three refreshes.
// The body then jumps, however evenly such frames come.
func isLate(before, frame *lab.Frame) bool {
	waited := frame.Seen - before.Seen
	return frame.Source != timing.Captured && waited.Seconds() > 3.5*frame.Settings.Display.Seconds()
}

// tipOf returns the farthest corner of a watched body that only turns, and the time
// of one turn. Its centre would leave no trail. For any other body both are zero.
func tipOf(scene *setup.Scene) (tip world.Vec, turnTime time.Duration) {
	const longestTurn = 5.0 // seconds
	body := &scene.Bodies[scene.Watch]
	staysInPlace := body.Start.Velocity == world.Vec{} && scene.Gravity == world.Vec{}
	if !staysInPlace || body.Start.Spin == 0 {
		return world.Vec{}, 0
	}
	for _, corner := range body.Vertices {
		if corner.Length() > tip.Length() {
			tip = corner
		}
	}
	seconds := min(2*math.Pi/math.Abs(body.Start.Spin), longestTurn)
	return tip, time.Duration(seconds * float64(time.Second))
}

// paceCheck tells uneven frames by their pace: the simulated time that they
// show in a second on the screen, as for judder. Distance would blame them for gravity.
type paceCheck struct {
	frames []*lab.Frame
	mean   float64
}

// meanPace counts dropped time in, or after a stall the ordinary frames would all seem fast.
func meanPace(frames []*lab.Frame) float64 {
	first, last := frames[0], frames[len(frames)-1]
	dropped := (last.Dropped - first.Dropped) * last.Settings.TimeScale.Float()
	return (last.Shown - first.Shown + dropped) * float64(time.Second) / float64(last.Seen-first.Seen)
}

func (c paceCheck) of(i int) float64 {
	before, frame := c.frames[i-1], c.frames[i]
	return (frame.Shown - before.Shown) * float64(time.Second) / float64(frame.Seen-before.Seen)
}

// compare holds a frame against the mean and against the frames beside it.
func (c paceCheck) compare(i int) (lurch, slow bool) {
	pace, differs := c.of(i), false
	for _, other := range [...]int{i - 1, i + 1} {
		if other < 1 || other >= len(c.frames) {
			continue
		}
		neighbour := c.of(other)
		differs = differs || math.Abs(neighbour-pace) > unevenness*c.mean
		lurch = lurch || neighbour > 0 && pace > (1+2*unevenness)*neighbour
	}
	// The mean alone is not enough: one stall pulls it away from all the even frames around.
	lurch = lurch || differs && pace > (1+unevenness)*c.mean
	slow = differs && pace < (1-unevenness)*c.mean
	return lurch, slow
}
