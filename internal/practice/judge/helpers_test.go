package judge

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
)

// patient limits are never reached, however slow the machine.
var patient = Limits{Start: time.Hour, Frame: time.Hour, Trial: time.Hour}

func TestMain(m *testing.M) {
	harness.Must(0, os.Unsetenv("PYTHONUNBUFFERED")) // it would flush for a program that forgets to
	harness.Must(0, os.Unsetenv("PYTHONDONTWRITEBYTECODE"))
	m.Run()
}

// interpreter looks past any version manager's wrapper, which may take longer than a whole trial.
var interpreter = sync.OnceValue(func() string {
	ask := exec.Command("python3", "-c", "import sys; print(sys.executable)")
	return strings.TrimSpace(string(harness.Must(ask.Output())))
})

// commandFor puts an answer beside its kit, and returns the command that runs it. Its name gives its language.
func commandFor(t *testing.T, name, source string) []string {
	t.Helper()
	languages := map[string]exercise.Language{
		".py": exercise.Python, ".js": exercise.JavaScript, ".c": exercise.C, ".cpp": exercise.CPP,
	}
	language := languages[filepath.Ext(name)]
	tool := harness.NeedLanguage(t, language)
	dir := t.TempDir()
	harness.Must(exercise.Write(language, dir))
	path := filepath.Join(dir, "answer"+filepath.Ext(name))
	harness.OK(t, os.WriteFile(path, []byte(source), 0o600))
	switch language {
	case exercise.Python:
		return []string{interpreter(), "-S", path} // -S starts faster, with no installed packages
	case exercise.JavaScript:
		return []string{tool, path}
	}
	compiled := filepath.Join(dir, "answer.exe")
	if output, err := exec.Command(tool, "-o", compiled, path, "-lm").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return []string{compiled}
}

func read(path string) string { return string(harness.Must(os.ReadFile(path))) }

// edited returns a right answer to exercise 6, with some text replaced: old, new, old, new and so on.
func edited(t *testing.T, edits ...string) string {
	t.Helper()
	source := read("testdata/right/complete.py")
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(source, edit[0]) {
			t.Fatalf("the answer has no %q", edit[0])
		}
		source = strings.Replace(source, edit[0], edit[1], 1)
	}
	return source
}

func firstFailure(results []Result) Result {
	for _, result := range results {
		if result.Outcome == Fail {
			return result
		}
	}
	return Result{Outcome: Pass}
}

// verdict is in the words of an answer's first line.
func verdict(result Result) string {
	if result.Mistake != "" {
		return result.Mistake
	}
	return string(result.Outcome)
}
