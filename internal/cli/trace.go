package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"fixstep/internal/cli/export"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

// traceLimits say how much a trace may do. Each method returns why it may not go on.
type traceLimits interface {
	checkFlags(flags *runFlags) error
	checkEstimate(plan *setup.Setup) error
	checkWorkDone(run *lab.Run) error // It is called between steps.
}

// noLimits are for a trace on the user's own machine.
type noLimits struct{}

func (noLimits) checkFlags(*runFlags) error       { return nil }
func (noLimits) checkEstimate(*setup.Setup) error { return nil }
func (noLimits) checkWorkDone(*lab.Run) error     { return nil }

func (a *app) traceCommand(limits traceLimits) *cobra.Command {
	command := &cobra.Command{
		Use:   "trace",
		Short: "Print a run as CSV, with no screen and no waiting",
		Args:  arguments(0, 0),
		Example: "  fixstep trace --physics 59 --display 60 > run.csv\n" +
			"  fixstep trace --scene jump --lane physics=10 --lane physics=60 --summary\n" +
			"  fixstep trace --summary --table --columns judder_pct,lag_ms",
	}
	formatFlags := a.addFormatFlags(command)
	flags := a.addRunFlags(command).addTimeFlags()
	command.RunE = func(*cobra.Command, []string) error {
		format, err := formatFlags.parse()
		if err != nil {
			return err
		}
		config, err := a.traceConfig(flags, limits)
		if err != nil {
			return err
		}
		say(command.ErrOrStderr(), slices.Concat(config.Notices, config.Setup.Notes())...)
		return trace(command, config, format, limits)
	}
	return command
}

func (a *app) traceConfig(flags *runFlags, limits traceLimits) (config host.Config, err error) {
	if err := limits.checkFlags(flags); err != nil {
		return config, err
	}
	config, err = a.config(flags)
	if err != nil {
		return config, err
	}
	if err := prepareScreenless(&config.Setup); err != nil {
		return config, err
	}
	if err := limits.checkEstimate(&config.Setup); err != nil {
		return config, err
	}
	err = flags.startRecording(&config)
	return config, err
}

func trace(command *cobra.Command, config host.Config, format traceFormat, limits traceLimits) error {
	ctx, stdout := command.Context(), command.OutOrStdout()
	options := lab.Options{Recorder: config.Recording}
	rows := export.NewTrace(io.Discard, export.Columns)
	if format.frameColumns != nil {
		rows = export.NewTrace(stdout, format.frameColumns)
		options.OnFrame = rows.Frame
	}
	run, err := lab.Start(config.Setup, options)
	if err != nil {
		return err
	}
	defer run.Close()

	var tooMuchWork error
	mayGoOn := func() bool {
		tooMuchWork = limits.checkWorkDone(run)
		recordingFailed := config.Recording != nil && config.Recording.Err() != nil
		return ctx.Err() == nil && rows.Err() == nil && tooMuchWork == nil && !recordingFailed
	}
	failure := run.Finish(mayGoOn)

	err = rows.Flush()
	hasEnded := run.Done() || failure != nil // an explosion is a result, which exploded_s reports
	if format.writeSummary != nil && hasEnded {
		err = format.writeSummary(stdout, run.Summaries())
	}
	if err != nil {
		err = fmt.Errorf("cannot write the trace: %w", err)
	}
	say(command.ErrOrStderr(), run.Divergence())
	if config.Recording != nil {
		err = errors.Join(err, config.Recording.Finish(run.Reached()))
	}
	return errors.Join(err, failure, tooMuchWork, stopped(ctx, ctx.Err()))
}
