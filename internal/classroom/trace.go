package classroom

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/google/shlex"

	"fixstep/internal/term"
	"fixstep/internal/words"
)

var errCtrlC = errors.New("you pressed Ctrl-C")

// runCommand runs `trace`, the only command there is.
func (s *sshSession) runCommand(ctx context.Context, command string) (status int) {
	arguments, err := traceArguments(command)
	if err != nil {
		s.tell(err.Error())
		return statusBadUsage
	}
	ctx, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	if s.terminal.exists() {
		go watchForCtrlC(newFloodReader(s.channel, s.end), interrupt)
	}

	rest := s.server.traces.start(ctx)
	defer s.server.traces.finish()
	stdout := s.textWriter(s.channel)
	stderr := s.textWriter(s.channel.Stderr())
	return s.server.options.Trace(ctx, arguments, stdout, stderr, rest)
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

// traceArguments returns what follows "trace" or "fixstep trace", and refuses any other command.
func traceArguments(command string) ([]string, error) {
	if len(command) > maxCommandBytes {
		return nil, fmt.Errorf("the command is longer than the limit of %d bytes", maxCommandBytes)
	}
	arguments, err := shlex.Split(command)
	if len(arguments) > 0 && arguments[0] == "fixstep" {
		arguments = arguments[1:]
	}
	if len(arguments) > 0 && slices.Contains([]string{"play", "judge", "exercise"}, arguments[0]) {
		return nil, fmt.Errorf("%s cannot be served, since a server never runs a student's program; "+
			"install fixstep on your own computer for that", arguments[0])
	}
	if err != nil || len(arguments) == 0 || arguments[0] != "trace" {
		found := words.Quote(command)
		return nil, fmt.Errorf("found the command %s; allowed: trace FLAGS, or none for the visualizer", found)
	}
	return arguments[1:], nil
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
			sleep(ctx, t.restTime())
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
