package capture

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"fixstep/internal/decimal"
	"fixstep/internal/words"
)

// parseMilliseconds reads a finite number. Any lone comma counts as a decimal mark.
func parseMilliseconds(text string) (milliseconds float64, isNumber bool) {
	number, err := strconv.ParseFloat(decimal.WithPoint(withoutUnit(text)), 64)
	if err == nil {
		return number, !math.IsNaN(number) && !math.IsInf(number, 0)
	}
	// Full-width digits are rare, so they are looked for only after a failure.
	if narrow := words.Narrow(text); narrow != text {
		return parseMilliseconds(narrow)
	}
	return 0, false
}

// withoutUnit also drops the apostrophe with which a spreadsheet marks a number as text.
func withoutUnit(text string) string {
	text = strings.TrimPrefix(text, "'")
	text = strings.TrimSuffix(text, "ms")
	text = strings.TrimSuffix(text, "MS")
	return strings.TrimSpace(text)
}

var (
	severalPoints = regexp.MustCompile(`^\d{1,3}(\.\d{3}){2,}$`)                     // 17.592.300
	severalValues = regexp.MustCompile(`^[\d.,]+([;\t ]+[\d.,]+)+$|^\d+\.\d+,\d+\.`) // 16.7 16.6 or 16.7,16.6
)

// refuseSpoiltNumber returns an error for text that is no number but holds frame
// times, which skipping would lose. For other text, such as NA, it returns nil.
func refuseSpoiltNumber(text string, inList bool) error {
	switch {
	case severalPoints.MatchString(text):
		return fmt.Errorf("found %s: a spreadsheet took the decimal point for a mark of thousands; "+
			"import the original with the point as the decimal mark", words.Quote(text))
	case inList && severalValues.MatchString(text):
		return fmt.Errorf("found %s; allowed: one number a line, or a header that names the column frametime",
			words.Quote(text))
	}
	return nil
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
	if !decimal.CouldBeThousands(withoutUnit(text)) {
		e.sawDecimalComma = true
		return
	}
	if e.ambiguous.count == 0 {
		e.firstAmbiguous = text
	}
	e.ambiguous.add(line)
}

// doubt returns an empty problem if the file has settled what its commas mean.
func (e *commaEvidence) doubt() (line int, problem string) {
	if e.ambiguous.count == 0 || e.sawDecimalComma || e.ambiguous.count > e.otherNumbers {
		return 0, ""
	}
	return e.ambiguous.firstLine, fmt.Sprintf("the comma in %s is ambiguous, since other rows have none; "+
		"write the number with a point or with no comma", words.Quote(e.firstAmbiguous))
}
