package panels

import (
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
	"fixstep/ui/internal/view"
)

// The panels' figures, for a display that sets the words itself.

func eachMachine(v *view.View, readings func(*lab.LaneView) []string) (all []host.Figures) {
	for _, lane := range v.Machines() {
		all = append(all, host.Figures{Name: machineName(lane, v), Readings: readings(lane)})
	}
	return all
}

func framesText(v *view.View) []host.Figures {
	return eachMachine(v, func(lane *lab.LaneView) []string {
		return []string{
			"frame " + view.Padded(1000*frameSeconds(lane.Frame), 5, 1) + " ms",
			words.Count(lane.Steps, "step"),
			"dropped " + view.Padded(lane.Dropped, 1, 2) + " s",
		}
	})
}

func displayText(v *view.View) []host.Figures {
	return eachMachine(v, func(lane *lab.LaneView) []string {
		return []string{
			"CPU " + view.Padded(lane.Figures[meter.CPU], 3, 0) + "%",
			"GPU " + view.Padded(lane.Figures[meter.GPU], 3, 0) + "%",
			"drawn " + view.Padded(lane.Figures[meter.FPS], 3, 0) + "/s",
			"seen " + view.Padded(lane.Figures[meter.SeenFPS], 3, 0) + "/s",
		}
	})
}

func inputText(v *view.View) []host.Figures {
	if showsStick(v) {
		steps := view.Padded(v.Focus().Figures[meter.StepsPerSample], 1, 1)
		return []host.Figures{{Name: "the stick", Readings: []string{steps + " steps to a sample"}}}
	}
	return eachMachine(v, func(lane *lab.LaneView) (readings []string) {
		for _, reading := range pressReadings(lane) {
			readings = append(readings, reading.String())
		}
		return readings
	})
}
