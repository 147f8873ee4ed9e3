package class

import (
	"context"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/harness"
)

func TestTraceIsTheOnlyCommandAndHasALength(t *testing.T) {
	longest := "trace " + strings.Repeat("x", 4096-len("trace "))
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for _, test := range []struct {
			command, output string
			status          int
		}{
			{command: `trace --label "a b"`, output: "traced --label|a b\n"},
			{command: "fixstep trace --summary", output: "traced --summary\n"},
			{command: longest, output: "traced xxx"},
			{command: longest + "x", output: "limit of 4096 bytes", status: 2},
			{command: "ls", output: "allowed: trace", status: 2},
			{command: "scp -f host_key", output: "allowed: trace", status: 2},
			{command: "fixstep serve", output: "allowed: trace", status: 2},
			{command: "play -- python3 loop.py", output: "play cannot be served", status: 2},
			{command: "fixstep judge -- sh", output: "judge cannot be served", status: 2},
			{command: "fixstep", output: "allowed: trace", status: 2},
			{command: `trace "unclosed`, output: "allowed: trace", status: 2},
		} {
			output, status := r.logIn("ada", classCode).run(test.command)
			if status != test.status || !strings.Contains(output, test.output) {
				t.Errorf("%.30q gave the status %d and %.80q", test.command, status, output)
			}
		}
	})
}

func TestATraceToATerminalGetsCarriageReturns(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		session := harness.Must(r.logIn("ada", classCode).NewSession())
		harness.OK(t, session.RequestPty("xterm", 24, 80, nil))
		if output := harness.Must(session.Output("trace x")); string(output) != "traced x\r\n" {
			t.Errorf("got %q", output)
		}
	})
}

func TestOnlyCtrlCAtATerminalOrAFloodStopsATrace(t *testing.T) {
	minuteTrace := withTrace(func(ctx context.Context, _ io.Writer, _ func()) { access.Sleep(ctx, time.Minute) })
	for name, test := range map[string]struct {
		hasTerminal bool
		typed       string
		want        time.Duration
	}{
		"Ctrl-C":          {hasTerminal: true, typed: "\x03", want: 0},
		"after many keys": {hasTerminal: true, typed: strings.Repeat("y", 1000) + "\x03", want: 0},
		"a flood":         {hasTerminal: true, typed: strings.Repeat("y", 33<<10), want: 0},
		"other keys":      {hasTerminal: true, typed: "q\r\x1b[A", want: time.Minute},
		"piped input":     {hasTerminal: false, typed: "\x03", want: time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			inVirtualRoom(t, func(t *testing.T, r *classroom) {
				session := harness.Must(r.logIn("ada", classCode).NewSession())
				if test.hasTerminal {
					harness.OK(t, session.RequestPty("xterm", 24, 80, nil))
				}
				session.Stdin = strings.NewReader(test.typed)
				start := time.Now()
				harness.OK(t, session.Run("trace"))
				if took := time.Since(start); took != test.want {
					t.Errorf("the trace ran for %v, want %v", took, test.want)
				}
			}, minuteTrace)
		})
	}
}

func TestAllTracesTogetherGetHalfACore(t *testing.T) {
	const step = 100 * time.Microsecond
	var worked atomic.Int64
	slowTrace := withTrace(func(_ context.Context, _ io.Writer, rest func()) {
		for range 2000 {
			time.Sleep(step) // in virtual time, only sleep takes any
			worked.Add(int64(step))
			rest()
		}
	})
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for _, count := range []int{1, 5, 1} {
			worked.Store(0)
			start := time.Now()
			var traces sync.WaitGroup
			for range count {
				traces.Go(func() { r.logIn("ada", classCode).run("trace") })
			}
			traces.Wait()

			share := float64(worked.Load()) / float64(time.Since(start))
			if share < 0.45 || share > 0.55 {
				t.Errorf("%d traces used %.2f of a core", count, share)
			}
		}
	}, slowTrace)
}
