package text

import (
	"regexp"
	"strings"
	"unicode"

	"fixstep/internal/words"
)

// Protect puts an apostrophe before text that a spreadsheet would run or convert, such as =1+1, 00123 or Mar-1.
func Protect(text string) string {
	text = words.Plain(text)
	if needsProtecting(text) {
		return "'" + text
	}
	return text
}

// Unprotect undoes Protect.
func Unprotect(field string) string {
	if text, marked := strings.CutPrefix(field, "'"); marked && needsProtecting(text) {
		return text
	}
	return field
}

// needsProtecting looks past apostrophes, so that a name that starts with one also comes back as it was.
func needsProtecting(text string) bool {
	text = strings.TrimLeft(text, "' ")
	if text == "" {
		return false
	}
	isFormula := strings.HasPrefix(words.Cell(text), "'")
	isTruthValue := strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
	return isFormula || isTruthValue || looksLikeNumberOrDate(text)
}

// wordOfNumberOrDate matches the letters in 1e5, 3 pm, 2026-03-01T10:00Z and the names of months.
var wordOfNumberOrDate = regexp.MustCompile(`(?i)^(e|t|z|[ap]m?|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|` +
	`july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)$`)

func looksLikeNumberOrDate(text string) bool {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return false
	}
	isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	for word := range strings.FieldsFuncSeq(text, isNoLetter) {
		if !wordOfNumberOrDate.MatchString(word) {
			return false
		}
	}
	return true
}
