package harness

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// WantMode checks who may use a file.
func WantMode(t testing.TB, path string, want fs.FileMode) {
	t.Helper()
	if mode := Must(os.Stat(path)).Mode().Perm(); mode != want {
		t.Errorf("%s has the mode %v, not %v", filepath.Base(path), mode, want)
	}
}

// WriteFile writes a file that anyone may read.
func WriteFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// ReadFile returns the text of a file that must exist.
func ReadFile(path string) string { return string(Must(os.ReadFile(path))) }

// OK ends a test if a step that it depends on has failed.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
