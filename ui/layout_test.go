package ui

import (
	"testing"

	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

func TestACyrillicOrGreekKeyDoesWhatTheUSKeyInItsPlaceDoes(t *testing.T) {
	for typed, us := range map[string]string{"д": "l", "Ы": "s", "ю": ".", "Ж": ":", "β": "b", "Π": "p"} {
		want := open("").press("'" + us).look()
		if want == open("").look() {
			t.Fatalf("%s changes nothing", us)
		}
		if got := open("").press("'" + typed).look(); got != want {
			t.Errorf("%s gives\n%s\nand %s gives\n%s", typed, got, us, want)
		}
	}
	if request := open("").Handle(keys.Event{Key: "й", Text: "й"}); request != host.Quit {
		t.Errorf("й asks for %v", request)
	}
}

func TestThePromptTakesCyrillicAndGreekAsTyped(t *testing.T) {
	open("").press("'ЖйЖюλ;").sees(t, ":йЖюλ;")
}
