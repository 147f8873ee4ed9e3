package classroom

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/google/shlex"

	"fixstep/internal/term"
	"fixstep/internal/words"
)

// runCommand runs `trace`, the only command there is.
func (s *sshSession) runCommand(ctx context.Context, command string) (status int) {
	arguments, err := traceArguments(command)
	if err != nil {
		s.tell(err.Error())
		return statusBadUsage
	}
	rest := s.server.traces.start(ctx)
	defer s.server.traces.finish()
	stdout := s.textWriter(s.channel)
	stderr := s.textWriter(s.channel.Stderr())
	return s.server.options.Trace(ctx, arguments, stdout, stderr, rest)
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
