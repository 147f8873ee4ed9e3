package keys

import (
	"strings"
	"unicode"
)

// Each row has what a layout's keys type, above what the same keys type on a US keyboard.
var layoutRows = [][2]string{
	// Russian.
	{
		"ёйцукенгшщзхъфывапролджэячсмитьбю",
		"`qwertyuiop[]asdfghjkl;'zxcvbnm,.",
	},
	// Russian with Shift. Б and Ю are left out, so that Caps Lock does not stop the comma and the full stop.
	{
		`ЁХЪЖЭ`,
		`~{}:"`,
	},
	// Where Ukrainian differs from Russian.
	{
		"іїєЇЄ",
		`s]'}"`,
	},
	// Greek. The key for q types a semicolon.
	{
		"ςερτυθιοπασδφγηξκλζχψωβνμ΅",
		"wertyuiopasdfghjklzxcvbnmw",
	},
}

var usKeys = pairRows(layoutRows)

func pairRows(rows [][2]string) map[Key]Key {
	pairs := map[Key]Key{}
	for _, row := range rows {
		us := []rune(row[1])
		for i, typed := range []rune(row[0]) {
			pairs[Key(typed)] = Key(us[i])
		}
	}
	return pairs
}

// Layout lets the table of keys work with a Cyrillic or Greek layout. A terminal
// tells only what a key types, so the layout has to be told from that.
type Layout struct {
	greek bool // the last letter typed was a Greek one
}

// Translate returns the name that the table has for a key: what a US keyboard
// types in the same place, in lower case.
func (l *Layout) Translate(event Event) Key {
	if !event.Pasted {
		l.noteAlphabet(event.Text)
	}
	// In most layouts a semicolon is a slip for the colon, and must not quit.
	if event.Key == ";" && l.greek {
		return "q"
	}
	if us, found := usKeys[event.Key]; found {
		return us
	}
	lower := Key(strings.ToLower(string(event.Key)))
	if us, found := usKeys[lower]; found {
		return us
	}
	return lower
}

func (l *Layout) noteAlphabet(text string) {
	for _, r := range text {
		if unicode.IsLetter(r) {
			l.greek = unicode.Is(unicode.Greek, r)
		}
	}
}
