package activity

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/ui/internal/view"
)

// outcome is what a cure did.
type outcome int

const (
	cured       outcome = iota
	noCure              // the figure did not come down far enough
	wrecked             // it did, and the game is unfit to play
	worksByLuck         // it did, and on another monitor it does not
)

// verdict is an outcome, with the figures that show it.
type verdict struct {
	outcome outcome
	text    string
}

// A cure is tried on a slower and a faster monitor too. These share no beat with the usual physics rates.
const (
	slowMonitor = "47"
	fastMonitor = "167"
)

// A game is unfit to play beyond these.
const (
	worstSpeedError = 10 // percent
	worstJudder     = 50 // percent
	lowestFPS       = 20
)

// judgeCure measures a set-up that has a cure in it. Which cure that is does not matter.
func judgeCure(plan setup.Setup, mystery *content.Mystery, before measurement) verdict {
	figure := &meter.Table[mystery.Figure]
	goal := cmp.Or(mystery.CuredBelow, before.fault/4)
	after := measure(plan, mystery)
	change := describeChange(figure, before.fault, after.fault)

	if after.exploded {
		return verdict{wrecked, "That wrecks the game: the world blows up."}
	}
	if !after.reaches(goal) {
		return verdict{noCure, describeFailure(before.fault, after.fault) + ": " + change + "."}
	}
	if harm := describeHarm(before, after); harm != "" {
		return verdict{wrecked, fmt.Sprintf("That wrecks the game: %s, but %s.", change, harm)}
	}

	var stepLengths []float64
	for _, hertz := range []string{slowMonitor, fastMonitor} {
		elsewhere := measure(onMonitor(plan, hertz), mystery)
		trouble := describeHarm(before, elsewhere)
		if trouble == "" && !elsewhere.reaches(goal) {
			trouble = "it is " + amount(figure, elsewhere.fault)
		}
		if trouble != "" {
			return verdict{worksByLuck,
				fmt.Sprintf("That works only on this monitor: %s, but at %s Hz %s.", change, hertz, trouble)}
		}
		stepLengths = append(stepLengths, elsewhere.stepLength)
	}
	return verdict{cured, "Cured: " + change + ". " + describeCosts(before, after, stepLengths)}
}

// reaches is false for a figure that could not be measured.
func (m measurement) reaches(goal float64) bool { return m.fault < goal }

func amount(figure *meter.Info, value float64) string {
	if math.IsNaN(value) {
		return "unknown"
	}
	decimals := 1
	if figure.Unit == " m" { // a tenth of a metre is too coarse
		decimals = 2
	}
	return view.Padded(value, 1, decimals) + figure.Unit
}

func describeChange(figure *meter.Info, before, after float64) string {
	from, to := amount(figure, before), amount(figure, after)
	if from == to {
		return figure.Name + " stayed at " + from
	}
	return fmt.Sprintf("%s went from %s to %s", figure.Name, from, to)
}

func describeFailure(before, after float64) string {
	switch {
	case after < 0.9*before:
		return "That helps, but not enough"
	case after > 1.1*before:
		return "That makes it worse"
	default:
		return "That does not help"
	}
}

// describeHarm says why a game is unfit to play, or nothing if it is fit.
// Few frames or much judder count against a cure only if the fault did not have them too.
func describeHarm(before, after measurement) string {
	was, is := &before.figures, &after.figures
	switch {
	case after.exploded:
		return "the world blows up"
	case is[meter.SpeedError] > worstSpeedError:
		return fmt.Sprintf("it runs at %.0f%% speed", is[meter.Speed])
	case is[meter.FPS] < lowestFPS && was[meter.FPS] >= lowestFPS:
		return fmt.Sprintf("it runs at %.0f fps", is[meter.FPS])
	case loopJudder(is) > worstJudder && loopJudder(was) <= worstJudder:
		return fmt.Sprintf("judder is %.0f%%", is[meter.Judder])
	}
	return ""
}

// loopJudder leaves out what the frames cause. A step that takes longer than a refresh brings that, whatever the cure.
func loopJudder(figures *meter.Figures) float64 {
	all, frames := figures[meter.Judder], figures[meter.FrameJudder]
	return math.Sqrt(max(all*all-frames*frames, 0))
}

// costs are the figures that a cure may make worse, each with the least change that is worth a mention.
var costs = []struct {
	figure meter.Figure
	least  float64 // the smallest change that matters; negative where a fall is the harm
}{
	{meter.Lag, 1},
	{meter.PressDelay, 1},
	{meter.Judder, 2},
	{meter.ScreenDelay, 5},
	{meter.SpeedError, 2},
	{meter.Dropped, 0.05},
	{meter.FPS, -2},
	{meter.ErrorPixels, 0.5},
}

// describeCosts lists what got worse. stepLengths are those on the slow and the fast monitor.
func describeCosts(before, after measurement, stepLengths []float64) string {
	var worse []string
	for _, cost := range costs {
		was, is := before.figures[cost.figure], after.figures[cost.figure]
		if (is-was)/cost.least >= 1 {
			worse = append(worse, describeChange(&meter.Table[cost.figure], was, is))
		}
	}
	if after.stepsPerSecond > 1.2*before.stepsPerSecond {
		worse = append(worse,
			fmt.Sprintf("steps a second went from %.0f to %.0f", before.stepsPerSecond, after.stepsPerSecond))
	}
	if after.stepLength > 1.2*before.stepLength {
		worse = append(worse, fmt.Sprintf("steps are coarser, at %s in place of %s",
			view.Milliseconds(after.stepLength), view.Milliseconds(before.stepLength)))
	}
	const unequal = "differs between monitors, so a replay goes astray"
	stepsDiffer := math.Abs(stepLengths[0]-stepLengths[1]) > 1e-9
	if stepsDiffer && before.equalSteps {
		worse = append(worse, "dt "+unequal)
	}
	price := "Nothing that was measured got worse."
	if len(worse) > 0 {
		price = "The price: " + strings.Join(worse, "; ") + "."
	}
	if stepsDiffer && !before.equalSteps {
		price += " But dt still " + unequal + "."
	}
	return price
}
