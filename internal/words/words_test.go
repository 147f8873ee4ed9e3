package words_test

import (
	"strings"
	"testing"

	"fixstep/internal/words"
)

// check wants a function to turn each key of a table into its value.
func check(t *testing.T, tidy func(string) string, table map[string]string) {
	t.Helper()
	for text, want := range table {
		if got := tidy(text); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestPlainTextCannotControlATerminal(t *testing.T) {
	check(t, words.Plain, map[string]string{
		"Zoë 漢字":             "Zoë 漢字",
		"\x1b[2Ja\a\x7f":     "[2Ja",
		"\u009b2J":           "2J",
		"\x9b2J":             "?2J",
		"a\r\nb\tc\u2028d":   "a  b c d",
		"a\u202eb\u2066c":    "abc",
		"no\u00a0break\x00!": "no break!",
	})
}

func TestOneLineHasSingleSpaces(t *testing.T) {
	check(t, words.OneLine, map[string]string{" a \n\t b\x1b ": "a b"})
}

func TestShortenCountsCharactersAndMarksTheCut(t *testing.T) {
	check(t, func(text string) string { return words.Shorten(text, 3) }, map[string]string{
		"":     "",
		"漢字漢":  "漢字漢",
		"漢字漢字": "漢字…",
	})
}

func TestAQuotedValueIsShortAndHarmless(t *testing.T) {
	check(t, words.Quote, map[string]string{
		"a\x1b[2J\n":             `"a\x1b[2J\n"`,
		strings.Repeat("x", 100): `"` + strings.Repeat("x", 39) + `…"`,
	})
}

func TestNamesCompareWhateverTheirCaseWidthOrDashes(t *testing.T) {
	check(t, words.Key, map[string]string{
		" Max_Steps ": "max-steps",
		"max steps":   "max-steps",
		"ｍａｘ－ｓｔｅｐｓ":   "max-steps",
	})
}

func TestAHintIsGivenOnlyForANearMiss(t *testing.T) {
	names := []string{"physics", "interpolate", "on"}
	check(t, func(typed string) string { return words.Hint(typed, names) }, map[string]string{
		"Phisics":     ` (did you mean "physics"?)`,
		"int":         ` (did you mean "interpolate"?)`,
		"interpoxxxe": ` (did you mean "interpolate"?)`,
		"interpxxxxe": "",
		"ph":          "",
		"x":           "",
	})
}

// Comparing takes time in proportion to both lengths.
func TestAHintLooksOnlyAtTheStartOfALongValue(t *testing.T) {
	name := strings.Repeat("x", 40)
	if hint := words.Hint(name+strings.Repeat("y", 1000), []string{name}); !strings.Contains(hint, name) {
		t.Errorf("got %q", hint)
	}
}

func TestAnUnknownNameIsAnsweredWithTheChoices(t *testing.T) {
	err := words.Unknown("scene", "pils\x1b", []string{"hop", "pegs", "pile"})
	const want = `unknown scene "pils\x1b" (did you mean "pile"?); allowed: hop, pegs or pile`
	if err.Error() != want {
		t.Errorf("got %q", err)
	}
}

func TestNoCellRunsAsAFormula(t *testing.T) {
	for _, start := range "=+-@＝＋－＠" {
		formula := string(start) + "1"
		check(t, words.Cell, map[string]string{formula: "'" + formula})
	}
	check(t, words.Cell, map[string]string{
		"\t=1":   "' =1",
		"\x00=1": "'=1",
		"a=1":    "a=1",
		" ":      " ",
		"":       "",
	})
}

func TestAShellReadsAQuotedWordAsItWas(t *testing.T) {
	check(t, words.ShellQuote, map[string]string{
		"--lane=a:1,5/é_2.toml": "--lane=a:1,5/é_2.toml",
		"":                      "''",
		"it's":                  `'it'\''s'`,
	})
	for _, special := range " \t\n\"\\`$&|;<>()*?[]{}#~!" {
		word := "a" + string(special)
		check(t, words.ShellQuote, map[string]string{word: "'" + word + "'"})
	}
}
