package exercise_test

import (
	"testing"

	"fixstep/internal/practice/exercise"
)

func TestTheCommandsSuitTheSystemAndTheFolder(t *testing.T) {
	cases := []struct {
		language                  exercise.Language
		dir, system, compile, run string
	}{
		{exercise.Python, ".", "linux", "", "python3 loop.py"},
		{exercise.Python, "week 3/", "darwin", "", "python3 'week 3/loop.py'"},
		{exercise.Python, "a/b", "windows", "", `py a\b\loop.py`},
		{exercise.JavaScript, "Jo's", "linux", "", `node 'Jo'\''s/loop.js'`},
		{exercise.JavaScript, "-x", "linux", "", "node ./-x/loop.js"},
		{exercise.JavaScript, "übung", "linux", "", "node übung/loop.js"},
		{exercise.C, ".", "linux", "cc -o loop loop.c -lm", "./loop"},
		{exercise.CPP, "/tmp/hw", "darwin", "c++ -o /tmp/hw/loop /tmp/hw/loop.cpp -lm", "/tmp/hw/loop"},
		{exercise.C, ".", "windows", "gcc -o loop.exe loop.c", `.\loop.exe`},
		{exercise.CPP, "a b", "windows", `g++ -o "a b\loop.exe" "a b\loop.cpp"`, `"a b\loop.exe"`},
	}
	for _, c := range cases {
		if got := exercise.CommandsFor(c.language, c.dir, c.system); got.Compile != c.compile || got.Run != c.run {
			t.Errorf("got %q, want %q and %q", got, c.compile, c.run)
		}
	}
}
