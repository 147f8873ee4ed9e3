package judge

import (
	"fmt"
	"strconv"
	"strings"

	"fixstep/internal/words"
)

// Range is the exercises that earn points. The checks of earlier ones still run, since later checks need them.
type Range struct{ First, Last int }

// ParseRange reads "5-6". A single number, such as "4", means all the exercises up to it.
func ParseRange(text string) (Range, error) {
	firstText, lastText, isRange := strings.Cut(text, "-")
	if !isRange {
		firstText, lastText = "1", text
	}
	first, firstErr := strconv.Atoi(firstText)
	last, lastErr := strconv.Atoi(lastText)
	if firstErr != nil || lastErr != nil || first < 1 || first > last || last > LastExercise {
		return Range{}, fmt.Errorf("found %s; allowed: 1 to %d, or a range such as 5-6",
			words.Quote(text), LastExercise)
	}
	return Range{First: first, Last: last}, nil
}

// Checks names the checks that are worth a point each, in order.
func (r Range) Checks() []string {
	earlier := Checks(r.First - 1)
	return Checks(r.Last)[len(earlier):]
}

// Points counts the checks of the range that passed.
func (r Range) Points(results []Result) int {
	return count(r.Checks(), func(name string) bool { return resultOf(name, results).Outcome == Pass })
}

// resultOf returns an empty result for a check that the judgement did not reach.
func resultOf(name string, results []Result) Result {
	for _, result := range results {
		if result.Check == name {
			return result
		}
	}
	return Result{}
}
