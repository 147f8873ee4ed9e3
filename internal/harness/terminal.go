package harness

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/vt"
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
	go t.passReplies(answers)
	go t.show(output)
	return t
}

// passReplies reads the emulator's replies even if they are not wanted, since it blocks until they are read.
func (t *Terminal) passReplies(wanted bool) {
	buffer := make([]byte, 256)
	for {
		n, err := t.emulator.Read(buffer)
		if err != nil {
			return
		}
		if wanted {
			_, _ = t.input.Write(buffer[:n]) // the far end may have gone
		}
	}
}

func (t *Terminal) show(output io.Reader) {
	defer close(t.ended)
	_, _ = io.Copy(t, output)
	if pipe, closes := t.emulator.InputPipe().(io.Closer); closes {
		_ = pipe.Close() // ends passReplies
	}
}

func (t *Terminal) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.raw = append(t.raw, p...)
	return t.emulator.Write(p)
}

// Type sends keys.
func (t *Terminal) Type(keys string) { _, _ = io.WriteString(t.input, keys) }

// With calls use while nothing else touches the emulator.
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
	mouseOn := strings.LastIndex(raw, "\x1b[?1002h")
	mouseOff := strings.LastIndex(raw, "\x1b[?1002l")
	return restored && mouseOff > mouseOn
}

// Eventually polls until something holds, and reports whether it came to.
func Eventually(holds func() bool) bool {
	deadline := time.Now().Add(Patience)
	for time.Now().Before(deadline) {
		if holds() {
			return true
		}
		time.Sleep(5 * time.Millisecond)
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

// Locked lets keys and a terminal's answers be written from two goroutines.
func Locked(keyboard io.Writer) io.Writer { return &lockedWriter{out: keyboard} }

type lockedWriter struct {
	mutex sync.Mutex
	out   io.Writer
}

func (w *lockedWriter) Write(p []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.out.Write(p)
}
