package content

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

var numberInText = regexp.MustCompile(`` +
	`[1-9]\d{0,2}(,\d{3})+\b(\.\d+)?` + // 1,250 or 1,234.5
	`|\d+([.,]\d+)?`) // 60, 59.94 or 59,94

// numbersIn returns the numbers that a text has in digits. In a sentence, 1,250 is over a thousand.
func numbersIn(text string) []float64 {
	var numbers []float64
	for _, written := range numberInText.FindAllString(text, -1) {
		digits, isThousands := words.AsThousands(written)
		if !isThousands {
			digits = words.WithPoint(written)
		}
		number, _ := strconv.ParseFloat(digits, 64) // too many digits give infinity, which nothing backs
		numbers = append(numbers, number)
	}
	return numbers
}

// givenNumbers drops the signs, since words may give one as "loses" or "below".
func (p *Page) givenNumbers() []float64 {
	numbers := make([]float64, len(p.given))
	for i, number := range p.given {
		numbers[i] = math.Abs(number)
	}
	return numbers
}

// backedNumbers returns the numbers that a page may say: those of its set-up, and those that it expects.
func (p *Page) backedNumbers(plan *setup.Setup) []float64 {
	numbers := append(p.givenNumbers(), p.Duration.Seconds())
	for _, expect := range p.Expects {
		numbers = append(numbers, math.Abs(expect.Value))
	}
	for lane := range plan.LaneCount() {
		numbers = append(numbers, numbersOfLane(plan.LaneValues(lane))...)
	}
	for _, timed := range p.Schedule {
		numbers = append(numbers, numbersIn(timed.String())...)
	}
	return numbers
}

func numbersOfLane(values setup.Values) []float64 {
	settings := values.Settings()
	numbers := []float64{settings.Physics.PerSecond(), settings.Display.PerSecond()}

	// With keeps only the last value of each setting. A label is just words, and backs nothing.
	inForce := setup.Values{}.With(values...)
	for _, value := range inForce.Without(setup.LabelName) {
		for item := range strings.SplitSeq(value.Text, ",") { // here a comma parts the items of a list
			numbers = append(numbers, numbersIn(item)...)
		}
	}
	return numbers
}
