//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"fixstep/internal/harness"
)

func start(t *testing.T, environment []string, arguments ...string) *harness.Program {
	t.Helper()
	command := exec.Command(harness.Binary(), arguments...)
	command.Env, command.Dir = harness.Environment(environment...), t.TempDir()
	program := harness.Start(command, 80, 24, true)
	t.Cleanup(program.Stop)
	return program
}

func sees(t *testing.T, program *harness.Program, texts ...string) {
	t.Helper()
	if err := program.Await(texts...); err != nil {
		t.Fatal(err)
	}
}

func restored(program *harness.Program) bool {
	modes := harness.Must(unix.IoctlGetTermios(int(program.PTY.Fd()), unix.TCGETS))
	return modes.Lflag&unix.ECHO != 0 && modes.Lflag&unix.ICANON != 0 && program.Restored()
}

func TestKeysChangeBothRatesAndTheWindowMayChange(t *testing.T) {
	p := start(t, nil)
	sees(t, p, "physics 8 Hz", "display 30 Hz", "interpolate", "shown ")
	p.Type("\x1b[A\x1bOC")
	sees(t, p, "physics 11 Hz", "display 45 Hz")
	for want, size := range map[string]pty.Winsize{"too small": {Cols: 30, Rows: 8}, "moved/frame": {Cols: 140, Rows: 48}} {
		p.With(func(e *vt.Emulator) { e.Resize(int(size.Cols), int(size.Rows)) })
		harness.Must(0, pty.Setsize(p.PTY, &size))
		sees(t, p, want)
	}
}

func TestTheTerminalIsGivenBackHoweverItEnds(t *testing.T) {
	paste := strings.Repeat("pasted ", 3000)
	for name, c := range map[string]struct {
		keys   string
		signal syscall.Signal
		status int
	}{
		"q": {keys: "q"}, "Ctrl-C at the prompt": {keys: ":x\x03"}, "q before a long paste": {keys: "q" + paste},
		"SIGTERM": {signal: syscall.SIGTERM, status: 1}, "SIGHUP in a paste": {keys: "\x1b[200~" + paste, signal: syscall.SIGHUP, status: 1},
	} {
		p := start(t, nil)
		sees(t, p, "physics 8 Hz")
		go p.Type(c.keys)
		if c.signal != 0 {
			harness.Must(0, p.Process.Signal(c.signal))
		}
		if status := p.Finish(); status != c.status || !restored(p) {
			t.Errorf("%s: status %d, and restored is %v", name, status, restored(p))
		}
	}
}

func TestCtrlZSuspendsAndResumes(t *testing.T) {
	p := start(t, nil)
	sees(t, p, "physics 8 Hz")
	p.Type("\x1a")
	stopped := func() bool {
		return strings.Contains(string(harness.Must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Process.Pid)))), ") T ")
	}
	if !harness.Eventually(func() bool { return stopped() && p.Restored() }) {
		t.Fatal("it did not stop with the terminal given back")
	}
	harness.Must(0, p.Process.Signal(syscall.SIGCONT))
	sees(t, p, "physics 8 Hz")
	p.Type("\x1b[A")
	sees(t, p, "physics 11 Hz")
}

func TestEveryTerminalGetsAPicture(t *testing.T) {
	for environment, want := range map[string][2]string{
		"COLORTERM=truecolor": {"48;2;", "48;5;"}, "TERM=no-such-terminal LINES=-1 COLUMNS=x": {"48;5;", "48;2;"}, "TERM=linux": {"█", "8;5;"},
		"NO_COLOR=1": {"█", "\x1b[3"}, "LANG=C": {"@@", "▀"}, "LC_ALL=de_DE.ISO-8859-1": {"@@", "▀"}, "RUNEWIDTH_EASTASIAN=1": {"@@", "▀"},
	} {
		p := start(t, strings.Fields(environment), "--duration", "0.2")
		status, raw := p.Finish(), strings.NewReplacer("\x1b[39;49m", "", "\x1b[3;", "", "\x1b[3J", "").Replace(p.Raw())
		if status != 0 || !strings.Contains(raw, "interpolate") || !strings.Contains(raw, want[0]) || strings.Contains(raw, want[1]) {
			t.Errorf("%s: status %d, and the output %q", environment, status, raw[:min(len(raw), 600)])
		}
	}
	if p := start(t, []string{"TERM=dumb"}); p.Finish() != 1 || !strings.Contains(p.Screen(), "TERM=dumb") {
		t.Errorf("a dumb terminal got:\n%s", p.Screen())
	}
}

func TestWideBlocksAreNoticed(t *testing.T) {
	command := exec.Command(harness.Binary())
	command.Env = harness.Environment()
	p := harness.Start(command, 80, 24, false)
	defer p.Stop()
	sees(t, p, "↑↓")
	p.Type("\x1b[1;3R")
	sees(t, p, "^v", "@@")
}

func TestAnUnguardedSpiralStillAnswers(t *testing.T) {
	p := start(t, nil, "--physics", "1000", "--step-cost", "1s", "--max-frame", "off")
	sees(t, p, "work takes")
	p.Type("\x1b[B")
	sees(t, p, "physics 500 Hz")
	if p.Type("q"); p.Finish() != 0 {
		t.Error("it did not quit cleanly")
	}
}

func TestTheMenuSavesAndRecords(t *testing.T) {
	p := start(t, nil, "--scene", "lander", "--clock", "real")
	sees(t, p, "lander")
	p.Type("m\x1b[B\x1b[B\r")
	sees(t, p, "Saved as")
	p.Type("m\x1b[B\x1b[B\x1b[B\x1b[B\r")
	sees(t, p, "Recording to")
	p.Type("wwd")
	sees(t, p, "shown ")
	p.Type("q")
	files := harness.Must(os.ReadDir(p.Dir))
	if p.Finish() != 0 || len(files) != 2 || !strings.HasSuffix(files[0].Name(), ".png") {
		t.Fatalf("it made %v", files)
	}
	for _, flags := range [][]string{nil, {"--display", "144", "--thread", "own"}} {
		if rows, messages := run(t, append([]string{"trace", "--replay", p.Dir + "/" + files[1].Name()}, flags...)...); len(rows) < 2 || messages != "" {
			t.Errorf("the replay gave %d rows, and said %q", len(rows), messages)
		}
	}
}

func TestDoctor(t *testing.T) {
	p := start(t, nil, "doctor")
	sees(t, p, "should line up", "frame rate: ")
	p.Type("q")
	if p.Finish(); !strings.Contains(p.Screen(), "mode: 256, because TERM is") || !strings.Contains(p.Screen(), "delay: ") || !restored(p) {
		t.Errorf("it left:\n%s", p.Screen())
	}
}
