package setup

import "math"

// The reference screen is 80x24, less four rows of text. These numbers define
// the trace's error_px, so they stay as they are when the real screen changes.
const (
	referenceColumns = 80
	referenceRows    = 20
	smallestBody     = 3 // pixels across
)

// PixelsPerMetre returns the scale at which the run's lanes fit the reference
// screen. It depends only on the scene and the number of lanes.
func (s *Setup) PixelsPerMetre() float64 {
	body := 2 * s.Scene.Bodies[s.Scene.Watch].Reach()
	alone := s.Scene.scaleInGrid(1, 1)
	for lanes := s.LaneCount(); lanes > 1; lanes-- {
		scale := s.Scene.bestScale(lanes)
		lanesShrinkIt := body*scale < smallestBody && body*alone >= smallestBody
		if scale > 0 && !lanesShrinkIt {
			return scale
		}
	}
	return alone
}

// bestScale tries the lanes in each number of columns. More columns must gain 5%.
func (s *Scene) bestScale(lanes int) float64 {
	best := 0.0
	for columns := 1; columns <= lanes; columns++ {
		rows := int(math.Ceil(float64(lanes) / float64(columns)))
		if scale := s.scaleInGrid(columns, rows); scale > 1.05*best {
			best = scale
		}
	}
	return best
}

// scaleInGrid returns the scale of one cell of a grid of lanes, or 0 if it is too small.
func (s *Scene) scaleInGrid(columns, rows int) float64 {
	width := (referenceColumns+1)/columns - 1 // a column is left between lanes
	titleRows := min(columns, 3)
	height := referenceRows/rows - titleRows
	if width < 18 || height < 2 {
		return 0
	}
	view := s.View.Size()
	return min(float64(width)/view.X, float64(2*height)/view.Y) // a row is two pixels
}
