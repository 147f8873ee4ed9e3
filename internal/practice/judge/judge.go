// Package judge says whether a student's game loop is right and, if it is not, what is wrong with it.
//
// A trial runs the program afresh on made-up frames, and records what it does. A check reads records, and passes or
// gives evidence. A failure is named only if it fits a known mistake: no hint is better than a wrong one.
package judge

import (
	"context"
	"fmt"
	"time"

	"fixstep/internal/sim/protocol"
)

// Outcome is how a check went.
type Outcome string

// The outcomes.
const (
	Pass Outcome = "pass"
	Fail Outcome = "fail"
	Skip Outcome = "skip" // a check that it needs did not pass
)

// Result is one check's outcome. All of its text is safe to show.
type Result struct {
	Check    string
	Outcome  Outcome
	Evidence string   // what was measured, or why the check was skipped
	Mistake  string   // empty unless a known mistake fits
	Hint     string   // goes with Mistake
	Output   []string // the program's last lines, if it crashed, hung or broke the protocol
}

// Options says what to judge.
type Options struct {
	Command  []string
	Exercise int
	Seed     uint64 // chooses the uneven frames
	Limits   Limits // DefaultLimits, if left out

	OnTrial  func(check, trial string) // called as each trial starts, if set
	OnResult func(Result)              // called in order as each result is known, if set
}

// Limits are in real time. They are the only part of a verdict that the machine's speed can change.
type Limits struct {
	Start time.Duration // until the first request
	Frame time.Duration
	Trial time.Duration
}

// DefaultLimits let a loop sleep in every frame, and still end a judgement within minutes.
var DefaultLimits = Limits{Start: protocol.StartTime, Frame: protocol.FrameTime, Trial: 2 * time.Minute}

// StartError says that the command could not be started.
type StartError struct{ error }

// judgement is one program being judged.
type judgement struct {
	trials
	ctx     context.Context
	options Options
	check   string             // the one in hand
	records map[*trial]*record // so that checks share a trial
	err     error              // why the judgement cannot go on
}

func newJudgement(ctx context.Context, o Options) *judgement {
	return &judgement{trials: newTrials(o.Seed), ctx: ctx, options: o, records: map[*trial]*record{}}
}

// Run judges a program. With an error it returns the results so far: the command could not start, or ctx was cancelled.
func Run(ctx context.Context, o Options) ([]Result, error) {
	if o.Exercise < 1 || o.Exercise > LastExercise {
		return nil, fmt.Errorf("found exercise %d; allowed: 1 to %d", o.Exercise, LastExercise)
	}
	if o.Limits == (Limits{}) {
		o.Limits = DefaultLimits
	}
	j := newJudgement(ctx, o)
	var results []Result
	passed := map[string]bool{}
	for _, c := range checksOf(o.Exercise) {
		result := Result{Check: c.name, Outcome: Skip, Evidence: "needs " + c.needs}
		if c.needs == "" || passed[c.needs] {
			result = j.runCheck(c)
		}
		if j.err != nil {
			return results, j.err
		}
		passed[c.name] = result.Outcome == Pass
		results = append(results, result)
		if o.OnResult != nil {
			o.OnResult(result)
		}
	}
	return results, nil
}

func (j *judgement) runCheck(c check) Result {
	j.check = c.name
	j.recordTogether(j.trialsAhead(c.name))
	failed := c.run(j)
	if failed == nil {
		return Result{Check: c.name, Outcome: Pass}
	}
	return Result{
		Check:    c.name,
		Outcome:  Fail,
		Evidence: failed.evidence,
		Mistake:  failed.mistake.name,
		Hint:     failed.mistake.hint,
		Output:   failed.output,
	}
}

// record runs a trial, unless it has been run.
func (j *judgement) record(t *trial) *record {
	if j.records[t] == nil && j.err == nil {
		j.announce(t)
		j.records[t], j.err = runTrial(j.ctx, t, j.options)
	}
	if j.err != nil { // the check gives up as it would after a crash, and Run drops its result
		return &record{trial: t, fault: &protocol.Fault{Name: protocol.Ended}}
	}
	return j.records[t]
}

func (j *judgement) announce(t *trial) {
	if j.options.OnTrial != nil {
		j.options.OnTrial(j.check, t.about)
	}
}
