package term

import (
	"context"

	"github.com/gdamore/tcell/v2"
)

func openTTY() (tcell.Tty, error) { return openConsole() }

// stopTTY ignores a failure: the console may be gone, and then there is nothing to restore.
func stopTTY(tty tcell.Tty) { _ = tty.Stop() }

// Windows has no job control, so Ctrl-Z only repaints.

func watchForStop(ctx context.Context) (context.Context, func()) { return ctx, func() {} }

func suspend() {}

// IgnoreSuspend has nothing to do here.
func IgnoreSuspend() {}
