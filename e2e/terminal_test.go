//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"fixstep/internal/harness"
)

func resize(p *harness.Program, width, height int) {
	p.With(func(e *vt.Emulator) { e.Resize(width, height) })
	harness.Must(0, pty.Setsize(p.PTY, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

func TestKeysChangeBothRatesAndTheWindowMayChange(t *testing.T) {
	p := start(t, nil)
	sees(t, p, "physics 8 Hz", "display 30 Hz", "interpolate", "shown ")
	p.Type(up + right)
	sees(t, p, "physics 11 Hz", "display 45 Hz")
	resize(p, 30, 8)
	sees(t, p, "too small")
	resize(p, 140, 48)
	sees(t, p, "moved/frame")
}

func TestAPausedWindowThatShrinksAndRegrowsIsPaintedAfresh(t *testing.T) {
	p := start(t, nil)
	sees(t, p, "physics 8 Hz")
	p.Type(" ")
	sees(t, p, "paused")
	p.With(func(e *vt.Emulator) {
		e.Resize(2, 2)
		e.Resize(80, 24)
	})
	harness.OK(t, p.Process.Signal(syscall.SIGWINCH))
	sees(t, p, "physics 8 Hz")
}

func TestTheTerminalIsAskedToMarkPastesAndTheyRunNoKeys(t *testing.T) {
	p := start(t, nil)
	sees(t, p, "physics 8 Hz")
	if !strings.Contains(p.Raw(), "\x1b[?2004h") {
		t.Error("the terminal was not asked to mark pasted text")
	}
	p.Type(pasteStart + "q" + pasteEnd + up)
	sees(t, p, "physics 11 Hz")
}

func TestEveryTerminalGetsAPicture(t *testing.T) {
	// These begin as a foreground colour does, but set none.
	dropLookalikes := strings.NewReplacer("\x1b[39;49m", "", "\x1b[3;", "", "\x1b[3J", "")
	for environment, output := range map[string]struct{ has, lacks string }{
		"COLORTERM=truecolor":                      {has: "48;2;", lacks: "48;5;"},
		"TERM=no-such-terminal LINES=-1 COLUMNS=x": {has: "48;5;", lacks: "48;2;"},
		"TERM=linux":                               {has: "█", lacks: "8;5;"},
		"NO_COLOR=1":                               {has: "█", lacks: "\x1b[3"},
		"LANG=C":                                   {has: "@@", lacks: "▀"},
		"LC_ALL=de_DE.ISO-8859-1":                  {has: "@@", lacks: "▀"},
		"RUNEWIDTH_EASTASIAN=1":                    {has: "@@", lacks: "▀"},
	} {
		p := start(t, strings.Fields(environment), "--duration", "0.2")
		status := p.Finish()
		raw := dropLookalikes.Replace(p.Raw())
		inRightMode := strings.Contains(raw, output.has) && !strings.Contains(raw, output.lacks)
		if status != 0 || !strings.Contains(raw, "interpolate") || !inRightMode {
			t.Errorf("%s: status %d, and the output %.600q", environment, status, raw)
		}
	}
}

func TestADumbTerminalIsRefused(t *testing.T) {
	p := start(t, []string{"TERM=dumb"})
	if status := p.Finish(); status != 1 || !strings.Contains(p.Screen(), "TERM=dumb") {
		t.Errorf("status %d:\n%s", status, p.Screen())
	}
}

func TestATerminalThatIsNotTheControllingOneGetsAPicture(t *testing.T) {
	command := exec.Command(harness.Binary())
	command.Env = harness.Environment()
	size := &pty.Winsize{Cols: 80, Rows: 24}
	file := harness.Must(pty.StartWithAttrs(command, size, &syscall.SysProcAttr{Setsid: true}))
	p := &harness.Program{Terminal: harness.Attach(file, file, 80, 24, true), Cmd: command, PTY: file}
	defer p.Stop()
	sees(t, p, "physics 8 Hz")
}

func TestWideBlocksAreNoticed(t *testing.T) {
	command := exec.Command(harness.Binary())
	command.Env = harness.Environment()
	p := harness.Start(command, 80, 24, false)
	defer p.Stop()
	sees(t, p, "↑↓")
	p.Type("\x1b[2;4R") // the cursor is in column 4 after two characters
	sees(t, p, "^v", "@@")
}

func TestKeysOfOtherTerminalsAndLayoutsWork(t *testing.T) {
	const altF3, keypad5, keypad9, keypadEnter = "\x1b[1;3R", "\x1bOu", "\x1bOy", "\x1bOM"
	p := start(t, nil)
	sees(t, p, "physics 8 Hz")
	p.Type(altF3 + "Жphysics=" + keypad5 + keypad9 + keypadEnter)
	sees(t, p, "physics 59 Hz ↑↓")
	p.Type("й")
	endsWith(t, p, 0)
}

func TestAnUnguardedSpiralStillAnswers(t *testing.T) {
	p := start(t, nil, "--physics", "1000", "--step-cost", "1s", "--max-frame", "off")
	sees(t, p, "work takes")
	p.Type(down)
	sees(t, p, "physics 500 Hz")
	p.Type("q")
	endsWith(t, p, 0)
}

func TestTheMenuSavesAndRecords(t *testing.T) {
	p := start(t, nil, "--scene", "lander", "--clock", "real")
	sees(t, p, "lander")
	p.Type("m" + strings.Repeat(down, 2) + enter)
	sees(t, p, "Saved as")
	p.Type("m" + strings.Repeat(down, 4) + enter)
	sees(t, p, "Recording to")
	p.Type("wwd")
	sees(t, p, "shown ")
	p.Type("q")
	endsWith(t, p, 0)

	files := harness.Must(os.ReadDir(p.Dir))
	if len(files) != 2 || !strings.HasSuffix(files[0].Name(), ".png") {
		t.Fatalf("it made %v", files)
	}
	replay := []string{"trace", "--replay", filepath.Join(p.Dir, files[1].Name())}
	for _, flags := range [][]string{nil, {"--display", "144", "--thread", "own"}} {
		rows, messages := run(t, append(replay, flags...)...)
		if len(rows) < 2 || messages != "" {
			t.Errorf("the replay gave %d rows, and said %q", len(rows), messages)
		}
	}
}

func TestDoctorLeavesItsReportOnTheScreen(t *testing.T) {
	p := start(t, nil, "doctor")
	sees(t, p, "should line up", "frame rate: ")
	p.Type("q")
	endsWith(t, p, 0)
	sees(t, p, "mode: 256, because TERM is", "delay: ")
}
