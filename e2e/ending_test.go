//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"

	"fixstep/internal/harness"
)

// letChildrenGetHangups undoes nohup for the programs that a test starts. A child
// inherits an ignored signal, but starts with the default for one that its parent catches.
func letChildrenGetHangups() {
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // never read, so this process still survives one
	}
}

func TestTheTerminalIsGivenBackHoweverItEnds(t *testing.T) {
	letChildrenGetHangups()
	paste := strings.Repeat("pasted ", 3000)
	for name, ending := range map[string]struct {
		environment []string
		keys        string
		signal      syscall.Signal
		status      int
	}{
		"q":                       {keys: "q"},
		"Ctrl-C at the prompt":    {keys: ":x" + ctrlC},
		"q before a long paste":   {keys: "q" + paste},
		"q with no mouse in TERM": {environment: []string{"TERM=vt100"}, keys: "q"},
		"SIGTERM":                 {signal: syscall.SIGTERM, status: 1},
		"SIGHUP in a paste":       {keys: pasteStart + paste, signal: syscall.SIGHUP, status: 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t, ending.environment)
			sees(t, p, "physics 8 Hz")
			go p.Type(ending.keys)
			if ending.signal != 0 {
				harness.OK(t, p.Process.Signal(ending.signal))
			}
			endsWith(t, p, ending.status)
		})
	}
}

func TestAHangupThatWasIgnoredStaysIgnored(t *testing.T) {
	command := exec.Command("sh", "-c", `trap "" HUP; exec "$0"`, harness.Binary()) // as nohup does
	command.Env = harness.Environment()
	p := inTerminal(t, command)
	sees(t, p, "physics 8 Hz")
	harness.OK(t, p.Process.Signal(syscall.SIGHUP))
	p.Type(up)
	sees(t, p, "physics 11 Hz")
	p.Type("q")
	endsWith(t, p, 0)
}

func isStopped(p *harness.Program) bool {
	status := harness.Must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Process.Pid)))
	return strings.Contains(string(status), ") T ")
}

func TestTheTerminalIsGivenBackWhileSuspended(t *testing.T) {
	for name, suspend := range map[string]func(*harness.Program){
		"Ctrl-Z":  func(p *harness.Program) { p.Type(ctrlZ) },
		"SIGTSTP": func(p *harness.Program) { harness.OK(t, p.Process.Signal(syscall.SIGTSTP)) },
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t, nil)
			sees(t, p, "physics 8 Hz")
			suspend(p)
			if !harness.Eventually(func() bool { return isStopped(p) && p.Restored() }) {
				t.Fatal("it did not stop with the terminal given back")
			}
			harness.OK(t, p.Process.Signal(syscall.SIGCONT))
			sees(t, p, "physics 8 Hz")
			p.Type(up)
			sees(t, p, "physics 11 Hz")
		})
	}
}
