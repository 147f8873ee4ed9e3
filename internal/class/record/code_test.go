package record

import (
	"strings"
	"testing"
)

func TestCaseDashesAndSpacesDoNotMatterInACode(t *testing.T) {
	for typed, want := range map[string]bool{
		"AC3D-EF47":   true,
		"ac3def47":    true,
		" ac3d Ef47 ": true,
		"AC3D-EF49":   false,
		"AC3D":        false,
		"":            false,
	} {
		if sameCode(typed, "AC3D-EF47") != want {
			t.Errorf("for %q the answer should be %v", typed, want)
		}
	}
}

func TestACodeUsesEveryLetterAndNoOther(t *testing.T) {
	code := NewCode(StudentCodeGroups)
	for range 333 { // enough that a letter is left out less than once in 10^90 runs
		code += "-" + NewCode(StudentCodeGroups)
	}
	for group := range strings.SplitSeq(code, "-") {
		if len(group) != 4 || strings.Trim(group, codeLetters) != "" {
			t.Fatalf("found the group %q", group)
		}
	}
	for _, letter := range codeLetters {
		if !strings.ContainsRune(code, letter) {
			t.Errorf("%c is never used", letter)
		}
	}
}

func sameCode(a, b string) bool { return HashOf(a) == HashOf(b) }
