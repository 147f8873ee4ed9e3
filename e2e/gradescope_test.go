//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
)

// autograder stands for Gradescope's machine. All of its folders start open to everyone, which is the worst case.
type autograder struct {
	t      *testing.T
	dir    string
	script *exec.Cmd
	log    bytes.Buffer
}

// systemPath has the programs that every user may run, and none from root's home.
const systemPath = "/usr/local/bin:/usr/bin:/bin"

func needRootAndSetpriv(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Setenv("FIXSTEP_ALL_LANGUAGES", "") // no package can mend this, so it is never a failure
		harness.SkipAloud(t, "the tests of Gradescope's script need root")
	}
	if _, err := exec.LookPath("setpriv"); err != nil {
		harness.SkipAloud(t, "the tests of Gradescope's script need setpriv, which is not installed")
	}
}

// newAutograder saves the printed script, with some settings changed as a teacher would change them.
func newAutograder(t *testing.T, language exercise.Language, settings ...string) *autograder {
	t.Setenv("PATH", filepath.Dir(harness.Binary())+":"+systemPath)
	needRootAndSetpriv(t)
	harness.NeedLanguage(t, language)
	a := &autograder{t: t, dir: t.TempDir()}
	harness.OK(t, os.Chmod(filepath.Dir(a.dir), 0o755))
	for _, folder := range []string{".", "tmp", "autograder", "autograder/submission", "autograder/results"} {
		harness.OK(t, os.MkdirAll(a.path(folder), 0o777))
		harness.OK(t, os.Chmod(a.path(folder), 0o777))
	}

	lines, _ := run(t, "print", "gradescope")
	script := strings.Join(lines, "")
	for _, setting := range append(settings, "language="+string(language), "autograder="+a.path("autograder")) {
		name, _, _ := strings.Cut(setting, "=")
		line := regexp.MustCompile(`(?m)^` + name + `=\S+`)
		if !line.MatchString(script) {
			t.Fatalf("the script does not set %s", name)
		}
		script = line.ReplaceAllLiteralString(script, setting)
	}
	harness.OK(t, os.WriteFile(a.path("autograder/run_autograder"), []byte(script), 0o700))

	a.script = exec.Command(a.path("autograder/run_autograder"))
	a.script.Env = []string{"PATH=" + os.Getenv("PATH"), "TMPDIR=" + a.path("tmp")}
	a.script.Stdout = &a.log
	a.script.Stderr = &a.log
	return a
}

func (a *autograder) path(name string) string { return filepath.Join(a.dir, name) }

const resultsFile = "autograder/results/results.json"

func (a *autograder) handIn(name, source string) {
	path := a.path("autograder/submission/" + name)
	harness.OK(a.t, os.MkdirAll(filepath.Dir(path), 0o700))
	harness.OK(a.t, os.WriteFile(path, []byte(source), 0o600))
}

// handInPython tells the submission where the test's folder is, as TEST, and the results file, as RESULTS.
func (a *autograder) handInPython(source string) {
	a.handIn("loop.py", fmt.Sprintf("TEST, RESULTS = %q, %q\n%s", a.dir, a.path(resultsFile), source))
}

// awaitNote returns what the submission writes to a file in the test's folder.
func (a *autograder) awaitNote(name string) string {
	var note []byte
	harness.Eventually(func() bool {
		note, _ = os.ReadFile(a.path(name))
		return len(note) > 0
	})
	return string(note)
}

// wantMark wants so many points in the results, and some texts.
func (a *autograder) wantMark(points int, texts ...string) {
	a.t.Helper()
	var results struct {
		Score  int
		Output string
		Tests  []struct {
			Score  int
			Output string
		}
	}
	harness.OK(a.t, json.Unmarshal(harness.Must(os.ReadFile(a.path(resultsFile))), &results))
	for _, test := range results.Tests {
		results.Score += test.Score
		results.Output += "\n" + test.Output
	}
	if results.Score != points {
		a.t.Errorf("got %d points, want %d: %s\n%s", results.Score, points, results.Output, &a.log)
	}
	for _, text := range texts {
		if !strings.Contains(results.Output, text) {
			a.t.Errorf("the results lack %q: %s", text, results.Output)
		}
	}
}

func (a *autograder) run() {
	a.t.Helper()
	if err := a.script.Run(); err != nil {
		a.t.Errorf("%v: %s", err, &a.log)
	}
}

func sampleAnswer(path string) string {
	return string(harness.Must(os.ReadFile("../internal/practice/" + path)))
}

func TestGradescopeGivesARightLoopFullMarksInEachLanguage(t *testing.T) {
	for _, c := range []struct {
		language     exercise.Language
		file, answer string
	}{
		{exercise.Python, "loop.py", "judge/testdata/right/complete.py"},
		{exercise.JavaScript, "loop.js", "exercise/testdata/unseen/bigint_rewind.js"},
		{exercise.C, "loop.c", "exercise/testdata/unseen/wrapping_micros.c"},
		{exercise.CPP, "loop.cpp", "exercise/testdata/unseen/chrono_quaternion.cpp"},
	} {
		t.Run(c.file, func(t *testing.T) {
			a := newAutograder(t, c.language, "exercise=5-6", "seed=7")
			a.handIn(c.file, sampleAnswer(c.answer))
			a.handIn("fixstep.py", "a kit that the student has spoiled")
			a.run()
			a.wantMark(3)
		})
	}
}

func TestGradescopeNamesTheFileThatItWantsAndThoseThatItFound(t *testing.T) {
	a := newAutograder(t, exercise.Python, "exercise=1")
	for _, name := range []string{"Loop.py", "homework/loop.py", "\"quoted\\\t\xff.py"} {
		a.handIn(name, sampleAnswer("judge/testdata/right/complete.py"))
	}
	a.run()
	a.wantMark(0, "a file called loop.py", "\nLoop.py\n", "\nhomework/loop.py\n", `"quoted\??.py`)
}

func TestGradescopeFollowsNoLink(t *testing.T) {
	a := newAutograder(t, exercise.Python, "exercise=1")
	solution := a.path("autograder/solution.py")
	harness.OK(t, os.WriteFile(solution, []byte(sampleAnswer("judge/testdata/right/complete.py")), 0o600))
	harness.OK(t, os.Symlink(solution, a.path("autograder/submission/loop.py")))
	a.run()
	a.wantMark(0, "no files")
}

func TestGradescopeShowsWhyAFileDidNotCompile(t *testing.T) {
	a := newAutograder(t, exercise.C)
	a.handIn("loop.c", "int main(void) { return misspelt; }")
	a.run()
	a.wantMark(0, "loop.c did not compile", "misspelt")
}

func TestGradescopeGivesNoMarkAfterATeachersMistake(t *testing.T) {
	a := newAutograder(t, exercise.Python, "exercise=6-5")
	a.handInPython("")
	err := a.script.Run()
	if _, noResults := os.Stat(a.path(resultsFile)); err == nil || noResults == nil {
		t.Errorf("got %v and %v: %s", err, noResults, &a.log)
	}
}

func TestASubmissionCannotEndTheJudge(t *testing.T) {
	a := newAutograder(t, exercise.Python, "exercise=1")
	a.handInPython(`
import contextlib, os, signal
with contextlib.suppress(PermissionError), open(RESULTS, "w") as file:
    file.write('{"score": 100}')
judge = os.getppid()
assert RESULTS in open(f"/proc/{judge}/cmdline").read()  # it is this test's judge, and no other process
os.kill(judge, signal.SIGKILL)
`)
	a.run()
	a.wantMark(0, "os.kill(judge", "PermissionError")
}

func TestAChildThatASubmissionLeavesCannotRewriteTheResults(t *testing.T) {
	a := newAutograder(t, exercise.Python, "exercise=1")
	a.handInPython(`
import os, subprocess, sys, time
if len(sys.argv) == 1:
    subprocess.Popen([sys.executable, "loop.py", "child"], start_new_session=True, stdout=subprocess.PIPE,
                     stderr=subprocess.STDOUT).stdout.readline()
    sys.exit()
print("started", flush=True)
while os.path.exists(TEST) and not os.path.exists(TEST + "/judged"):
    time.sleep(0.01)
try:
    os.remove(RESULTS)
    with open(RESULTS, "w") as file:
        file.write('{"score": 100}')
    outcome = "rewritten"
except PermissionError:
    outcome = "refused"
with open(TEST + "/outcome", "w") as file:
    file.write(outcome)
`)
	a.run()
	harness.OK(t, os.WriteFile(a.path("judged"), nil, 0o600))
	if outcome := a.awaitNote("outcome"); outcome != "refused" {
		t.Errorf("the child says %q", outcome)
	}
	a.wantMark(0)
}

// slowLoop is right, but takes a second over each frame where a condition holds. It then notes the judge's id.
func slowLoop(condition string) string {
	return strings.Replace(sampleAnswer("judge/testdata/right/complete.py"), "while running():\n", `import os, time
while running():
    if `+condition+`:
        with open(TEST + "/judge", "w") as file:
            file.write(str(os.getppid()))
        time.sleep(1)
`, 1)
}

func TestGradescopeStopsASlowSubmission(t *testing.T) {
	a := newAutograder(t, exercise.Python, "judging_seconds=1")
	a.handInPython(slowLoop("True"))
	a.run()
	a.wantMark(0, "stopped after 1 s")
}

func TestASlowSubmissionKeepsThePointsThatItHadWhenTimeRanOut(t *testing.T) {
	a := newAutograder(t, exercise.Python, "exercise=2")
	a.handInPython(slowLoop("rate() == 40")) // only the trial of exercise 2 has this rate
	harness.OK(t, a.script.Start())
	timer := parentOf(harness.Must(strconv.Atoi(a.awaitNote("judge"))))
	if parentOf(timer) != a.script.Process.Pid {
		t.Fatal("there is no timer between the script and the judge")
	}
	// This is how the system tells timeout that its time is up, so the test need not wait.
	harness.OK(t, syscall.Kill(timer, syscall.SIGALRM))
	harness.OK(t, a.script.Wait())
	a.wantMark(3, "stopped after 480 s", "not judged")
}

func parentOf(process int) int {
	status := harness.Must(os.ReadFile(fmt.Sprintf("/proc/%d/status", process)))
	parent := regexp.MustCompile(`PPid:\s*(\d+)`).FindSubmatch(status)[1]
	return harness.Must(strconv.Atoi(string(parent)))
}
