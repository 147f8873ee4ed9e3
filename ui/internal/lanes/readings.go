package lanes

import (
	"fmt"
	"math"
	"slices"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/ui/internal/view"
)

// figuresFor returns the figures that every lane's title shows, the most telling
// first. One appears when its subject is in play in any lane, so that all can be compared.
func figuresFor(v *view.View, pixelsPerMetre float64) []meter.Figure {
	if v.Secret.Figures || math.IsNaN(v.Lanes[0].Shown) { // a log may not tell which instants it shows
		return nil
	}
	if v.Scene.Footage != nil { // a log tells nothing else
		return []meter.Figure{meter.JudderTime}
	}
	figures := make([]meter.Figure, 0, 8)
	add := func(figure meter.Figure, inPlay func(lab.LaneView) bool) {
		if slices.ContainsFunc(v.Lanes, inPlay) && !slices.Contains(figures, figure) {
			figures = append(figures, figure)
		}
	}
	always := func(lab.LaneView) bool { return true }
	compared := v.MachineCount() > 1

	if v.Lanes[0].Loop.IsProgram {
		add(meter.FPS, func(lane lab.LaneView) bool { return hasOwnFrameRate(&lane) })
		return append(figures, meter.Speed, meter.Judder, meter.Lag)
	}
	figures = append(figures, measuredFigures[v.Scene.Measure]...)
	if !v.Secret.Rates {
		add(meter.FPS, func(lane lab.LaneView) bool { return hasOwnFrameRate(&lane) })
	}
	if slices.ContainsFunc(v.Lanes, hasGun) {
		return append(figures, meter.FireRate)
	}
	add(meter.CameraGap, hasChasingCamera)
	if compared && (v.Scene.Measure != "" || slices.ContainsFunc(v.Lanes, hasChasingCamera)) {
		return figures // the usual ones would distract from the scene's own
	}
	if slices.ContainsFunc(v.Lanes, hasCostlyFountain) {
		return append(figures, meter.FountainJudder, meter.Judder)
	}
	if compared && slices.ContainsFunc(v.Lanes, cannotKeepUp) {
		return append(figures, meter.WorstFrame, meter.Speed) // a crawl can have no judder and little lag
	}
	if compared && slices.ContainsFunc(v.Lanes, isPressedSteadily) {
		return append(figures, meter.Presses, meter.PressesSeen)
	}
	if slices.ContainsFunc(v.Lanes, view.IsAboutPacing) && v.MachineCount() == len(v.Lanes) {
		add(meter.Speed, isOffSpeed)
		return append(figures, meter.Judder, meter.ScreenDelay)
	}
	add(meter.Speed, isOffSpeed)
	if compared && !v.Scene.Wrap { // on laps, a distance means little
		add(meter.Parted, always)
	}
	add(meter.ErrorPixels, func(lane lab.LaneView) bool { return lane.ErrorPixels(v.Scene, pixelsPerMetre) >= 0.1 })
	// A slow display lowers the percentage and not the error, so where there is room both are shown.
	add(meter.JudderTime, func(lab.LaneView) bool { return len(figures) == 0 && !compared })
	add(meter.Judder, func(lab.LaneView) bool { return !slices.Contains(figures, meter.JudderTime) })
	if !slices.ContainsFunc(v.Lanes, hasNoAlpha) {
		figures = append(figures, meter.Lag)
	}
	if compared {
		add(meter.Speed, always)
	}
	return figures
}

var measuredFigures = map[setup.Measure][]meter.Figure{
	setup.MeasureTunnelling: {meter.Passed},
	setup.MeasureDepth:      {meter.Depth, meter.Drops},
	setup.MeasureApex:       {meter.Apex, meter.ApexError},
	setup.MeasureDistance:   {meter.FinalX},
	setup.MeasureHeight:     {meter.FinalY},
	setup.MeasureEnergy:     {meter.EnergyGain},
}

func hasNoAlpha(lane lab.LaneView) bool        { return !lane.Loop.HasAlpha }
func hasChasingCamera(lane lab.LaneView) bool  { return lane.Settings.Camera == setup.ChaseCamera }
func hasCostlyFountain(lane lab.LaneView) bool { return lane.Settings.ParticleCost.High > 0 }
func isPressedSteadily(lane lab.LaneView) bool { return lane.Settings.PressEvery > 0 }

func hasGun(lane lab.LaneView) bool     { return lane.Settings.Cooldown > 0 }
func isOffSpeed(lane lab.LaneView) bool { return lane.Figures[meter.SpeedError] >= 0.5 }

// cannotKeepUp reports whether a step costs more time than it simulates.
func cannotKeepUp(lane lab.LaneView) bool {
	return lane.Settings.StepCost.Low.Seconds() > lane.Settings.Physics.Seconds()
}

// hasOwnFrameRate reports whether a lane's frames come at another rate than the shared display's.
func hasOwnFrameRate(lane *lab.LaneView) bool {
	if lane.Source == timing.Captured || lane.Settings.Display != lane.Shared.Display {
		return true
	}
	display := lane.Settings.Display.PerSecond()
	return math.Abs(lane.Figures[meter.FPS]-display) > 0.02*display
}

// readingOf formats one of a lane's figures to a steady width.
func readingOf(figure meter.Figure, lane *lab.LaneView, scene *setup.Scene, pixelsPerMetre float64) view.Reading {
	value := lane.Figures[figure]
	switch figure {
	case meter.FPS:
		return frameRateReading(lane)
	case meter.JudderTime:
		both := view.Padded(lane.Figures[meter.Judder], 3, 0) + "%, " + view.Padded(value, 2, 0) + " ms"
		return view.Reading{Name: "judder", Value: both}
	case meter.FireRate:
		return view.ReadingOf(figure, value, 4, 1)
	case meter.Passed:
		shots := lane.Figures[meter.Shots]
		passed := view.Padded(math.Round(shots*value/100), 1, 0)
		percent := view.Padded(value, 3, 0)
		return view.Reading{Name: "passed", Value: fmt.Sprintf("%s of %.0f: %s%%", passed, shots, percent)}
	case meter.ApexError: // shown as what it should have been
		return view.Reading{Name: "exact", Value: view.Padded(scene.ExactApex(), 5, 3) + " m"}
	case meter.ErrorPixels:
		return view.ReadingOf(figure, lane.ErrorPixels(scene, pixelsPerMetre), 4, 1)
	case meter.Depth:
		return view.ReadingOf(figure, value, 4, 1)
	case meter.Apex:
		return view.ReadingOf(figure, value, 5, 3)
	case meter.Parted, meter.CameraGap, meter.FinalX, meter.FinalY:
		return view.Reading{Name: meter.Table[figure].Name, Value: view.Signed(value, 5, 2) + " m"}
	case meter.Lag: // a student's loop may run ahead of the clock
		return view.Reading{Name: "lag", Value: view.Signed(value, 3, 0) + " ms"}
	case meter.EnergyGain:
		return view.Reading{Name: "gained", Value: view.Signed(value, 5, 1) + " J"}
	}
	return view.ReadingOf(figure, value, 3, 0)
}

func frameRateReading(lane *lab.LaneView) view.Reading {
	fps := view.FrameRate(lane)
	crawls := lane.Source != timing.Captured && fps < lane.Settings.Display.PerSecond()/3
	decimals := 0
	if fps < 9.95 {
		decimals = 1
	}
	return view.Reading{Name: "fps", Value: view.Padded(fps, 3, decimals), Alarming: crawls}
}
