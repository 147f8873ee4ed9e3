package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"fixstep/internal/class"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
)

// servedWork is the most that one served trace may do.
var servedWork = lab.Work{BodySteps: 5_000_000, Frames: 500_000}

// servedLimits holds a student's trace to its share of the server.
type servedLimits struct {
	most lab.Work
	rest func() // pauses the trace, so that the class gets the processor
}

// servedTrace runs a student's trace, which may name no file, with nothing of the server's own settings.
func (a *app) servedTrace(
	ctx context.Context, library *content.Library, arguments []string, stdout, stderr io.Writer, rest func(),
) int {
	sealed := &app{keys: a.keys, library: library.Sealed()}
	command := sealed.traceCommand(&servedLimits{most: servedWork, rest: rest})
	command.CompletionOptions.DisableDefaultCmd = true
	if len(arguments) > 0 && asksForCompletion(arguments[0]) { // cobra would write to the server's own stderr
		arguments = append([]string{"--"}, arguments...)
	}
	return execute(ctx, command, arguments, stdout, stderr)
}

func asksForCompletion(word string) bool {
	return word == cobra.ShellCompRequestCmd || word == cobra.ShellCompNoDescRequestCmd
}

func (l *servedLimits) checkFlags(flags *runFlags) error {
	if flags.given("record") || flags.given("replay") {
		return usageError{errors.New("--record and --replay name files, and files cannot be opened here")}
	}
	return nil
}

// checkEstimate refuses a trace before it starts.
func (l *servedLimits) checkEstimate(plan *setup.Setup) error {
	estimate := lab.EstimateWork(plan, 0)
	if most := class.StudentLimits.Particles; estimate.Particles > most {
		return badFlag("particles", fmt.Errorf("found %d in all; the limit here is %d", estimate.Particles, most))
	}
	return l.check("this trace is too much work", estimate.Total)
}

// checkWorkDone stops a trace that does more than its estimate foresaw.
func (l *servedLimits) checkWorkDone(run *lab.Run) error {
	l.rest()
	return l.check("this trace was stopped, since it is too much work", run.WorkDone())
}

func (l *servedLimits) check(problem string, work lab.Work) error {
	if work.BodySteps <= l.most.BodySteps && work.Frames <= l.most.Frames {
		return nil
	}
	return usageError{fmt.Errorf(
		"%s: %.0f body-steps and %.0f frames, where the limit is %.0f and %.0f; shorten --duration",
		problem, work.BodySteps, work.Frames, l.most.BodySteps, l.most.Frames)}
}
