// Package words tidies text that comes from users and text that goes to them.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/width"
)

// Plain makes text safe to show on one line: no escape sequence, line break or
// change of writing direction survives.
func Plain(text string) string {
	return strings.Map(plainRune, strings.ToValidUTF8(text, "?"))
}

func plainRune(r rune) rune {
	const drop = -1 // as strings.Map has it
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
		return drop
	}
	return r
}

// OneLine is Plain, with one space between words and none around them.
func OneLine(text string) string { return strings.Join(strings.Fields(Plain(text)), " ") }

// Shorten cuts text to at most so many characters, and marks the cut.
func Shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// longestQuoted is how much of a user's value a message repeats, in characters.
const longestQuoted = 40

// Quote shows a user's value in a message, however long or strange it is.
func Quote(text string) string { return strconv.Quote(Shorten(text, longestQuoted)) }

var dashes = strings.NewReplacer("_", "-", " ", "-")

// Narrow turns the full-width letters and digits of an East Asian keyboard into ordinary ones.
func Narrow(text string) string { return width.Fold.String(text) }

// Key reduces a name to the form in which names are compared.
func Key(name string) string {
	name = strings.TrimSpace(Narrow(name))
	return dashes.Replace(strings.ToLower(name))
}

// List joins choices as a sentence would: "a, b or c".
func List[Name ~string](names []Name) string {
	var list strings.Builder
	for i, name := range names {
		switch {
		case i == 0:
		case i == len(names)-1:
			list.WriteString(" or ")
		default:
			list.WriteString(", ")
		}
		list.WriteString(string(name))
	}
	return list.String()
}

// Hint returns ` (did you mean "x"?)` if typed looks like a slip for one of the
// names, and otherwise nothing.
func Hint[Name ~string](typed string, names []Name) string {
	typed = Key(Shorten(typed, longestQuoted))
	mostEdits := min(len(typed)/2, 3)
	best := ""
	bestDistance := mostEdits + 1
	for _, name := range names {
		distance := levenshtein.ComputeDistance(typed, Key(string(name)))
		isAbbreviation := len(typed) >= 3 && strings.HasPrefix(string(name), typed)
		if isAbbreviation {
			distance = min(distance, 1)
		}
		if distance < bestDistance {
			best = string(name)
			bestDistance = distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", best)
}

// Unknown is the error for a name that is not among those allowed.
func Unknown[Name ~string](kind, typed string, names []Name) error {
	return fmt.Errorf("unknown %s %s%s; allowed: %s", kind, Quote(typed), Hint(typed, names), List(names))
}

// Count returns "1 step" or "2 steps".
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Cell keeps a spreadsheet from running text as a formula.
func Cell(text string) string {
	const formulaStarts = "=+-@＝＋－＠"
	text = Plain(text)
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	if strings.ContainsRune(formulaStarts, first) {
		return "'" + text
	}
	return text
}

// ShellQuote quotes a word for a command line, if it needs that.
func ShellQuote(word string) string {
	if word != "" && !strings.ContainsFunc(word, needsQuotes) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func needsQuotes(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.,/=:", r)
}
