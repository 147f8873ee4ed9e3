package words

import "strings"

// WithPoint respells a number with a decimal point and no marks of thousands:
// "59,94" becomes "59.94", and both "1,234.5" and "1.234,5" become "1234.5".
// Text that is no number stays no number.
//
// It takes "1,250" for 1.25, so ask AsThousands first.
func WithPoint(text string) string {
	beforeComma, afterComma, hasComma := strings.Cut(text, ",")
	if !hasComma {
		return text
	}
	beforePoint, afterPoint, hasPoint := strings.Cut(text, ".")
	switch {
	case hasPoint && isGrouped(beforePoint, ",") && onlyDigits(afterPoint): // 1,234.5
		return strings.ReplaceAll(text, ",", "")
	case hasPoint && isGrouped(beforeComma, ".") && onlyDigits(afterComma): // 1.234,5
		return strings.ReplaceAll(beforeComma, ".", "") + "." + afterComma
	}
	return beforeComma + "." + afterComma
}

// AsThousands reports whether the commas in a number could be marks of
// thousands, and respells it as if they were: "1,250" becomes "1250".
// Such a number has two readings, and the caller must choose or refuse.
func AsThousands(text string) (whole string, possible bool) {
	if !CouldBeThousands(text) {
		return "", false
	}
	return strings.ReplaceAll(text, ",", ""), true
}

// CouldBeThousands is AsThousands for a caller that needs no respelling.
func CouldBeThousands(text string) bool { return isGrouped(text, ",") }

// isGrouped reports whether text is a whole number with a mark before each group of three digits.
func isGrouped(text, mark string) bool {
	if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
		text = text[1:]
	}
	first, rest, hasMark := strings.Cut(text, mark)
	if !hasMark || first == "" || len(first) > 3 || first[0] == '0' || !onlyDigits(first) {
		return false
	}
	for group := range strings.SplitSeq(rest, mark) {
		if len(group) != 3 || !onlyDigits(group) {
			return false
		}
	}
	return true
}

func onlyDigits(text string) bool {
	for _, r := range text {
		if r < '0' || r > '9' {
			return false
		}
	}
	return true
}
