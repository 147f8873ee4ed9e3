package lanes

import (
	"fmt"
	"math"

	"fixstep/internal/lab"
	"fixstep/internal/meter"
	"fixstep/internal/setup"
	"fixstep/ui/internal/draw"
	"fixstep/ui/internal/view"
)

// readingList collects a lane's figures for its title.
type readingList struct {
	figures  *meter.Figures
	readings []draw.Reading
}

func (l *readingList) add(figure meter.Figure, width, decimals int) {
	l.readings = append(l.readings, draw.ReadingOf(figure, l.figures[figure], width, decimals))
}

// readingsOf returns a lane's figures, the most telling first. Each appears only
// when its subject is in play.
func readingsOf(lane *lab.LaneView, v *view.View, pixelsPerMetre float64) []draw.Reading {
	if v.Secret.Figures {
		return nil
	}
	list := readingList{figures: &lane.Figures, readings: make([]draw.Reading, 0, 8)}
	list.addMeasure(v.Scene)

	severalMachines := v.MachineCount() > 1
	// Where worlds are compared by the scene's own measure, the usual figures would distract.
	usual := v.Scene.Measure == "" || !severalMachines
	costlyFountain := lane.Settings.ParticleCost.High > 0
	if costlyFountain {
		list.add(meter.FountainJudder, 3, 0)
		list.add(meter.Judder, 3, 0)
	}
	if usual && !costlyFountain && lane.Machine != v.Lanes[0].Machine {
		list.add(meter.Parted, 5, 2)
	}
	if usual && severalMachines || lane.Figures[meter.SpeedError] >= 0.5 {
		list.add(meter.Speed, 3, 0)
	}
	if !usual {
		return list.readings
	}
	if pixels := lane.ErrorPixels(v.Scene, pixelsPerMetre); pixels >= 0.1 {
		list.readings = append(list.readings, draw.ReadingOf(meter.ErrorPixels, pixels, 4, 1))
	}
	if !costlyFountain {
		list.add(meter.Judder, 3, 0)
	}
	if lane.Loop.HasAlpha {
		list.add(meter.Lag, 3, 0)
	}
	return list.readings
}

// addMeasure adds the figures that the scene asks for.
func (l *readingList) addMeasure(scene *setup.Scene) {
	switch scene.Measure {
	case setup.MeasureTunnelling:
		shots, percent := l.figures[meter.Shots], l.figures[meter.Passed]
		passed := math.Round(shots * percent / 100)
		value := fmt.Sprintf("%s of %.0f: %s%%", draw.Padded(passed, 1, 0), shots, draw.Padded(percent, 1, 0))
		l.readings = append(l.readings, draw.Reading{Name: "passed", Value: value})
	case setup.MeasureDepth:
		l.add(meter.Depth, 4, 1)
		l.add(meter.Drops, 3, 0)
	case setup.MeasureApex:
		l.add(meter.Apex, 5, 3)
		l.readings = append(l.readings, draw.Reading{Name: "exact", Value: draw.Padded(scene.ExactApex(), 5, 3) + " m"})
	}
}
