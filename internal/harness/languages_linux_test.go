package harness_test

import (
	"os"
	"os/exec"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
)

// The test runs itself with no PATH, and with its output hidden as `go test ./...` hides it.
func TestAMissingLanguageIsSkippedAloudOrFails(t *testing.T) {
	if os.Getenv("FIXSTEP_TEST_CHILD") == "1" {
		harness.NeedLanguage(t, exercise.JavaScript)
		return
	}
	cases := map[string][]string{
		"":  {"SKIPPED: the tests in javascript need node, which is not installed", "status 0"},
		"1": {"status 1"},
	}
	for all, want := range cases {
		const script = `"$0" -test.run "$1" >/dev/null 2>&1; echo "status $?"`
		command := exec.Command("/bin/sh", "-c", script, harness.Must(os.Executable()), t.Name())
		command.Env = []string{"PATH=" + t.TempDir(), "FIXSTEP_TEST_CHILD=1", "FIXSTEP_ALL_LANGUAGES=" + all}
		program := harness.Start(command, 80, 24, true)
		if err := program.Await(want...); err != nil {
			t.Error(err)
		}
		program.Stop()
	}
}
