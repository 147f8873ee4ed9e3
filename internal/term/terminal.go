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

// PatchEncoder is an Encoder that can also take what changed, in place of a grid.
type PatchEncoder interface {
	EncodePatch(*cells.Patch) (frame []byte, ok bool)
}

// Terminal is the far end.
type Terminal struct {
	Input   <-chan []byte // closed when the terminal is gone
	Output  io.Writer
	Encoder Encoder
	Mode    cells.Mode
	Size    func() (width, height int)
	Wake    <-chan struct{} // the size or the App has changed from outside

	// Query, if set, takes the place of the status query, for a far end that is no real terminal.
	// That answers as a terminal would, but without fail, and is asked nothing else.
	Query string

	// Echo, if set, returns once all that was written has reached the far
	// machine. It paces a terminal that answers no queries.
	Echo  func() error
	Share float64 // of one core; 0 for no limit
	Turns *Turns  // shared with other drivers; or nil
	// Waited, if set, returns how long the App has waited for others since the last call. That is not its work.
	Waited func() time.Duration
	Report func(host.Link) // called at the first picture, then about once a second, and at each still one

	// MayCompress says that this may be a login by ssh, which has an option to compress.
	MayCompress bool

	// Patch, if set, returns all that has changed since the App last drew or gave a patch, or nil if it must draw.
	Patch func(host.Link) *cells.Patch

	// WritesInline spares a goroutine, for an Output whose stalled write fails in time. Keys wait meanwhile.
	WritesInline bool

	// StopWithin, if set, cuts short the wait for the last answers once Drive's context has ended.
	StopWithin time.Duration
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
