package lab

import "fixstep/world"

// stickSteps is how many steps of the stick are kept for the plot.
const stickSteps = 4096

// StickPoint is the stick at one step. X is tilt and Y is thrust.
type StickPoint struct {
	Real, Used world.Vec
	Sampled    bool // a new sample reached this step
}

// StickHistory is the stick at the latest steps.
type StickHistory struct {
	points []StickPoint // a ring, by tick
	latest int64
}

func (h *StickHistory) add(tick int64, point StickPoint) {
	if h.points == nil {
		h.points = make([]StickPoint, stickSteps)
	}
	h.points[tick%stickSteps] = point
	h.latest = tick
}

// At returns the stick as it was at a tick, if that is still known.
func (h *StickHistory) At(tick int64) (point StickPoint, known bool) {
	if h.points == nil || tick < 1 || tick <= h.latest-stickSteps {
		return StickPoint{}, false
	}
	return h.points[tick%stickSteps], true
}
