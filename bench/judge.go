package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
	"fixstep/internal/practice/judge"
)

// judging times the real binary on a right answer, beside the starts of Python that no judge could avoid.
func judging() {
	dir := harness.Must(os.MkdirTemp("", "fixstep-bench"))
	defer func() { _ = os.RemoveAll(dir) }()
	harness.Must(exercise.Write(exercise.Python, dir))
	answer := filepath.Join(dir, "answer.py")
	source := harness.Must(os.ReadFile("../internal/practice/judge/testdata/right/complete.py"))
	harness.Must(0, os.WriteFile(answer, source, 0o600))
	// python3 may be a version manager's script, which takes longer to start than Python does.
	itself := harness.Must(exec.Command("python3", "-c", "import sys; print(sys.executable)").Output())

	heading("Python", "Trials", "Judging exercise 6, s", "As many bare starts, s", "Ratio")
	judgingRow("the interpreter itself", strings.TrimSpace(string(itself)), answer)
	judgingRow("`python3` on the PATH", "python3", answer)
}

func judgingRow(name, python, answer string) {
	trials := 0
	options := judge.Options{Command: []string{python, answer}, Exercise: 6, Seed: 1}
	options.OnTrial = func(_, _ string) { trials++ }
	harness.Must(judge.Run(context.Background(), options))

	binary := harness.Binary()
	judged := trialOf(func() {
		harness.Must(0, exec.Command(binary, "judge", "--", python, answer).Run()) // fails unless every check passes
	})
	started := trialOf(func() {
		for range trials {
			harness.Must(0, exec.Command(python, "-c", "").Run())
		}
	})
	times := medianTimes(9, judged, started)
	row("%s | %d | %.2f | %.2f | %.1f", name, trials, times[0].Seconds(), times[1].Seconds(), ratio(times[0], times[1]))
}
