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

// tracing counts the traces under way, which share half a core between them.
type tracing struct{ running atomic.Int64 }

// runCommand runs `trace`, the only command there is.
func (v *visit) runCommand(ctx context.Context, line string) (status int) {
	const badUsage = 2
	if len(line) > longestCommand {
		v.tell(fmt.Sprintf("the command is longer than the limit of %d bytes", longestCommand))
		return badUsage
	}
	arguments, err := shlex.Split(line)
	if len(arguments) > 0 && arguments[0] == "fixstep" {
		arguments = arguments[1:]
	}
	if err != nil || len(arguments) == 0 || arguments[0] != "trace" {
		v.tell("found the command " + words.Quote(line) + "; allowed: trace FLAGS, or none for the visualizer")
		return badUsage
	}
	v.tracing.running.Add(1)
	defer v.tracing.running.Add(-1)
	worked := time.Now()
	rest := func() {
		if time.Since(worked) > term.Slice/2 {
			select {
			case <-time.After(term.Slice / 2 * time.Duration(2*v.tracing.running.Load()-1)):
			case <-ctx.Done():
			}
			worked = time.Now()
		}
	}
	return v.options.Trace(ctx, arguments[1:], v.text(v.channel), v.text(v.channel.Stderr()), rest)
}
