package content_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
)

func sample(name string) string { return string(harness.Must(os.ReadFile("testdata/" + name))) }

func write(t *testing.T, name, text string) string {
	t.Helper()
	return filepath.Join(writeFolder(t, map[string]string{name: text}), name)
}

// writeFolder returns a new folder that holds each text under its path.
func writeFolder(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		harness.OK(t, os.MkdirAll(filepath.Dir(path), 0o700))
		harness.OK(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return folder
}

// edit replaces the first of a phrase, which must be there.
func edit(text, phrase, replacement string) string {
	if !strings.Contains(text, phrase) {
		panic("the text has no " + phrase)
	}
	return strings.Replace(text, phrase, replacement, 1)
}

// noMistake is what expectMistake is given for a file that must be accepted.
const noMistake = "<nil>"

func expectMistake(t *testing.T, err error, want string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

// savings are the ways in which editors and Windows save a text.
var savings = map[string]func(string) string{
	"a byte-order mark": func(s string) string { return "\ufeff" + s },
	"CRLF":              func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	"CR":                func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"no last newline":   func(s string) string { return strings.TrimSuffix(s, "\n") },
	"UTF-16": func(s string) string {
		return harness.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s))
	},
}

// runBriefly shows that what a reader accepts, the core can run without a panic or a hang.
func runBriefly(plan setup.Setup) {
	run, err := lab.Start(plan, lab.Options{HistoryBytes: 1 << 16})
	if err != nil {
		return
	}
	turns := 0
	keepGoing := func() bool {
		turns++
		return turns < 50
	}
	_ = run.Finish(keepGoing) // it may explode
}
