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
	"fixstep/internal/host"
)

// tcell widens arrows and blocks for the whole process if RUNEWIDTH_EASTASIAN is set. Such a
// terminal gets ASCII from us, and exports and served students must not inherit its widths.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// Present reports whether this process is talking to a terminal.
func Present() bool {
	return term.IsTerminal(int(os.Stdout.Fd())) && term.IsTerminal(int(os.Stdin.Fd()))
}

// errSuspend ends a spell on screen when the process is told to stop.
var errSuspend = errors.New("suspended")

// Show runs an App on this process's terminal, and gives the terminal back
// however that ends. wake has room for one signal.
func Show(ctx context.Context, app App, mode cells.Mode, wake chan struct{}) error {
	tty, err := openTTY()
	if err != nil {
		return fmt.Errorf("cannot open the terminal: %w", err)
	}
	for {
		request, err := showOnce(ctx, app, tty, mode, wake)
		if request != host.Suspend && !errors.Is(err, errSuspend) {
			return err
		}
		suspend()
	}
}

func showOnce(ctx context.Context, app App, tty tcell.Tty, mode cells.Mode, wake chan struct{}) (host.Request, error) {
	screen, err := NewScreen(os.Getenv("TERM"))
	if err == nil {
		err = tty.Start()
	}
	if err != nil {
		return host.Quit, fmt.Errorf("cannot start the terminal: %w", err)
	}
	reading, stopReading := context.WithCancel(context.Background())
	input := Chunks(reading, tty)
	defer func() { // this runs after a panic too
		restore(tty, append([]byte(InputOff), screen.Close()...), input)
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
			screen.Forget()
		}
		window, _ := tty.WindowSize() // no size at all is made 80x24
		return window.Width, window.Height
	}
	if _, err := tty.Write(append(screen.Pending(), InputOn...)); err != nil {
		return host.Quit, ErrGone
	}
	ctx, stopWatching := watchForStop(ctx)
	defer stopWatching()
	return Drive(ctx, app, Terminal{Input: input, Output: tty, Encoder: screen, Mode: mode, Size: size, Wake: wake})
}

// restore goes on whatever fails: the terminal may be gone, or stalled for good.
func restore(tty tcell.Tty, goodbye []byte, input <-chan []byte) {
	written := make(chan struct{})
	go func() {
		_, _ = tty.Write(goodbye)
		close(written)
	}()
	// What is left of a long paste is read and dropped, or the shell would run it.
	deadline := time.After(time.Second)
	for quiet := (<-chan time.Time)(nil); input != nil || written != nil; {
		select {
		case <-written:
			written, quiet = nil, time.After(20*time.Millisecond)
		case _, open := <-input:
			if !open {
				input = nil
			} else if written == nil {
				quiet = time.After(20 * time.Millisecond)
			}
		case <-quiet:
			input = nil
		case <-deadline:
			input, written = nil, nil
		}
	}
	stopTTY(tty)
}
