package lab

import (
	"math"

	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// A run does not know the size of any window, and a class has many. So a screen
// asks here for the two figures that depend on it, and gives its own scale.

// unsnapped is what a frame under pixels=snap keeps, so that each screen can round it to its own pixels.
type unsnapped struct {
	from       world.Vec // where the last frame put the watched body
	pose       world.Pose
	truth      world.Pose
	truthKnown bool
	restarts   int // as in Frame, when it was measured
}

// snap rounds a point to a whole pixel, counted from the view's top left.
func snap(scene *setup.Scene, point world.Vec, pixelsPerMetre float64) world.Vec {
	corner := world.Vec{X: scene.View.Min.X, Y: scene.View.Max.Y}
	pixels := point.Sub(corner).Scale(pixelsPerMetre)
	whole := world.Vec{X: math.Round(pixels.X), Y: math.Round(pixels.Y)}
	return corner.Add(whole.Scale(1 / pixelsPerMetre))
}

// Moved returns how many metres the watched body moved on a screen since the last frame.
func (f *Frame) Moved(scene *setup.Scene, pixelsPerMetre float64) float64 {
	if f.unsnapped == nil {
		return f.moved
	}
	from := snap(scene, f.unsnapped.from, pixelsPerMetre)
	to := snap(scene, f.unsnapped.pose.Position, pixelsPerMetre)
	return scene.Across(from, to).Length()
}

// ErrorPixels returns the lane's recent error in the pixels of a screen, or NaN if none was measured.
func (v *LaneView) ErrorPixels(scene *setup.Scene, pixelsPerMetre float64) float64 {
	metres := v.Figures[meter.ErrorMetres]
	if !v.Settings.Snap || math.IsNaN(metres) {
		return metres * pixelsPerMetre
	}
	worst := 0.0
	for _, frame := range v.Past {
		kept := frame.unsnapped
		if kept == nil || !kept.truthKnown || kept.restarts != v.restarts || v.At-frame.At > meter.RecentSpan {
			continue
		}
		drawn := kept.pose
		drawn.Position = snap(scene, drawn.Position, pixelsPerMetre)
		worst = max(worst, rimDistance(scene, kept.truth, drawn))
	}
	return worst * pixelsPerMetre
}
