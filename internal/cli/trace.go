package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"fixstep/internal/classroom"
	"fixstep/internal/export"
	"fixstep/internal/host"
	"fixstep/internal/lab"
	"fixstep/ui"
)

// The most that one served trace may do.
const (
	servedBodySteps  = 5_000_000
	servedFrames     = 500_000
	particlesPerBody = 200 // a particle's step costs about so much less than a body's
)

// traceCommand makes the command. rest is set for a served student, whose trace
// may name no file, has a limit of work, and gives way to the class.
func (a *app) traceCommand(rest func()) *cobra.Command {
	command := &cobra.Command{
		Use: "trace", Short: "Print a run as CSV, with no screen and no waiting", Args: arguments(0, 0),
		Example: "  fixstep trace --physics 59 --display 60 > run.csv\n  fixstep trace --scene jump --lane physics=10 --lane physics=60 --summary",
	}
	summary := command.Flags().Bool("summary", false, "print a row of figures for each lane instead")
	flags := a.addRunFlags(command).addTimeFlags()
	command.RunE = func(*cobra.Command, []string) error {
		if rest != nil && (flags.given("record") || flags.given("replay")) {
			return usageError{errors.New("--record and --replay name files, and files cannot be opened here")}
		}
		config, err := a.config(flags)
		if err == nil {
			err = screenless(&config.Setup, config.Setup.NaturalDuration())
		}
		if err == nil && rest != nil {
			err = usage(checkServedWork(&config.Setup))
		}
		if err == nil {
			err = flags.startRecording(&config)
		}
		if err != nil {
			return err
		}
		say(command.ErrOrStderr(), append(config.Notices, config.Setup.Notes()...)...)
		return trace(command, config, *summary, rest)
	}
	return command
}

func checkServedWork(setup *lab.Setup) error {
	work, seconds := setup.Work(), setup.Duration.Seconds()
	bodySteps := seconds * work.BodySteps * (1 + float64(work.Particles)/particlesPerBody/float64(len(setup.Scene.Bodies)))
	switch frames := seconds * work.Frames; {
	case work.Particles > classroom.StudentLimits.Particles:
		return fmt.Errorf("--particles: found %d in all; the limit here is %d", work.Particles, classroom.StudentLimits.Particles)
	case bodySteps > servedBodySteps || frames > servedFrames:
		return fmt.Errorf("this trace is too much work: %.0f body-steps and %.0f frames, where the limit is %d and %d; shorten --duration",
			bodySteps, frames, servedBodySteps, servedFrames)
	}
	return nil
}

func trace(command *cobra.Command, config host.Config, summary bool, rest func()) error {
	ctx, options := command.Context(), lab.Options{Recorder: config.Recording}
	rows := export.NewTrace(io.Discard)
	if !summary {
		rows = export.NewTrace(command.OutOrStdout())
		options.OnFrame = rows.Frame
	}
	run, err := lab.Start(config.Setup, options)
	if err != nil {
		return err
	}
	if summary {
		run.SetScale(ui.PixelsPerMetre(&config.Setup))
	}
	going := func() bool {
		if rest != nil {
			rest()
		}
		return ctx.Err() == nil && rows.Err() == nil && (config.Recording == nil || config.Recording.Err() == nil)
	}
	failure := run.Finish(going)

	if err = rows.Flush(); summary && run.Done() && failure == nil {
		err = export.Summary(command.OutOrStdout(), run.Summaries())
	}
	if err != nil {
		err = fmt.Errorf("cannot write the trace: %w", err)
	}
	say(command.ErrOrStderr(), run.Divergence())
	if config.Recording != nil {
		err = errors.Join(err, config.Recording.Finish(run))
	}
	return errors.Join(err, failure, stopped(ctx, ctx.Err()))
}

// servedTrace runs a student's trace, with nothing of the server's own settings.
func (a *app) servedTrace(ctx context.Context, arguments []string, stdout, stderr io.Writer, rest func()) int {
	command := (&app{a.keys, a.library.Sealed()}).traceCommand(rest)
	command.CompletionOptions.DisableDefaultCmd = true
	command.SetUsageTemplate(usageTemplate)
	if len(arguments) > 0 && (arguments[0] == cobra.ShellCompRequestCmd || arguments[0] == cobra.ShellCompNoDescRequestCmd) {
		arguments = append([]string{"--"}, arguments...) // cobra's completion would write to the server's own stderr
	}
	return execute(ctx, command, arguments, stdout, stderr)
}
