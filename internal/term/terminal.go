// Package term is the one live driver: it ties an App to a terminal's bytes and
// to the wall clock. Local and served terminals differ only in their Encoder.
package term

import (
	"errors"
	"io"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// App is what a terminal shows. ui.Session is one.
type App interface {
	Handle(keys.Event) host.Request
	Advance(elapsed time.Duration, more func() bool) (wait time.Duration)
	Version() uint64
	Draw(*cells.Grid, host.Link)
	Finished() bool
}

// Encoder turns a grid into the bytes that bring the terminal up to date.
type Encoder interface {
	Encode(*cells.Grid) []byte
	Forget()
}

// Terminal is the far end.
type Terminal struct {
	Input   <-chan []byte // closed when the terminal is gone
	Output  io.Writer
	Encoder Encoder
	Mode    cells.Mode
	Size    func() (width, height int)
	Wake    <-chan struct{} // the size or the App has changed from outside
	Report  func(host.Link) // called at the first picture, then about once a second, and at each still one

	// MayCompress says that this may be a login by ssh, which has an option to compress.
	MayCompress bool
}

// InputOn and InputOff switch on and off the mouse and the marking of pasted text.
// InputOn also makes the keypad type its digits, in case an earlier program left it in application mode.
const (
	InputOn  = numericKeypad + "\x1b[?1002h\x1b[?1006h\x1b[?2004h"
	InputOff = "\x1b[?2004l\x1b[?1006l\x1b[?1002l"
)

const numericKeypad = "\x1b>"

// ErrGone reports that the terminal closed.
var ErrGone = errors.New("the terminal has gone")

const (
	// A terminal that does not know its own size is taken to have the usual one.
	usualWidth, usualHeight = 80, 24
	// Every cell takes memory, and a terminal may claim any size.
	maxWidth, maxHeight = 1000, 500
)

// usableSize returns the size to draw at.
func (t *Terminal) usableSize() (width, height int) {
	width, height = t.Size()
	if width <= 0 || height <= 0 {
		return usualWidth, usualHeight
	}
	return min(width, maxWidth), min(height, maxHeight)
}
