package panels

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/timing"
	"fixstep/ui/internal/view"
)

// The display panel has a chart of frames against refreshes, and the load. A small screen has room for one of them.

func chartRows(v *view.View) int { return 1 + 2*v.MachineCount() }

func anyLaneTears(v *view.View) bool {
	return slices.ContainsFunc(v.Lanes, func(lane lab.LaneView) bool { return lane.Source == timing.Tearing })
}

func displayRows(v *view.View, screenHeight int) int {
	switch {
	case screenHeight >= tallScreen:
		return chartRows(v) + loadRows(v)
	case anyLaneTears(v):
		return loadRows(v)
	}
	return chartRows(v)
}

func drawDisplay(s view.Surface, area cells.Rect, v *view.View) {
	if area.H != chartRows(v) {
		drawLoad(s, area.TakeBottom(loadRows(v)), v)
	}
	if area.H > 0 {
		drawChart(s, area, v)
	}
}
