package setup

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"fixstep/internal/words"
	"fixstep/loop"
)

// errValue means that a value is simply not among those allowed. Other errors
// here add a reason. The caller names the value and what is allowed.
var errValue = errors.New("not allowed")

// parser reads a value, and returns it with its tidy spelling.
type parser[T any] func(text string) (value T, tidy string, err error)

// squeeze drops what never matters in a number: letter case and spaces of any kind.
func squeeze(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(words.Narrow(text)), " "))
}

// decimalForm bounds the digits and the exponent, so that exact arithmetic stays quick.
var decimalForm = regexp.MustCompile(`^\+?(\d{1,18}\.?\d{0,18}|\.\d{1,18})(e[-+]?\d{1,2})?$`)

// parseDecimal reads a number exactly, with a decimal point or comma.
func parseDecimal(text string) (*big.Rat, error) {
	text = strings.TrimSpace(text)
	withPoint := words.WithPoint(text)
	if whole, ambiguous := words.AsThousands(text); ambiguous {
		return nil, fmt.Errorf("the comma is ambiguous: write %s or %s", whole, withPoint)
	}
	if !decimalForm.MatchString(withPoint) {
		return nil, errValue
	}
	number, _ := new(big.Rat).SetString(withPoint) // decimalForm has vouched for it
	return number, nil
}

// parseScaled reads a number that must be whole once it is multiplied by scale.
func parseScaled(text string, scale, low, high int64) (int64, error) {
	number, err := parseDecimal(text)
	if err != nil {
		return 0, err
	}
	number.Mul(number, big.NewRat(scale, 1))
	switch {
	case number.Cmp(big.NewRat(low, 1)) < 0 || number.Cmp(big.NewRat(high, 1)) > 0:
		return 0, errValue
	case !number.IsInt() && scale == 1:
		return 0, errors.New("it is not a whole number")
	case !number.IsInt():
		return 0, errors.New("it has more than three decimals")
	}
	return number.Num().Int64(), nil
}

func rateFrom(low loop.Rate) parser[loop.Rate] {
	return func(text string) (loop.Rate, string, error) {
		text = strings.TrimSuffix(squeeze(text), "hz")
		text = strings.TrimSuffix(text, "fps")
		millihertz, err := parseScaled(text, 1000, int64(low.Millihertz()), 1_000_000)
		rate := loop.Rate(millihertz) / 1000
		return rate, rate.String(), err
	}
}

func wholeNumber(low, high int64) parser[int64] {
	return func(text string) (int64, string, error) {
		number, err := parseScaled(squeeze(text), 1, low, high)
		return number, strconv.FormatInt(number, 10), err
	}
}

// Factor is a multiplier in thousandths, so that scaled time stays exact.
type Factor int64

// Unscaled is the factor 1.
const Unscaled Factor = 1000

// Float returns the factor as a plain number.
func (f Factor) Float() float64 { return float64(f) / float64(Unscaled) }

// String returns the factor as it is typed: "0.25".
func (f Factor) String() string { return strconv.FormatFloat(f.Float(), 'f', -1, 64) }

func factorTo(high Factor) parser[Factor] {
	const low = Unscaled / 100
	return func(text string) (Factor, string, error) {
		text = strings.TrimRight(squeeze(text), "x×")
		thousandths, err := parseScaled(text, int64(Unscaled), int64(low), int64(high))
		factor := Factor(thousandths)
		return factor, factor.String(), err
	}
}
