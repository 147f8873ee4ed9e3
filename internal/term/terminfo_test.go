package term

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

// capabilityKeys has what each of terminfo's key capabilities must be read as. Any other must be read as nothing.
// A name in capitals is the key with Shift, and a digit after it stands for other modifiers.
var capabilityKeys = map[string]string{
	"up":        "kcuu1 kUP kri",
	"down":      "kcud1 kDN kind",
	"left":      "kcub1 kLFT",
	"right":     "kcuf1 kRIT",
	"home":      "khome kHOM kfnd kFND",
	"end":       "kend kEND kslt kel ked",
	"pgup":      "kpp kPRV",
	"pgdn":      "knp kNXT",
	"delete":    "kdch1 kDC kdl1 kclr",
	"backspace": "kbs",
	"shift-tab": "kcbt kcbt2",
	"enter":     "kent",
	"ctrl-z":    "kspd",
	"+":         "kpADD",
	"-":         "kpSUB",
	"*":         "kpMUL",
	"/":         "kpDIV",
	".":         "kpDOT",
	"0":         "kpZRO",
}

// keypadKeys is for the capabilities that name a place on the keypad, and that terminals lay out differently.
var keypadKeys = map[string]string{
	"\x1bOp": "0", "\x1bOq": "1", "\x1bOr": "2", "\x1bOs": "3", "\x1bOt": "4",
	"\x1bOu": "5", "\x1bOv": "6", "\x1bOw": "7", "\x1bOx": "8", "\x1bOy": "9", "\x1bOn": ".",
}

// sharedSequences are sent by different keys on different terminals, so they must be read as nothing.
var sharedSequences = []string{"\x1bOl", "\x1bOQ", "\x1bOR", "\x1bOS", "\x1bb", "\x1bf"}

// stCorners are the corners of st's keypad, which send what is printed beside their digits.
var stCorners = map[string]string{"ka1": "home", "ka3": "pgup", "kc1": "end", "kc3": "pgdn"}

func wantedKey(capability, sequence string) string {
	if slices.Contains(sharedSequences, sequence) {
		return ""
	}
	if key, onKeypad := keypadKeys[sequence]; onKeypad {
		return key
	}
	if key, isCorner := stCorners[capability]; isCorner {
		return key
	}
	unmodified := strings.TrimRight(capability, "345678")
	for key, capabilities := range capabilityKeys {
		if slices.Contains(strings.Fields(capabilities), unmodified) {
			return key
		}
	}
	return ""
}

func TestNoKeyOfACommonTerminalIsReadAsAnother(t *testing.T) {
	table := harness.Must(os.ReadFile("testdata/terminfo-keys.txt"))
	checked := 0
	for line := range strings.Lines(string(table)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var capability, sequence, terminals string
		harness.Must(fmt.Sscanf(line, "%s %q %s", &capability, &sequence, &terminals))
		checked++

		// Answers are awaited, so that a key could pass for one. The z shows that the next key is not swallowed.
		awaited := answers{statusesDue: 1, widthDue: true}
		p := parser{answers: awaited}
		p.feed([]byte(sequence+"z"), time.Now())

		want := strings.TrimSpace(wantedKey(capability, sequence) + " z")
		if got := describeEvents(p.events); got != want {
			t.Errorf("%s of %s, %q, is read as %q, want %q", capability, terminals, sequence, got, want)
		}
		if p.answers != awaited {
			t.Errorf("%s of %s, %q, is taken for an answer", capability, terminals, sequence)
		}
	}
	if checked < 300 {
		t.Errorf("only %d keys were checked", checked)
	}
}
