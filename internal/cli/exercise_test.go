package cli

import (
	"os"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

func wantExercise(t *testing.T, arguments string, status int, texts ...string) {
	t.Helper()
	r := local(t, strings.Fields("exercise "+arguments)...)
	for _, text := range texts {
		if r.status != status || !strings.Contains(r.stdout+r.stderr, text) {
			t.Errorf("exercise %s: got %+v, want status %d and %q", arguments, r, status, text)
		}
	}
}

func TestExerciseSaysWhatItWroteAndWhatItKept(t *testing.T) {
	t.Chdir(t.TempDir())
	wantExercise(t, "js", 0, "Wrote loop.js", "Wrote fixstep.js", "  fixstep play --exercise 1 -- node loop.js\n")
	wantExercise(t, "js", 2, "loop.js is already there, so nothing was written", "fixstep exercise javascript DIR")

	harness.OK(t, os.WriteFile("fixstep.js", []byte("an old kit"), 0o600))
	wantExercise(t, "js", 2, "fixstep.js is not this version's kit")

	harness.OK(t, os.Remove("loop.js"))
	wantExercise(t, "js", 0, "Wrote loop.js", "Kept fixstep.js", "fixstep.js is not this version's kit")

	harness.OK(t, os.Remove("fixstep.js"))
	wantExercise(t, "js", 0, "Kept loop.js", "Wrote fixstep.js")
}

func TestExerciseNamesWhatIsWrong(t *testing.T) {
	t.Chdir(t.TempDir())
	harness.OK(t, os.WriteFile("notes", nil, 0o600))
	wantExercise(t, "", 2, "python|javascript|c|c++ [DIR]")
	wantExercise(t, "rust", 2, `"rust"`, "python, javascript, c or c++")
	wantExercise(t, "c a b", 2, `extra word "b"`)
	wantExercise(t, "c notes", 1, "cannot make the folder notes")
}

func TestExercisePrintsNoEscapeCodeFromAFoldersName(t *testing.T) {
	t.Chdir(t.TempDir())
	if r := local(t, "exercise", "py", "a\x1b[2Jb"); strings.Contains(r.stdout+r.stderr, "\x1b") {
		t.Errorf("got %q", r.stdout+r.stderr)
	}
}

func TestExerciseCompletesALanguageAndThenAFolder(t *testing.T) {
	if got := local(t, "__complete", "exercise", "").stdout; got != "python\njavascript\nc\nc++\n:4\n" {
		t.Errorf("got %q", got)
	}
	if got := local(t, "__complete", "exercise", "c", "").stdout; got != ":16\n" {
		t.Errorf("got %q", got)
	}
}
