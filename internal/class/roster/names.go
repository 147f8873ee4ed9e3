// Package roster reads the list of a course's students, and gives each a personal code.
package roster

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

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

// nameList collects a roster's names, and refuses those that could not tell students apart.
type nameList struct {
	path   string
	names  []string
	lineOf map[string]int // by Key
}

func (n *nameList) add(line int, field string) error {
	name := text.Unprotect(norm.NFC.String(words.OneLine(field)))
	key := Key(name)
	if key == "" {
		return n.mistake(line, "this row has no name")
	}
	if !strings.ContainsFunc(name, isLetterOrDigit) {
		return n.mistake(line, "%s is no name, since it has no letter or digit; remove the line", words.Quote(name))
	}
	if length := utf8.RuneCountInString(name); length > MaxNameLength {
		return n.mistake(line, "the name %s has %d characters; allowed: %d", words.Quote(name), length, MaxNameLength)
	}
	if earlier, taken := n.lineOf[key]; taken {
		return n.mistake(line, "%s is also on line %d, if letter case and Unicode form are ignored; "+
			"give each student a name of their own", words.Quote(name), earlier)
	}
	n.lineOf[key] = line
	n.names = append(n.names, name)
	return nil
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func (n *nameList) mistake(line int, format string, values ...any) error {
	return &text.Error{File: n.path, Line: line, Problem: fmt.Sprintf(format, values...)}
}
