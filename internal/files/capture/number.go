package capture

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// unitWords are the spellings of the units, as key gives them.
var unitWords = map[string]setup.Unit{
	"s": setup.Seconds, "sec": setup.Seconds, "secs": setup.Seconds, "seconds": setup.Seconds,
	"ms": setup.Milliseconds, "msec": setup.Milliseconds, "msecs": setup.Milliseconds,
	"millis": setup.Milliseconds, "milliseconds": setup.Milliseconds,
	"us": setup.Microseconds, "usec": setup.Microseconds, "usecs": setup.Microseconds,
	"micros": setup.Microseconds, "microseconds": setup.Microseconds,
	"ns": setup.Nanoseconds, "nsec": setup.Nanoseconds, "nanos": setup.Nanoseconds, "nanoseconds": setup.Nanoseconds,
}

// value is a number as the file has it.
type value struct {
	number  float64
	line    int32
	unit    setup.Unit // NoUnit unless one is written after the number
	grouped bool       // as in 16.700, whose point could mark thousands
}

// parseValue reads a finite number, which may have a unit. Any lone comma counts as a decimal mark.
func parseValue(text string) (v value, isNumber bool) {
	digits, unit := cutUnit(text)
	number, err := strconv.ParseFloat(words.WithPoint(digits), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return value{}, false
	}
	return value{number: number, unit: unit, grouped: couldBeGrouped(digits)}, true
}

func isNumber(text string) bool {
	_, isNumber := parseValue(text)
	return isNumber
}

// cutUnit also drops the apostrophe with which a spreadsheet marks a number as text.
func cutUnit(text string) (digits string, unit setup.Unit) {
	text = strings.TrimPrefix(text, "'")
	digits = strings.TrimRightFunc(text, unicode.IsLetter)
	if digits == text {
		return text, setup.NoUnit
	}
	unit = unitWords[key(text[len(digits):])]
	if unit == setup.NoUnit {
		return text, setup.NoUnit
	}
	return strings.TrimSpace(digits), unit
}

// refuseSpoiltNumber returns an error for text that starts like a number but is none, since skipping it could
// lose a frame. For other text, such as NA, it returns nil.
func refuseSpoiltNumber(field string, line int) error {
	first, _ := utf8.DecodeRuneInString(field)
	switch {
	case !unicode.IsDigit(first):
		return nil
	case !utf8.ValidString(field):
		return refuseEncoding(line)
	}
	return mistakeAt(line, "found %s; allowed: one number, such as 16.7 or 16.7 ms. If a spreadsheet changed it, "+
		"import the original with the point as the decimal mark", words.Quote(field))
}

// commaEvidence doubts "1,250" among numbers that have decimal points. Alone, or
// among other commas, its comma is a decimal mark: frames do not all last seconds.
type commaEvidence struct {
	ambiguous       rowCount // such as 1,250
	firstAmbiguous  string
	sawDecimalComma bool // such as 16,7
	otherNumbers    int  // such as 16.7 or 16
}

func (e *commaEvidence) add(text string, line int) {
	if !strings.Contains(text, ",") || strings.Contains(text, ".") {
		e.otherNumbers++
		return
	}
	if e.sawDecimalComma {
		return
	}
	if digits, _ := cutUnit(text); !words.CouldBeThousands(digits) {
		e.sawDecimalComma = true
		return
	}
	if e.ambiguous.count == 0 {
		e.firstAmbiguous = text
	}
	e.ambiguous.add(line)
}

// doubt returns nil if the file has settled what its commas mean.
func (e *commaEvidence) doubt(unit setup.Unit) error {
	if e.ambiguous.count == 0 || e.sawDecimalComma {
		return nil
	}
	reason := "other rows have none"
	if unit == setup.Microseconds || unit == setup.Nanoseconds {
		reason = "frames last thousands of " + unit.String()
	} else if e.ambiguous.count > e.otherNumbers {
		return nil
	}
	return mistakeAt(e.ambiguous.firstLine, "the comma in %s is ambiguous, since %s; "+
		"write the number with a point or with no comma", words.Quote(e.firstAmbiguous), reason)
}
