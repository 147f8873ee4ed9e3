package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

func TestCheckExpandsAPatternThatTheShellLeftAlone(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"a.toml", "b.toml", "[ab].toml"} {
		scene := "version = 1\nbody = [{ shape = 'circle', radius = 1, position = [0, 0] }]"
		harness.OK(t, os.WriteFile(filepath.Join(folder, name), []byte(scene), 0o600))
	}
	for pattern, want := range map[string]int{"*.toml": 3, "[ab].toml": 1, "*.rec": 0} {
		r := local(t, "check", filepath.Join(folder, pattern))
		if strings.Count(r.stdout, ": ok") != want || (r.status == 0) != (want > 0) {
			t.Errorf("%s: got %+v", pattern, r)
		}
	}
}
