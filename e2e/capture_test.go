//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

func writeCapture(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "c.txt")
	harness.OK(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestFrameUnitOverridesOnlyAGuess(t *testing.T) {
	for _, c := range []struct{ text, flag, note, delta string }{
		{"0.5\n", "--frame-unit=auto", "in ms (a guess; --frame-unit overrides)", ",0.000500000,"},
		{"0.5\n", "--frame-unit=seconds", "1 frame, 0.5 s, 2.0 fps; read as a list, in s (by", ",0.500000000,"},
		{"0.5\n", "--at=0.1s:frame-unit=s", "in s (by frame-unit)", ",0.500000000,"},
		{"0.5 ms\n", "--frame-unit=s", "frame-unit has no effect on a file that gives its own", ",0.000500000,"},
	} {
		rows, messages := run(t, "trace", "--duration=1s", "--frame-times", writeCapture(t, c.text), c.flag)
		if last := rows[len(rows)-1]; !strings.Contains(messages, c.note) || !strings.Contains(last, c.delta) {
			t.Errorf("%q with %s said %q, and ended with %s", c.text, c.flag, messages, last)
		}
	}
}
