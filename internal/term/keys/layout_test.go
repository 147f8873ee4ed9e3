package keys_test

import (
	"testing"

	"fixstep/internal/term/keys"
)

// translate types a text on a new layout, and returns the names of its keys.
func translate(text string) (names string) {
	var layout keys.Layout
	for _, r := range text {
		names += string(layout.Translate(keys.Event{Key: keys.Key(r), Text: string(r)}))
	}
	return names
}

func TestLettersCountByTheirPlaceOnTheKeyboard(t *testing.T) {
	const alphabet = "abcdefghijklmnopqrstuvwxyz"
	for layout, typed := range map[string]string{
		"US capitals":      "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
		"Russian":          "фисвуапршолдьтщзйкыегмцчня",
		"Russian capitals": "ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ",
		"Ukrainian":        "фисвуапршолдьтщзйкіегмцчня",
		"Greek":            "αβψδεφγηιξκλμνοπ;ρστθωςχυζ",
		"Greek capitals":   "ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠ;ΡΣΤΘΩ΅ΧΥΖ",
	} {
		if got := translate(typed); got != alphabet {
			t.Errorf("%s gives %s", layout, got)
		}
	}
}

func TestLettersOnPunctuationKeysCountAsThatPunctuation(t *testing.T) {
	if got := translate("бюБЮжЖ"); got != ",.,.;:" {
		t.Errorf("got %s", got)
	}
}

func TestOtherKeysKeepTheirNames(t *testing.T) {
	const others = "19.,:?+-é漢"
	if got := translate("λд" + others); got != "ll"+others {
		t.Errorf("got %s", got)
	}
}

func TestASemicolonIsQOnlyAfterAGreekLetter(t *testing.T) {
	for typed, want := range map[string]string{";": ";", "д;": "l;", "λ1;": "l1q", "λl;": "ll;"} {
		if got := translate(typed); got != want {
			t.Errorf("%s gives %s, want %s", typed, got, want)
		}
	}

	var layout keys.Layout
	layout.Translate(keys.Event{Key: "λ", Text: "λ", Pasted: true})
	if got := layout.Translate(keys.Event{Key: ";", Text: ";"}); got != ";" {
		t.Errorf("after pasted Greek it is %s", got)
	}
}
