//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
)

// judgeFolder holds the Python kit, its starter, and a right answer as right.py.
func judgeFolder(t *testing.T) string {
	harness.NeedLanguage(t, exercise.Python)
	dir := t.TempDir()
	harness.Must(exercise.Write(exercise.Python, dir))
	answer := harness.Must(os.ReadFile("../internal/practice/judge/testdata/right/complete.py"))
	harness.OK(t, os.WriteFile(filepath.Join(dir, "right.py"), answer, 0o600))
	return dir
}

func judgeCommand(dir string, arguments ...string) *exec.Cmd {
	command := exec.Command(harness.Binary(), append([]string{"judge"}, arguments...)...)
	command.Dir = dir
	return command
}

// judgeScores reads results.json, and returns a digit for each test.
func judgeScores(dir string) (scores string) {
	var file struct{ Tests []map[string]any }
	text, _ := os.ReadFile(filepath.Join(dir, "results.json"))
	_ = json.Unmarshal(text, &file)
	for _, test := range file.Tests {
		scores += map[any]string{0.0: "0", test["max_score"]: "1"}[test["score"]]
	}
	return scores
}

func TestJudgePrintsScoresAndExits(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		arguments, stdout, stderr, scores string
		status                            int
	}{
		{"--exercise 1 -- python3 right.py --seed", "pass  start\nExercise 1, Read the clock: 3 of 3", "", "111", 0},
		{"--exercise 1 python3 -B loop.py", "\n      [step-per-frame] Every", "", "100", 3},
		{"--exercise 1 python3 -c 1/0", "      | ZeroDivisionError", "", "000", 3},
		{"--exercise 2 -- python99 loop.py", "", "python99 is not installed, or is not on the PATH", "0000", 2},
		{"", "", "the command to judge is missing", "", 2},
		{"--exercise 7 python3 loop.py", "", "--exercise: found \"7\"; allowed: 1 to 6", "", 2},
		{"--seed -1 python3 loop.py", "", "--seed", "", 2},
		{"--results= python3 loop.py", "", "--results: found nothing", "", 2},
		{"python3 loop.py --exercise=1", "", "found --exercise after the command", "", 2},
		{"--results no/such.json python3 -c 0", "fail  runs", "cannot write no/such.json", "", 1},
	} {
		dir := judgeFolder(t)
		var stdout, stderr bytes.Buffer
		command := judgeCommand(dir, strings.Fields("--results results.json "+c.arguments)...)
		command.Stdout = &stdout
		command.Stderr = &stderr
		_ = command.Run()
		stderrFits := strings.Contains(stderr.String(), c.stderr) && (c.stderr != "" || stderr.Len() == 0)
		if !strings.Contains(stdout.String(), c.stdout) || !stderrFits {
			t.Errorf("%s printed %q and %q", c.arguments, &stdout, &stderr)
		}
		status := command.ProcessState.ExitCode()
		if scores := judgeScores(dir); status != c.status || scores != c.scores {
			t.Errorf("%s: status %d and scores %q; want %d and %q", c.arguments, status, scores, c.status, c.scores)
		}
	}
}

func TestJudgeShowsProgressOnATerminalAndLeavesNone(t *testing.T) {
	t.Parallel()
	program := inTerminal(t, judgeCommand(judgeFolder(t), "--exercise", "1", "python3", "right.py"))
	harness.OK(t, program.Await("3 of 3"))
	if !strings.Contains(program.Raw(), "with a 144 Hz display") || strings.Contains(program.Screen(), "with") {
		t.Errorf("sent %q, and left:\n%s", program.Raw(), program.Screen())
	}
}

func TestCtrlCStopsTheJudgeAndStillLeavesResults(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	program := inTerminal(t, judgeCommand(dir, "--exercise", "1", "--results", "results.json", "sleep", "45"))
	harness.OK(t, program.Await("with a 60 Hz display"))
	program.Type(ctrlC)
	harness.OK(t, program.Await("fixstep: stopped"))
	if status := program.Finish(); status != 1 || judgeScores(dir) != "000" {
		t.Errorf("status %d, and scores %q", status, judgeScores(dir))
	}
}

func TestARangeGivesPointsOnlyForItsOwnExercises(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		answer, exercises, summary, scores string
		status                             int
	}{
		{"right/exercise_4_only.py", "5-6", "Exercises 5 to 6: 0 of 3 checks passed.\n", "000", 3},
		{"right/exercise_4_only.py", "6", "Exercise 6, What not to blend: 8 of 11 checks passed.\n", "11111111000", 3},
		{"wrong/no_clamp.py", "4-4", "Exercise 4, Draw between steps: 1 of 1 checks passed.\n", "1", 0},
	} {
		dir := judgeFolder(t)
		answer := sampleAnswer("judge/testdata/" + c.answer)
		harness.OK(t, os.WriteFile(filepath.Join(dir, "loop.py"), []byte(answer), 0o600))
		command := judgeCommand(dir, "--exercise", c.exercises, "--results", "results.json", "python3", "loop.py")
		output, _ := command.Output()
		status, scores := command.ProcessState.ExitCode(), judgeScores(dir)
		if !strings.HasSuffix(string(output), c.summary) || status != c.status || scores != c.scores {
			t.Errorf("%s: status %d and scores %q, after:\n%s", c.exercises, status, scores, output)
		}
	}
}
