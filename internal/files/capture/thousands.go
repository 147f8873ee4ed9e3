package capture

import (
	"regexp"
	"slices"

	"fixstep/internal/sim/setup"
)

// groupedNumber matches 16.700 and 16,700, either of which is 16700 somewhere.
var groupedNumber = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)

func couldBeGrouped(digits string) bool {
	const longest = len("999,999") // saves a regular expression on most numbers
	hasMark := len(digits) > 4 && (digits[len(digits)-4] == '.' || digits[len(digits)-4] == ',')
	return hasMark && len(digits) <= longest && groupedNumber.MatchString(digits)
}

// refuseThousands doubts a column of microseconds whose frames are absurdly short unless its marks are of thousands.
func refuseThousands(values []value, unit setup.Unit) error {
	const tooShort = 125 // microseconds
	isAbsurd := func(v value) bool { return v.grouped && v.number <= tooShort }
	if unit != setup.Microseconds || 2*countOf(values, isAbsurd) <= len(values) {
		return nil
	}
	first := values[slices.IndexFunc(values, isAbsurd)]
	return mistakeAt(int(first.line), "a number that reads as %.3f us is ambiguous, since frames last thousands "+
		"of us; write the numbers with no mark of thousands", first.number)
}
