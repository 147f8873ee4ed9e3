package setup_test

import (
	"math"
	"testing"

	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// These scales were released in the trace's error_px. Never change them.
func TestTheReferenceScaleKeepsItsReleasedValues(t *testing.T) {
	for _, c := range []struct {
		width, height, radius float64
		byLanes               [setup.MaxLanes]float64
	}{
		{16, 2, 0.5, [...]float64{5, 5, 5, 4, 3, 3}},
		{16, 9, 1, [...]float64{4.2222, 2.4375, 1.7778, 1.7778, 1.5556, 1.5556}},
		{8, 8, 1, [...]float64{4.75, 4.5, 3.25, 2.375, 1.75, 1.75}},
		{4, 16, 1, [...]float64{2.375, 2.25, 2.125, 2.125, 2.125, 2.125}},
		// Five lanes side by side would be too narrow.
		{1, 16, 3, [...]float64{2.375, 2.25, 2.125, 2.125, 0.875, 0.875}},
		// A second column gains 8% for two lanes of the first, and only 3% for the second.
		{12, 6, 2, [...]float64{6.3333, 3.25, 2.6667, 2.6667, 2.1667, 2.1667}},
		{21, 10, 2, [...]float64{3.8, 1.8, 1.6, 1.6, 1.2381, 1.2381}},
		// Lanes may not shrink the body below three pixels, unless it is that small anyway.
		{16, 9, 0.8, [...]float64{4.2222, 2.4375, 2.4375, 2.4375, 2.4375, 2.4375}},
		{16, 9, 0.05, [...]float64{4.2222, 2.4375, 1.7778, 1.7778, 1.5556, 1.5556}},
	} {
		var scene setup.Scene
		scene.View.Max = world.Vec{X: c.width, Y: c.height}
		scene.Bodies = []world.Body{{Radius: c.radius}}
		for i, want := range c.byLanes {
			plan := setup.Setup{Scene: &scene, Lanes: make([]setup.Values, i+1)}
			if got := plan.PixelsPerMetre(); math.Abs(got-want) > 1e-4 {
				t.Errorf("%gx%g m in %d lanes: %g pixels a metre, want %g", c.width, c.height, i+1, got, want)
			}
		}
	}
}
