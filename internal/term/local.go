package term

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
)

// tcell widens arrows and blocks for the whole process if RUNEWIDTH_EASTASIAN is set. Such a
// terminal gets ASCII from us, and exports and served students must not inherit its widths.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// Present reports whether this process is talking to a terminal.
func Present() bool {
	return term.IsTerminal(int(os.Stdout.Fd())) && term.IsTerminal(int(os.Stdin.Fd()))
}

// errSuspend ends showOnce when the process is told to stop.
var errSuspend = errors.New("suspended")

// Show runs an App on this process's terminal, and gives the terminal back
// however that ends. wake has room for one signal.
func Show(ctx context.Context, app App, mode cells.Mode, wake chan struct{}) error {
	tty, err := openTTY()
	if err != nil {
		return fmt.Errorf("cannot open the terminal: %w", err)
	}
	for {
		showing, stopWatching := watchForStop(ctx)
		request, err := showOnce(showing, app, tty, mode, wake)
		stopWatching()
		if request != host.Suspend && !errors.Is(err, errSuspend) {
			return err
		}
		suspend()
	}
}

// showOnce takes the terminal, drives the App until it quits or suspends, and gives the terminal back.
func showOnce(ctx context.Context, app App, tty tcell.Tty, mode cells.Mode, wake chan struct{}) (host.Request, error) {
	screen, err := NewScreen(os.Getenv("TERM"))
	if err == nil {
		err = tty.Start()
	}
	if err != nil {
		return host.Quit, fmt.Errorf("cannot start the terminal: %w", err)
	}
	encoder := &localEncoder{screen: screen}
	reading, stopReading := context.WithCancel(context.Background())
	input := Chunks(reading, tty)
	defer func() { // this runs after a panic too
		closing := append([]byte(InputOff), encoder.close()...)
		restore(tty, closing, input)
		stopReading()
	}()

	// A window that shrinks and regrows between two frames has lost cells at the same size.
	var resized atomic.Bool
	tty.NotifyResize(func() {
		resized.Store(true)
		Nudge(wake)
	})
	size := func() (width, height int) {
		if resized.Swap(false) {
			encoder.Forget()
		}
		window, _ := tty.WindowSize() // no size at all is made 80x24
		return window.Width, window.Height
	}
	opening := append(screen.Pending(), InputOn...)
	if _, err := tty.Write(opening); err != nil {
		return host.Quit, ErrGone
	}
	return Drive(ctx, app, Terminal{
		Input:       input,
		Output:      tty,
		Encoder:     encoder,
		Mode:        mode,
		Size:        size,
		Wake:        wake,
		Report:      encoder.noteLink,
		MayCompress: true,
	})
}

const (
	// restoreWait is the longest that restore takes.
	restoreWait = time.Second
	// quietTime without input means that no more is coming.
	quietTime = 20 * time.Millisecond
)

// restore writes the closing bytes and leaves raw mode. It goes on whatever
// fails: the terminal may be gone, or stalled for good.
func restore(tty tcell.Tty, closing []byte, input <-chan []byte) {
	written := make(chan struct{})
	go func() {
		_, _ = tty.Write(closing)
		close(written)
	}()
	discardInput(input, written)
	stopTTY(tty)
}

// discardInput reads until written is closed and the input has then gone quiet.
// What is left of a long paste must be dropped, or the shell would run it.
func discardInput(input <-chan []byte, written <-chan struct{}) {
	deadline := time.After(restoreWait)
	var quiet <-chan time.Time
	for input != nil || written != nil { // each becomes nil when it is done with
		select {
		case <-written:
			written = nil
			quiet = time.After(quietTime)
		case _, open := <-input:
			if !open {
				input = nil
			} else if written == nil {
				quiet = time.After(quietTime)
			}
		case <-quiet:
			return
		case <-deadline:
			return
		}
	}
}
