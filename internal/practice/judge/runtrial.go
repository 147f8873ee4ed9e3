package judge

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fixstep/internal/practice/program"
	"fixstep/internal/sim/protocol"
)

// runTrial starts the program, answers it until the trial is over, and ends it.
func runTrial(ctx context.Context, t *trial, o Options) (*record, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	process, err := program.Start(o.Command)
	if err != nil {
		return nil, StartError{err}
	}
	game := newGame(t)
	fault := answerRequests(ctx, process, game, o.Limits)
	process.Close()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	r := game.record
	if fault != nil && !game.over { // what a program does once its loop has ended is its own affair
		r.fault = fault
		r.unfinished = game.frame
		r.output = lastLines(process)
	}
	return r, nil
}

func answerRequests(ctx context.Context, process *program.Process, game *game, limits Limits) *protocol.Fault {
	trialTimer := time.NewTimer(limits.Trial)
	frameTimer := time.NewTimer(limits.Start)
	heard := false
	for !game.seenEnough() {
		select {
		case request, open := <-process.Requests():
			if !open {
				return process.Fault()
			}
			if !heard || request.Kind == protocol.Frame {
				frameTimer.Reset(limits.Frame)
			}
			heard = true
			process.Reply(game.answer(request))
			if fault := game.excess(); fault != nil {
				return fault
			}
		case <-frameTimer.C:
			if !heard {
				return newFault(protocol.Silent, "no request came in %g s", limits.Start.Seconds())
			}
			return newFault(protocol.Stuck, "%g s passed with no call of running()", limits.Frame.Seconds())
		case <-trialTimer.C:
			return newFault(protocol.Stuck, "the trial was not over after %g s", limits.Trial.Seconds())
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

func newFault(name protocol.FaultName, format string, values ...any) *protocol.Fault {
	return &protocol.Fault{Name: name, Evidence: fmt.Sprintf(format, values...)}
}

// lastLines puts stderr last, since that is where a crash is explained.
func lastLines(process *program.Process) []string {
	const mostPrints, mostErrors = 5, 20
	prints, errors := process.Streams()
	return slices.Concat(prints[max(len(prints)-mostPrints, 0):], errors[max(len(errors)-mostErrors, 0):])
}
