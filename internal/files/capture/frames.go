package capture

import (
	"cmp"
	"math"
	"slices"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// reading is a series as frames.
type reading struct {
	chain setup.Chain
	unit  setup.Unit
}

// readFrames decides whether a series is lengths or times, and then its unit. It uses up the series.
func readFrames(s *series, about description, skipped *rowCount) (reading, error) {
	values := s.values
	var remarks []string
	var err error
	isTimes := areTimes(values, about.meaning)
	looksLikeTimes := !isTimes && len(values) >= longRise && rises(values)
	if isTimes {
		if about.coverage > 0 {
			return reading{}, mistakeAt(0, "found times since the start, but the frame numbers have gaps; "+
				"allowed: a row for every frame")
		}
		values, err = differences(values)
		if err != nil {
			return reading{}, err
		}
		remarks = append(remarks, "the numbers are times since the start")
	}

	if !isTimes && endsWithSum(values) {
		skipped.add(int(values[len(values)-1].line))
		values = values[:len(values)-1]
	}

	unit := cmp.Or(about.unit, guessUnit(values))
	if looksLikeTimes && about.meaning != lengths {
		return reading{}, mistakeAt(int(values[0].line), "the numbers only rise, but do not start at 0; "+
			"put the heading timestamp above times, or frametime_%s above lengths", unit)
	}
	if looksLikeTimes {
		remarks = append(remarks, "the numbers only rise, but are played as lengths "+
			"(the heading timestamp makes them times)")
	}
	if s.generated > 0 {
		remarks = append(remarks, "the log has "+words.Count(s.generated, "generated frame")+
			", for which the game ran no loop")
	}

	chain, err := toChain(values, unit, skipped)
	chain.Remarks = remarks
	written := slices.IndexFunc(values, hasUnit)
	switch {
	case about.unit != setup.NoUnit:
	case written >= 0:
		unit = values[written].unit
	default:
		chain.Unitless = &setup.Unitless{Numbers: usableNumbers(values, unit)}
	}
	return reading{chain: chain, unit: unit}, err
}

func hasUnit(v value) bool { return v.unit != setup.NoUnit }

// endsWithSum finds a spreadsheet's total that has no label.
func endsWithSum(values []value) bool {
	if len(values) <= longRise {
		return false
	}
	var sum float64
	for _, v := range values[:len(values)-1] {
		sum += v.number
	}
	return math.Abs(values[len(values)-1].number-sum) < 1e-6*sum
}

// longRise is how many numbers seldom rise by chance.
const longRise = 8

func areTimes(values []value, m meaning) bool {
	startsAtZero := len(values) >= 2 && values[0].number == 0
	switch m {
	case times:
		return true
	case timesIfRising:
		return (startsAtZero || len(values) >= 3) && rises(values)
	case unsaid:
		return startsAtZero && rises(values)
	default:
		return false
	}
}

// rises allows one step in ten that does not, so that a clock which jumps back is refused and not misread.
func rises(values []value) bool {
	steps := len(values) - 1
	up := 0
	for i := range steps {
		if before, after := inOneUnit(values[i], values[i+1]); after.number > before.number {
			up++
		}
	}
	return 10*up >= 9*steps
}

// inOneUnit respells the first value in the unit of the second, as when a print-out goes from 990ms to 1.01s.
func inOneUnit(first, second value) (value, value) {
	if hasUnit(first) && hasUnit(second) && first.unit != second.unit {
		first.number *= first.unit.Nanoseconds(1) / second.unit.Nanoseconds(1)
	}
	return first, second
}

// differences turns times into the lengths between them.
func differences(times []value) ([]value, error) {
	for i := range len(times) - 1 {
		start, end := inOneUnit(times[i], times[i+1])
		if end.number < start.number {
			return nil, mistakeAt(int(end.line), "the time goes back from %v to %v; allowed: one run in a file",
				start.number, end.number)
		}
		times[i] = end
		times[i].number = subtract(end.number, start.number)
	}
	return times[:max(len(times)-1, 0)], nil
}

// subtract rounds away the digits that a float cannot hold. Seconds since 1970 have only six decimals to spare.
func subtract(a, b float64) float64 {
	const digits = 16
	wholeDigits := math.Floor(math.Log10(max(math.Abs(a), math.Abs(b), 1))) + 1
	scale := math.Pow(10, digits-wholeDigits)
	return math.Round((a-b)*scale) / scale
}

// guessUnit keeps to milliseconds, unless most frames would then be absurd.
func guessUnit(values []value) setup.Unit {
	const (
		tooShort = 0.125 // in milliseconds, this would be 8,000 frames a second
		tooLong  = 2000  // in milliseconds, this would be a frame every two seconds

		tooManyMicroseconds = 500_000 // a frame every half second
	)
	var numbers []float64
	for _, v := range values {
		if v.number > 0 && !hasUnit(v) {
			numbers = append(numbers, v.number)
		}
	}
	most := func(holds func(number float64) bool) bool { return 2*countOf(numbers, holds) > len(numbers) }
	switch {
	case most(func(number float64) bool { return number <= tooShort }):
		return setup.Seconds
	case most(func(number float64) bool { return number >= tooManyMicroseconds }):
		return setup.Nanoseconds
	case most(func(number float64) bool { return number >= tooLong }):
		return setup.Microseconds
	default:
		return setup.Milliseconds
	}
}

func (v value) nanoseconds(fileUnit setup.Unit) float64 {
	return cmp.Or(v.unit, fileUnit).Nanoseconds(v.number)
}

func (v value) isUsable(fileUnit setup.Unit) bool {
	return v.nanoseconds(fileUnit) >= float64(setup.ShortestCapturedFrame)
}

func toChain(values []value, unit setup.Unit, skipped *rowCount) (setup.Chain, error) {
	frames := make([]time.Duration, 0, len(values))
	for _, v := range values {
		switch nanoseconds := v.nanoseconds(unit); {
		case !v.isUsable(unit):
			skipped.add(int(v.line))
		case nanoseconds > float64(setup.LongestCapturedFrame):
			return setup.Chain{}, mistakeAt(int(v.line), "found a frame of %.10g %s; allowed: up to 24 hours",
				v.number, cmp.Or(v.unit, unit))
		default:
			frames = append(frames, time.Duration(nanoseconds))
		}
	}
	return setup.NewChain("", frames), nil
}

func usableNumbers(values []value, unit setup.Unit) []float64 {
	numbers := make([]float64, 0, len(values))
	for _, v := range values {
		if v.isUsable(unit) {
			numbers = append(numbers, v.number)
		}
	}
	return numbers
}
