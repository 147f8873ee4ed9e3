package lab

import (
	"errors"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/words"
	"fixstep/loop"
)

// errValue means that a value is simply not among those allowed. Other errors
// here add a reason. The caller names the value and what is allowed.
var errValue = errors.New("not allowed")

var (
	decimalForm   = regexp.MustCompile(`^\+?(\d{1,18}\.?\d{0,18}|\.\d{1,18})(e[-+]?\d{1,2})?$`)
	thousandsForm = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)
	durationForm  = regexp.MustCompile(`^([^a-zµμ]*(?:e[-+]?\d+)?)([a-zµμ]*)$`)
)

// squeeze drops what never matters in a number: letter case and spaces of any kind.
func squeeze(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(words.Narrow(text)), " "))
}

// parseDecimal reads a number exactly, with a decimal point or comma.
func parseDecimal(text string) (*big.Rat, error) {
	text = strings.TrimSpace(text)
	if thousandsForm.MatchString(text) {
		return nil, errors.New("the comma is ambiguous: write " +
			strings.ReplaceAll(text, ",", "") + " or " + strings.Replace(text, ",", ".", 1))
	}
	text = strings.Replace(text, ",", ".", 1)
	if !decimalForm.MatchString(text) {
		return nil, errValue
	}
	number, _ := new(big.Rat).SetString(text)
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

// parser reads a value, and returns it with its tidy spelling.
type parser[T any] func(text string) (T, string, error)

func rateFrom(low loop.Rate) parser[loop.Rate] {
	return func(text string) (loop.Rate, string, error) {
		text = strings.TrimSuffix(strings.TrimSuffix(squeeze(text), "hz"), "fps")
		rate, err := parseScaled(text, int64(loop.Hz), int64(low), int64(1000*loop.Hz))
		return loop.Rate(rate), loop.Rate(rate).String(), err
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

func factorTo(high Factor) parser[Factor] {
	return func(text string) (Factor, string, error) {
		number, err := parseScaled(strings.TrimRight(squeeze(text), "x×"), int64(Unscaled), 10, int64(high))
		return Factor(number), strconv.FormatFloat(Factor(number).Float(), 'f', -1, 64), err
	}
}

// Year is the longest that a run may last.
const Year = 365 * 24 * time.Hour

var timeUnits = map[string]time.Duration{
	"ns": time.Nanosecond, "us": time.Microsecond, "µs": time.Microsecond, "μs": time.Microsecond,
	"ms": time.Millisecond, "msec": time.Millisecond,
	"s": time.Second, "sec": time.Second, "second": time.Second, "seconds": time.Second,
	"m": time.Minute, "min": time.Minute, "h": time.Hour, "d": 24 * time.Hour,
}

// parseSeconds reads "250ms", "0.25s" or "1/55" exactly. bare is the unit of a
// number that has none; if it is empty, only 0 may go without.
func parseSeconds(text, bare string) (seconds *big.Rat, tidy string, err error) {
	text = squeeze(text)
	parts := durationForm.FindStringSubmatch(text)
	if parts == nil {
		compound, err := time.ParseDuration(strings.ReplaceAll(text, " ", "")) // 1m30s
		if err != nil || compound < 0 {
			return nil, "", errValue
		}
		return big.NewRat(int64(compound), int64(time.Second)), compound.String(), nil
	}
	top, bottom, isFraction := strings.Cut(parts[1], "/")
	if seconds, err = parseDecimal(top); err != nil {
		return nil, "", err
	}
	unit := parts[2]
	tidy = strings.NewReplacer(" ", "", ",", ".").Replace(text)
	if isFraction {
		divisor, err := parseDecimal(bottom)
		if err != nil || divisor.Sign() == 0 {
			return nil, "", errValue
		}
		seconds.Quo(seconds, divisor)
	}
	switch {
	case unit != "":
	case isFraction || seconds.Sign() == 0:
		unit = "s"
	case bare == "":
		return nil, "", errors.New("it needs a unit, as in " + tidy + "ms or " + tidy + "s")
	default:
		unit, tidy = bare, tidy+bare
	}
	length, known := timeUnits[unit]
	if !known {
		return nil, "", errValue
	}
	return seconds.Mul(seconds, big.NewRat(int64(length), int64(time.Second))), tidy, nil
}

// roundUp turns seconds into nanoseconds the way frame times are rounded.
func roundUp(seconds *big.Rat, low, high time.Duration) (time.Duration, error) {
	top := new(big.Int).Mul(seconds.Num(), big.NewInt(int64(time.Second)))
	top.Add(top, seconds.Denom()).Sub(top, big.NewInt(1)).Quo(top, seconds.Denom())
	if !top.IsInt64() || top.Int64() < int64(low) || top.Int64() > int64(high) {
		return 0, errValue
	}
	return time.Duration(top.Int64()), nil
}

func duration(low, high time.Duration) parser[time.Duration] { return durationIn("", low, high) }

func durationIn(bare string, low, high time.Duration) parser[time.Duration] {
	return func(text string) (time.Duration, string, error) {
		seconds, tidy, err := parseSeconds(text, bare)
		if err != nil {
			return 0, "", err
		}
		length, err := roundUp(seconds, low, high)
		return length, tidy, err
	}
}

// ParseTime reads a time on the virtual clock. A bare number means seconds.
func ParseTime(text string) (time.Duration, error) {
	at, _, err := durationIn("s", 0, Year)(text)
	return at, refusal(text, err, "a time up to 365 days, such as 10, 2.5s, 250ms or 1/55")
}

// stepLength keeps dt in seconds, so that dt=1/55 gives the very steps of physics=55.
func stepLength(text string) (float64, string, error) {
	seconds, tidy, err := parseSeconds(text, "")
	if err != nil {
		return 0, "", err
	}
	_, err = roundUp(seconds, 100*time.Microsecond, time.Second)
	dt, _ := seconds.Float64()
	return dt, tidy, err
}

// Cost is modelled work: a length, or a range to draw one from each time.
type Cost struct{ Low, High time.Duration }

func cost(text string) (Cost, string, error) {
	bound := duration(0, 10*time.Second)
	lowText, highText, isRange := strings.Cut(strings.Replace(text, "…", "..", 1), "..")
	if !isRange {
		length, tidy, err := bound(text)
		return Cost{length, length}, tidy, err
	}
	high, highTidy, err := bound(highText)
	if err != nil {
		return Cost{}, "", err
	}
	sharedUnit := strings.TrimLeft(highTidy, "0123456789./") // 1..2ms
	low, lowTidy, err := durationIn(sharedUnit, 0, 10*time.Second)(lowText)
	if err == nil && low > high {
		err = errors.New("the range runs backward")
	}
	return Cost{low, high}, lowTidy + ".." + highTidy, err
}
