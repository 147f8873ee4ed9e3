package play

import (
	"context"
	"slices"

	"fixstep/internal/practice/judge"
	"fixstep/internal/term/host"
)

// CheckAgain forgets the checks' results, and runs them afresh.
func (e *Exercise) CheckAgain() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	defer e.Wake()
	e.stopChecks()
	e.checks = nil
	for _, name := range judge.Checks(e.Exercise) {
		e.checks = append(e.checks, host.Check{Name: name})
	}
	if e.closed {
		return
	}
	var ctx context.Context
	ctx, e.stopChecks = context.WithCancel(context.Background())
	e.background.Go(func() { e.runChecks(ctx) })
}

func (e *Exercise) runChecks(ctx context.Context) {
	options := judge.Options{Command: e.Command, Exercise: e.Exercise, Seed: e.Seed}
	options.OnResult = func(result judge.Result) { e.noteResult(ctx, result) }
	if _, err := judge.Run(ctx, options); err == nil {
		return
	}
	// The command could not start, which the lane says too.
	for _, name := range judge.Checks(e.Exercise) {
		e.noteResult(ctx, judge.Result{Check: name, Outcome: judge.Skip})
	}
}

var verdicts = map[judge.Outcome]host.Verdict{
	judge.Pass: host.Passed,
	judge.Fail: host.Failed,
	judge.Skip: host.Skipped,
}

func (e *Exercise) noteResult(ctx context.Context, result judge.Result) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if ctx.Err() != nil {
		return // it is about a file that has changed since
	}
	check := &e.checks[slices.IndexFunc(e.checks, func(c host.Check) bool { return c.Name == result.Check })]
	check.Verdict = verdicts[result.Outcome]
	check.Failure = host.Failure{
		Evidence: result.Evidence,
		Mistake:  result.Mistake,
		Hint:     result.Hint,
		Output:   result.Output,
	}
	e.Wake()
}
