//go:build linux

package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
)

// playStarter plays exercise 1 of a fresh starter, and returns a way to save other text in it.
func playStarter(t *testing.T, variables ...string) (program *harness.Program, folder string, save func(string)) {
	t.Helper()
	python := harness.NeedLanguage(t, exercise.Python)
	folder = t.TempDir()
	starter := harness.Must(exercise.Write(exercise.Python, folder)).Starter.Path
	command := exec.Command(harness.Binary(), "play", "--exercise", "1", "--", python, "loop.py")
	command.Env = harness.Environment(variables...)
	command.Dir = folder
	save = func(text string) {
		harness.OK(t, os.WriteFile(starter, []byte("from fixstep import *\n"+text), 0o600))
	}
	return inTerminal(t, command), folder, save
}

const deltaTime = `
print("mended")
last = now()
while running():
    t = now()
    step(t - last)
    last = t
    draw(position())
`

func TestAStudentMendsTheStarterAndSeesTheChecksPass(t *testing.T) {
	t.Parallel()
	program, _, save := playStarter(t)
	sees(t, program, "your loop", "a right loop", "√ runs", "× pace", "[step-per-frame]")
	save(deltaTime)
	sees(t, program, "3 of 3 checks pass", "--exercise 2", "> mended")
	save("running()\n1 / 0\n")
	sees(t, program, "Your lane has stopped", "ZeroDivisionError")
	program.Type("q")
	endsWith(t, program, 0)
}

const unruly = `
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
open("pids-%d" % os.getpid(), "w").write("%d %d" % (os.getpid(), child.pid))
running()
while True:
    print("\x1b[?1049l\x1b[2J\x1b]0;title\x07unruly", flush=True)
`

func TestAnUnrulyProgramCannotSpoilTheScreenOrOutliveIt(t *testing.T) {
	t.Parallel()
	program, folder, save := playStarter(t)
	sees(t, program, "× pace")
	save(unruly)
	sees(t, program, "> unruly")
	program.Type("\x1b[C")
	sees(t, program, "display 45 Hz")
	program.Type("q")
	endsWith(t, program, 0)
	if strings.Contains(program.Raw(), "]0;title") {
		t.Error("its escape codes reached the terminal")
	}
	var pids []string
	for _, path := range harness.Must(filepath.Glob(filepath.Join(folder, "pids-*"))) {
		pids = append(pids, strings.Fields(string(harness.Must(os.ReadFile(path))))...)
	}
	for _, pid := range pids {
		if !harness.Eventually(func() bool { return hasEnded(pid) }) {
			t.Errorf("process %s still runs", pid)
		}
	}
	if len(pids) < 2 {
		t.Errorf("found the processes %v", pids)
	}
}

// hasEnded is true for a zombie too, since a container may have nobody to collect one.
func hasEnded(pid string) bool {
	if errors.Is(syscall.Kill(harness.Must(strconv.Atoi(pid)), 0), syscall.ESRCH) {
		return true
	}
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	return strings.Contains(string(status), "zombie")
}

func TestPlaySaysWhyItCannotStart(t *testing.T) {
	t.Parallel()
	for want, arguments := range map[string]string{
		"no-such-python":             "-- no-such-python loop.py",
		"cannot be recorded":         "--record a.rec -- true",
		"command to play is missing": "",
		"allowed: 1 to 6":            "--exercise 7 -- true",
		"put it first":               "true --display 30",
	} {
		program := start(t, nil, append([]string{"play"}, strings.Fields(arguments)...)...)
		if status := program.Finish(); status != 2 {
			t.Errorf("%s: the status is %d", arguments, status)
		}
		sees(t, program, want)
	}
}

func TestAStudentsProgramGetsTheEnvironmentThatTheyGave(t *testing.T) {
	t.Parallel()
	program, _, save := playStarter(t, "NO_COLOR=1", "LC_ALL=en_US.UTF-8")
	sees(t, program, "× pace") // By now the screen is up, and a saved file starts a new process.
	save("import os\nprint('got', os.getenv('NO_COLOR'), os.getenv('LC_ALL'))\n" + deltaTime)
	sees(t, program, "> got 1 en_US.UTF-8")
}
