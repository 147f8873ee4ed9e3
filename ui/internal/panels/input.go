package panels

import (
	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/ui/internal/view"
)

// showsStick reports whether the input in play is the craft's stick, and not the jump button.
func showsStick(v *view.View) bool {
	return v.Scene.Craft != nil && v.Focus().Figures[meter.Presses] == 0
}

func inputRows(v *view.View, _ int) int {
	if showsStick(v) {
		return stickRows
	}
	return v.MachineCount()
}

func drawInput(s view.Surface, area cells.Rect, v *view.View) {
	if showsStick(v) {
		drawStick(s, area, v.Focus())
		return
	}
	for _, lane := range v.Machines() {
		s.Readings(nameMachine(s, area.TakeTop(1), lane, v), pressReadings(lane))
	}
}

func pressReadings(lane *lab.LaneView) (readings []view.Reading) {
	for _, figure := range []meter.Figure{meter.Presses, meter.PressesSeen, meter.PressDelay} {
		readings = append(readings, view.ReadingOf(figure, lane.Figures[figure], 3, 0))
	}
	return readings
}
