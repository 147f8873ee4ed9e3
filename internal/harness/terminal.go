package harness

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Patience is how long anything is waited for. It only ends a test that has already failed.
const Patience = 120 * time.Second

// Terminal is an emulator at the end of a stream.
type Terminal struct {
	mutex    sync.Mutex
	emulator *vt.Emulator
	raw      []byte
	input    io.Writer
	ended    chan struct{}
}

// Attach shows a stream on an emulator, which may answer queries on input.
func Attach(output io.Reader, input io.Writer, width, height int, answers bool) *Terminal {
	t := &Terminal{emulator: vt.NewEmulator(width, height), input: input, ended: make(chan struct{})}
	go func() {
		for buffer := make([]byte, 256); ; {
			n, err := t.emulator.Read(buffer)
			if err != nil {
				return
			}
			if answers {
				_, _ = input.Write(buffer[:n]) // the far end may have gone
			}
		}
	}()
	go func() {
		defer close(t.ended)
		_, _ = io.Copy(t, output)
		if pipe, closes := t.emulator.InputPipe().(io.Closer); closes {
			_ = pipe.Close()
		}
	}()
	return t
}

func (t *Terminal) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.raw = append(t.raw, p...)
	return t.emulator.Write(p)
}

// Type sends keys.
func (t *Terminal) Type(keys string) { _, _ = io.WriteString(t.input, keys) }

// With lends the emulator.
func (t *Terminal) With(use func(*vt.Emulator)) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	use(t.emulator)
}

// Screen returns the text on screen.
func (t *Terminal) Screen() (text string) {
	t.With(func(e *vt.Emulator) { text = e.String() })
	return text
}

// Raw returns every byte received.
func (t *Terminal) Raw() (raw string) {
	t.With(func(*vt.Emulator) { raw = string(t.raw) })
	return raw
}

// Restored reports whether the terminal is as a shell expects it.
func (t *Terminal) Restored() (restored bool) {
	t.With(func(e *vt.Emulator) { restored = !e.IsAltScreen() && !e.CursorHidden() })
	raw := t.Raw()
	return restored && strings.LastIndex(raw, "\x1b[?1002l") > strings.LastIndex(raw, "\x1b[?1002h")
}

// Eventually polls until something holds, and reports whether it came to.
func Eventually(holds func() bool) bool {
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// Await waits until the screen shows every text.
func (t *Terminal) Await(texts ...string) error {
	for _, text := range texts {
		if !Eventually(func() bool { return strings.Contains(t.Screen(), text) }) {
			return fmt.Errorf("the screen never showed %q:\n%s", text, t.Screen())
		}
	}
	return nil
}

// Program is a command that runs in a Terminal.
type Program struct {
	*Terminal
	*exec.Cmd
	PTY *os.File
}

// Environment is a plain modern terminal's.
func Environment(extra ...string) []string {
	return append([]string{"PATH=" + os.Getenv("PATH"), "TERM=xterm-256color", "LANG=C.UTF-8"}, extra...)
}

// Start runs a command on a pseudo-terminal.
func Start(command *exec.Cmd, width, height int, answers bool) *Program {
	file := Must(pty.StartWithSize(command, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
	return &Program{Attach(file, file, width, height, answers), command, file}
}

// Finish waits for the command and all its output, and returns its exit status.
func (p *Program) Finish() int {
	defer time.AfterFunc(Patience, func() { _ = p.Process.Kill() }).Stop()
	_ = p.Wait() // the status says it all
	<-p.ended
	return p.ProcessState.ExitCode()
}

// Stop ends the command, if it is still running.
func (p *Program) Stop() {
	if p.ProcessState == nil {
		_ = p.Process.Kill()
		_ = p.Wait()
	}
	_ = p.PTY.Close()
}
