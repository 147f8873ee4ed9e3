// Package decimal knows what a comma in a number can mean. Settings, scene
// files, frame-time files and the words of lessons all ask it.
package decimal

import (
	"regexp"
	"strings"
)

var (
	couldBeThousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+$`)      // 1,250
	groupedByCommas  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+\.\d*$`) // 1,234.5
	groupedByPoints  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(\.\d{3})+,\d*$`) // 1.234,5
)

// WithPoint respells a number with a decimal point and no marks of thousands:
// "59,94" becomes "59.94", and both "1,234.5" and "1.234,5" become "1234.5".
// Text that is no number stays no number.
//
// It takes "1,250" for 1.25, so ask AsThousands first.
func WithPoint(text string) string {
	switch {
	case !strings.Contains(text, ","):
		return text
	case groupedByCommas.MatchString(text):
		return strings.ReplaceAll(text, ",", "")
	case groupedByPoints.MatchString(text):
		text = strings.ReplaceAll(text, ".", "")
	}
	return strings.Replace(text, ",", ".", 1)
}

// AsThousands reports whether the commas in a number could be marks of
// thousands, and respells it as if they were: "1,250" becomes "1250".
// Such a number has two readings, and the caller must choose or refuse.
func AsThousands(text string) (whole string, possible bool) {
	if !strings.Contains(text, ",") || !couldBeThousands.MatchString(text) {
		return "", false
	}
	return strings.ReplaceAll(text, ",", ""), true
}
