package harness

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"fixstep/internal/practice/exercise"
)

var toolOf = map[exercise.Language]string{
	exercise.Python: "python3", exercise.JavaScript: "node", exercise.C: "cc", exercise.CPP: "c++",
}

var languageOf = map[string]exercise.Language{
	".py": exercise.Python, ".js": exercise.JavaScript, ".c": exercise.C, ".cpp": exercise.CPP,
}

// NeedLanguage returns the path of a language's interpreter or compiler. If that is not installed it skips the test,
// or fails it under FIXSTEP_ALL_LANGUAGES=1.
func NeedLanguage(t testing.TB, language exercise.Language) string {
	t.Helper()
	path, err := exec.LookPath(toolOf[language])
	if err != nil {
		SkipAloud(t, fmt.Sprintf("the tests in %s need %s, which is not installed", language, toolOf[language]))
	}
	return path
}

// Need is NeedLanguage for other programs.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			SkipAloud(t, "some tests need "+program+", which is not installed")
		}
	}
}

var announced sync.Map

// SkipAloud skips a test for want of something that .ci/run installs, or fails it under FIXSTEP_ALL_LANGUAGES=1.
func SkipAloud(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("FIXSTEP_ALL_LANGUAGES") == "1" {
		t.Fatalf("%s, and FIXSTEP_ALL_LANGUAGES=1 allows no skipping", reason)
	}
	if _, already := announced.LoadOrStore(reason, true); !already {
		announce("SKIPPED: " + reason)
	}
	t.Skip(reason)
}

// announce writes to the terminal itself, since `go test ./...` hides all that a passing package prints.
func announce(message string) {
	name := "/dev/tty"
	if runtime.GOOS == "windows" {
		name = "CONOUT$"
	}
	terminal, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		_, _ = fmt.Fprintln(os.Stderr, message)
		return
	}
	_, _ = fmt.Fprintln(terminal, message)
	_ = terminal.Close()
}

// Answer copies a student's file (.py, .js, .c or .cpp) beside its kit in a temporary folder, compiles it if need be,
// and returns the command that runs it. It needs the language as NeedLanguage does.
func Answer(t testing.TB, path string) []string {
	t.Helper()
	return AnswerText(t, languageOf[filepath.Ext(path)], string(Must(os.ReadFile(path))))
}

// AnswerText is Answer for source that is in no file. The last word of the command is the file that is run.
func AnswerText(t testing.TB, language exercise.Language, source string) []string {
	t.Helper()
	dir := t.TempDir()
	path := Must(exercise.Write(language, dir)).Starter.Path
	tool := NeedLanguage(t, language)
	Must(0, os.WriteFile(path, []byte(source), 0o600))
	if language == exercise.Python || language == exercise.JavaScript {
		return []string{tool, path}
	}
	program := filepath.Join(dir, "loop")
	if output, err := exec.Command(tool, "-o", program, path, "-lm").CombinedOutput(); err != nil {
		t.Fatalf("cannot compile: %v\n%s", err, output)
	}
	return []string{program}
}
