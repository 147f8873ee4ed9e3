package ssh

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/term"
)

var errCtrlC = errors.New("you pressed Ctrl-C")

func (s *session) runTrace(ctx context.Context, arguments []string) (status int) {
	ctx, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	if s.terminal.exists() {
		go watchForCtrlC(s.keyboard(), interrupt)
	}

	rest := s.server.traces.start(ctx)
	defer s.server.traces.finish()
	stdout := s.textWriter(s.channel)
	stderr := s.textWriter(s.channel.Stderr())
	return s.server.options.Trace(ctx, s.class.Library(s.login()), arguments, stdout, stderr, rest)
}

// watchForCtrlC reads a keyboard until the session ends. A client with a terminal is in raw mode,
// so Ctrl-C does not stop its ssh: it arrives here as a byte.
func watchForCtrlC(keyboard io.Reader, interrupt context.CancelCauseFunc) {
	const ctrlC = 0x03
	typed := make([]byte, 256)
	for {
		n, err := keyboard.Read(typed)
		if slices.Contains(typed[:n], ctrlC) {
			interrupt(errCtrlC)
		}
		if err != nil {
			return
		}
	}
}

// traceWorkTime is how long a trace works between rests.
const traceWorkTime = term.Slice / 2

// traceThrottle holds all the traces under way to half a core between them.
type traceThrottle struct{ running atomic.Int64 }

// start counts a trace until finish is called. The trace must call rest often.
func (t *traceThrottle) start(ctx context.Context) (rest func()) {
	t.running.Add(1)
	workingSince := time.Now()
	return func() {
		if time.Since(workingSince) > traceWorkTime {
			access.Sleep(ctx, t.restTime())
			workingSince = time.Now()
		}
	}
}

func (t *traceThrottle) finish() { t.running.Add(-1) }

// restTime lasts until a trace's next turn. In one round each trace works once,
// and then the core is left free for as long again.
func (t *traceThrottle) restTime() time.Duration {
	allWork := time.Duration(t.running.Load()) * traceWorkTime
	round := 2 * allWork
	return round - traceWorkTime
}
