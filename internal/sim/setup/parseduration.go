package setup

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"

	"fixstep/internal/words"
)

// Year is the longest that a run may be asked to last.
const Year = 365 * 24 * time.Hour

var timeUnits = map[string]time.Duration{
	"ns": time.Nanosecond, "us": time.Microsecond, "µs": time.Microsecond, "μs": time.Microsecond,
	"ms": time.Millisecond, "msec": time.Millisecond,
	"s": time.Second, "sec": time.Second, "second": time.Second, "seconds": time.Second,
	"m": time.Minute, "min": time.Minute, "h": time.Hour, "d": 24 * time.Hour,
}

// amountAndUnit splits "250ms" into "250" and "ms".
var amountAndUnit = regexp.MustCompile(`^([^a-zµμ]*(?:e[-+]?\d+)?)([a-zµμ]*)$`)

func exactSeconds(d time.Duration) *big.Rat { return big.NewRat(int64(d), int64(time.Second)) }

// parseSeconds reads "250ms", "0.25s" or "1/55" exactly. defaultUnit is the
// unit of a number that has none; if it is empty, only 0 may go without.
func parseSeconds(text, defaultUnit string) (seconds *big.Rat, tidy string, err error) {
	text = squeeze(text)
	parts := amountAndUnit.FindStringSubmatch(text)
	if parts == nil {
		return parseCompound(text)
	}
	amount, tidy, err := parseAmount(parts[1])
	if err != nil {
		return nil, "", err
	}
	unit := parts[2]
	switch {
	case unit != "":
		tidy += unit
	case strings.Contains(tidy, "/") || amount.Sign() == 0:
		unit = "s"
	case defaultUnit == "":
		return nil, "", fmt.Errorf("it needs a unit, as in %[1]sms or %[1]ss", tidy)
	default:
		unit = defaultUnit
		tidy += unit
	}
	length, known := timeUnits[unit]
	if !known {
		return nil, "", errValue
	}
	return amount.Mul(amount, exactSeconds(length)), tidy, nil
}

// parseCompound reads a duration with several units, such as "1m30s".
func parseCompound(text string) (seconds *big.Rat, tidy string, err error) {
	length, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
	if err != nil || length < 0 {
		return nil, "", errValue
	}
	return exactSeconds(length), length.String(), nil
}

// parseAmount reads a number or a fraction.
func parseAmount(text string) (amount *big.Rat, tidy string, err error) {
	top, bottom, isFraction := strings.Cut(text, "/")
	amount, err = parseDecimal(top)
	if err != nil {
		return nil, "", err
	}
	tidy = words.WithPoint(strings.TrimSpace(top))
	if !isFraction {
		return amount, tidy, nil
	}
	divisor, err := parseDecimal(bottom)
	if err != nil || divisor.Sign() == 0 {
		return nil, "", errValue
	}
	tidy += "/" + words.WithPoint(strings.TrimSpace(bottom))
	return amount.Quo(amount, divisor), tidy, nil
}

// roundUp turns seconds into nanoseconds the way frame times are rounded.
func roundUp(seconds *big.Rat, low, high time.Duration) (time.Duration, error) {
	scaled := new(big.Int).Mul(seconds.Num(), big.NewInt(int64(time.Second)))
	nanoseconds, rest := new(big.Int).QuoRem(scaled, seconds.Denom(), new(big.Int))
	if rest.Sign() > 0 {
		nanoseconds.Add(nanoseconds, big.NewInt(1))
	}
	length := time.Duration(nanoseconds.Int64())
	if !nanoseconds.IsInt64() || length < low || length > high {
		return 0, errValue
	}
	return length, nil
}

func duration(low, high time.Duration) parser[time.Duration] { return durationIn("", low, high) }

func durationIn(defaultUnit string, low, high time.Duration) parser[time.Duration] {
	return func(text string) (time.Duration, string, error) {
		seconds, tidy, err := parseSeconds(text, defaultUnit)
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
	if _, err := roundUp(seconds, 100*time.Microsecond, time.Second); err != nil {
		return 0, "", err
	}
	dt, _ := seconds.Float64() // the nearest will do
	return dt, tidy, nil
}

// Cost is modelled work: a length, or a range to draw one from each time.
type Cost struct{ Low, High time.Duration }

func cost(text string) (Cost, string, error) {
	const dearest = 10 * time.Second
	lowText, highText, isRange := strings.Cut(strings.Replace(text, "…", "..", 1), "..")
	if !isRange {
		length, tidy, err := duration(0, dearest)(text)
		return Cost{Low: length, High: length}, tidy, err
	}
	high, highTidy, err := duration(0, dearest)(highText)
	if err != nil {
		return Cost{}, "", err
	}
	sharedUnit := strings.TrimLeft(highTidy, "0123456789./") // as in 1..2ms
	low, lowTidy, err := durationIn(sharedUnit, 0, dearest)(lowText)
	if err == nil && low > high {
		err = errors.New("the range runs backward")
	}
	return Cost{Low: low, High: high}, lowTidy + ".." + highTidy, err
}
