//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"fixstep/internal/harness"
)

// What a terminal sends for these keys.
const (
	up    = "\x1b[A"
	down  = "\x1b[B"
	right = "\x1bOC"
	enter = "\r"
	ctrlC = "\x03"
	ctrlZ = "\x1a"

	pageDown   = "\x1b[6~"
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
)

// run runs fixstep with no terminal, and wants it to succeed.
func run(t *testing.T, arguments ...string) (rows []string, messages string) {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.Command(harness.Binary(), arguments...)
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v: %s", arguments, err, &stderr)
	}
	return slices.Collect(strings.Lines(string(output))), stderr.String()
}

// start runs fixstep in a terminal, and in an empty folder.
func start(t *testing.T, environment []string, arguments ...string) *harness.Program {
	t.Helper()
	command := exec.Command(harness.Binary(), arguments...)
	command.Env = harness.Environment(environment...)
	command.Dir = t.TempDir()
	return inTerminal(t, command)
}

func inTerminal(t *testing.T, command *exec.Cmd) *harness.Program {
	program := harness.Start(command, 80, 24, true)
	t.Cleanup(program.Stop)
	return program
}

// serve starts a server with no terminal, and returns its address.
func serve(t *testing.T, flags ...string) string {
	t.Helper()
	harness.NeedSSH(t)
	arguments := []string{"serve", "--listen", "127.0.0.1:0", "--state", t.TempDir()}
	command := exec.Command(harness.Binary(), append(arguments, flags...)...)
	command.Env = harness.Environment("FIXSTEP_CODE=secret")
	output := harness.Must(command.StdoutPipe())
	harness.OK(t, command.Start())
	t.Cleanup(func() {
		harness.OK(t, command.Process.Signal(syscall.SIGINT))
		if err := command.Wait(); err != nil {
			t.Errorf("the server did not end cleanly: %v", err)
		}
	})
	firstLine := harness.Must(bufio.NewReader(output).ReadString('\n'))
	return addressIn(firstLine)
}

// addressIn returns the loopback address for the join command in a text.
func addressIn(text string) string {
	_, rest, _ := strings.Cut(text, "ssh -p ")
	port := strings.Fields(rest)[0]
	return "127.0.0.1:" + port
}

func sees(t *testing.T, program *harness.Program, texts ...string) {
	t.Helper()
	if err := program.Await(texts...); err != nil {
		t.Fatal(err)
	}
}

// restored reports whether both the screen and the line settings are as a shell expects them.
func restored(program *harness.Program) bool {
	modes := harness.Must(unix.IoctlGetTermios(int(program.PTY.Fd()), unix.TCGETS))
	echoes := modes.Lflag&unix.ECHO != 0
	readsLines := modes.Lflag&unix.ICANON != 0
	return echoes && readsLines && program.Restored()
}

// endsWith waits for a program, and wants it to exit with a status and give its terminal back.
func endsWith(t *testing.T, program *harness.Program, want int) {
	t.Helper()
	if status := program.Finish(); status != want {
		t.Errorf("the status is %d, want %d:\n%s", status, want, program.Screen())
	}
	if !restored(program) {
		t.Errorf("the terminal was not given back:\n%s", program.Screen())
	}
}
