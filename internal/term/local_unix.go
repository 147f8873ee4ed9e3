//go:build unix

package term

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/gdamore/tcell/v2"
)

func openTTY() (tcell.Tty, error) {
	if tty, err := tcell.NewDevTty(); err == nil {
		return tty, nil
	}
	return tcell.NewDevTtyFromDev("/dev/stdin") // a terminal that is not this process's controlling one
}

// stopTTY needs no Drain: Stop wakes the reader, and Drain would wait for a stalled terminal.
func stopTTY(tty tcell.Tty) { _ = tty.Stop() }

// watchForStop ends a context when the process is told to suspend.
func watchForStop(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTSTP)
	go func() {
		select {
		case <-signals:
			cancel(errSuspend)
		case <-ctx.Done():
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		cancel(nil)
	}
}

// IgnoreSuspend keeps this process running when it is told to suspend.
func IgnoreSuspend() { signal.Ignore(syscall.SIGTSTP) }

// suspend stops the whole job, as Ctrl-Z would, and returns when it is continued.
func suspend() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	signal.Ignore(syscall.SIGTSTP)
	_ = syscall.Kill(0, syscall.SIGTSTP) // for a parent such as `go run`, which the shell is waiting on
	if err := syscall.Kill(os.Getpid(), syscall.SIGSTOP); err == nil {
		<-continued
	}
}
