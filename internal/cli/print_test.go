package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

func saved(t *testing.T, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "mine.toml")
	harness.OK(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestEveryPrintedPresetPassesCheckAndGivesTheSameTrace(t *testing.T) {
	for _, preset := range harness.Library().Presets {
		path := saved(t, local(t, "print", "preset", preset.Name).stdout)
		if r := local(t, "check", path); !strings.HasSuffix(r.stdout, "ok, a preset\n") {
			t.Fatalf("%s: %+v", preset.Name, r)
		}
		builtIn := local(t, "trace", "--duration", "3", "--preset", preset.Name)
		if copied := local(t, "trace", "--duration", "3", "--preset", path); copied != builtIn || copied.stdout == "" {
			t.Errorf("%s: the copy has another trace: %s", preset.Name, copied.stderr)
		}
		// These are not in a trace, or not in its first seconds.
		copied := harness.Must(harness.Library().Preset(path))
		if copied.Panel != preset.Panel || copied.About != preset.About || copied.Source() != preset.Source() {
			t.Errorf("%s: the copy is\n%s", preset.Name, copied.Source())
		}
	}
}

func TestAPrintedPresetKeepsItsCure(t *testing.T) {
	path := saved(t, local(t, "print", "preset", "fast-monitor").stdout)
	got := local(t, "trace", "--preset", path, "--summary", "--columns", "label,speed_pct").stdout
	if !strings.HasSuffix(got, "display=144,240.000\ncure: fixed loop,100.000\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestPrintingAnUnknownPresetSuggestsOne(t *testing.T) {
	if r := local(t, "print", "preset", "spirl"); r.status != 2 || !strings.Contains(r.stderr, `mean "spiral"`) {
		t.Errorf("got %+v", r)
	}
}

func TestPrintWantsANameForEachKindButGradescope(t *testing.T) {
	for arguments, want := range map[string]string{
		"print":                   "something is missing",
		"print scene":             "something is missing",
		"print gradescope python": `the extra word "python"`,
		"print gradscope":         `mean "gradescope"`,
	} {
		if r := local(t, strings.Fields(arguments)...); r.status != 2 || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: got %+v", arguments, r)
		}
	}
}
