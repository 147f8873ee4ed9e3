package ssh

import (
	"errors"
	"fmt"
	"sync"

	"golang.org/x/crypto/ssh"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/term"
	"fixstep/internal/words"
)

var errNoTerminal = errors.New(
	"the visualizer needs a terminal: use ssh -t. Without one, `trace` gives numbers and `lesson NAME --text` words")

// The variables that say what a terminal can show. No other is kept.
var terminalVariables = map[string]bool{
	"COLORTERM":           true,
	"NO_COLOR":            true,
	"LANG":                true,
	"LC_ALL":              true,
	"LC_CTYPE":            true,
	"RUNEWIDTH_EASTASIAN": true,
}

// The payloads of the requests that describe a terminal, with their fields in the order that SSH sends them.
type (
	ptyRequest struct {
		Term                    string
		Columns, Rows           uint32
		PixelWidth, PixelHeight uint32
		Modes                   string
	}
	windowChange struct {
		Columns, Rows           uint32
		PixelWidth, PixelHeight uint32
	}
	envRequest struct {
		Name, Value string
	}
)

// clientTerminal is what a client has said of its terminal.
type clientTerminal struct {
	wake chan<- struct{} // signalled when the window changes

	mutex         sync.Mutex
	requested     bool
	environment   map[string]string
	width, height int  // within the limits
	tooLarge      bool // the real window is beyond them
	resized       bool // since takeSize was last called
}

func newClientTerminal(wake chan<- struct{}) *clientTerminal {
	return &clientTerminal{wake: wake, environment: map[string]string{}}
}

// apply takes what a request says of the terminal, and reports whether it was of that kind.
func (t *clientTerminal) apply(request *ssh.Request) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch request.Type {
	case "pty-req":
		return t.openLocked(request.Payload)
	case "window-change":
		return t.resizeLocked(request.Payload)
	case "env":
		return t.setVariableLocked(request.Payload)
	}
	return false
}

func (t *clientTerminal) openLocked(payload []byte) bool {
	var pty ptyRequest
	if err := ssh.Unmarshal(payload, &pty); err != nil {
		return false
	}
	t.requested = true
	t.environment["TERM"] = words.Shorten(pty.Term, maxVariableLength)
	t.setSizeLocked(pty.Columns, pty.Rows)
	return true
}

func (t *clientTerminal) resizeLocked(payload []byte) bool {
	var window windowChange
	if err := ssh.Unmarshal(payload, &window); err != nil {
		return false
	}
	t.setSizeLocked(window.Columns, window.Rows)
	t.resized = true
	term.Nudge(t.wake)
	return true
}

func (t *clientTerminal) setSizeLocked(columns, rows uint32) {
	t.width = int(min(columns, access.MaxWidth))
	t.height = int(min(rows, access.MaxHeight))
	t.tooLarge = columns > access.MaxWidth || rows > access.MaxHeight
}

func (t *clientTerminal) setVariableLocked(payload []byte) bool {
	var variable envRequest
	if err := ssh.Unmarshal(payload, &variable); err != nil {
		return false
	}
	if !terminalVariables[variable.Name] {
		return false
	}
	t.environment[variable.Name] = words.Shorten(variable.Value, maxVariableLength)
	return true
}

func (t *clientTerminal) exists() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.requested
}

// mode says what the terminal can show, from what the client sent and from nothing on the server.
func (t *clientTerminal) mode() (cells.Mode, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.requested {
		return 0, errNoTerminal
	}
	lookUp := func(name string) string { return t.environment[name] }
	verdict, err := term.Detect(lookUp, true)
	return verdict.Mode, err
}

// notices returns what a student should be told about their terminal.
func (t *clientTerminal) notices() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.tooLarge {
		return nil
	}
	const notice = "This class draws windows of up to %dx%d, so part of yours stays empty"
	return []string{fmt.Sprintf(notice, access.MaxWidth, access.MaxHeight)}
}

// takeSize returns the size to draw at, and whether the window has changed since the last call.
func (t *clientTerminal) takeSize() (width, height int, resized bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	resized = t.resized
	t.resized = false
	return t.width, t.height, resized
}
