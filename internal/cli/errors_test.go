package cli

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

func TestAMessageIsOnlyText(t *testing.T) {
	var stderr strings.Builder
	report(&stderr, errors.New("a\x1b[2Jb"))
	if got := stderr.String(); got != "fixstep: a[2Jb\n" {
		t.Errorf("got %q", got)
	}
}

func TestACheckedFilesNameIsOnlyText(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file can have such a name")
	}
	path := filepath.Join(t.TempDir(), "a\x1b[2J.toml")
	harness.OK(t, os.WriteFile(path, []byte(harness.Setup("").Scene.Source), 0o600))
	var output strings.Builder
	execute(t.Context(), (&app{library: harness.Library()}).checkCommand(), []string{path}, &output, &output)
	if got := output.String(); !strings.HasSuffix(got, "a[2J.toml: ok, a scene\n") {
		t.Errorf("got %q", got)
	}
}
