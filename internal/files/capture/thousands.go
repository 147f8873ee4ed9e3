package capture

import (
	"regexp"

	"fixstep/internal/sim/setup"
)

// groupedNumber matches 16.700 and 16,700, either of which is 16700 somewhere.
var groupedNumber = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)

func couldBeGrouped(digits string) bool {
	const longest = len("999,999") // saves a regular expression on most numbers
	hasMark := len(digits) > 4 && (digits[len(digits)-4] == '.' || digits[len(digits)-4] == ',')
	return hasMark && len(digits) <= longest && groupedNumber.MatchString(digits)
}

// ungroup takes the marks in a column of microseconds for those of thousands, if
// every mark could be one and the frames would otherwise be absurdly short.
func ungroup(values []value, unit setup.Unit) (changed bool) {
	const tooShort = 125 // microseconds
	if unit != setup.Microseconds {
		return false
	}
	hasNoOtherMark := func(v value) bool { return v.grouped || v.number == float64(int64(v.number)) }
	isAbsurd := func(v value) bool { return v.grouped && v.number <= tooShort }
	if !all(values, hasNoOtherMark) || 2*countOf(values, isAbsurd) <= len(values) {
		return false
	}
	for i := range values {
		if values[i].grouped {
			values[i].number *= 1000
		}
	}
	return true
}
