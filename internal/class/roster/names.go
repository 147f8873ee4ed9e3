// Package roster reads the list of a course's students, and gives each a personal code.
package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// MaxNameLength is in characters. It leaves room for a full name or an email address.
const MaxNameLength = 64

// Key is the form in which names are compared: letter case, spacing and Unicode form make no difference.
func Key(name string) string {
	dropInvisible := func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}
	visible := strings.Map(dropInvisible, name)
	folded := cases.Fold().String(norm.NFKD.String(visible))
	return words.OneLine(norm.NFKC.String(folded))
}

// idKey is the form in which IDs are compared. A spreadsheet drops the zeros at the start of a number.
func idKey(id string) string {
	key := Key(id)
	if number := strings.TrimLeft(key, "0"); number != "" && strings.Trim(key, "0123456789") == "" {
		return number
	}
	return key
}

// shareAWord is true of a name and its correction, and of "King, Ada" and "Ada King".
func shareAWord(a, b string) bool {
	wordsOf := func(name string) []string {
		return strings.FieldsFunc(Key(name), func(r rune) bool { return !isLetterOrDigit(r) })
	}
	others := wordsOf(b)
	return slices.ContainsFunc(wordsOf(a), func(word string) bool { return slices.Contains(others, word) })
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// tidy returns a cell as it is to be shown.
func tidy(field string) string { return text.Unprotect(norm.NFC.String(words.OneLine(field))) }

var emailAddress = regexp.MustCompile(`^[^@\s]+@[^@\s]+\.[^@\s]+$`)
