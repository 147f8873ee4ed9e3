package cli

import (
	"errors"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"fixstep/internal/sim/setup"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/ui"
)

func (a *app) visualizerCommand() *cobra.Command {
	command := &cobra.Command{Use: "fixstep", Args: arguments(0, 0)}
	flags := a.addRunFlags(command).addTimeFlags()
	command.RunE = func(*cobra.Command, []string) error { return a.visualize(flags, host.Opening{}) }
	return command
}

var errNoTerminal = errors.New("the visualizer needs a terminal; without one, " +
	"`fixstep trace` prints the same run as CSV, and `fixstep export` draws it")

func (a *app) visualize(flags *runFlags, opening host.Opening) error {
	config, err := a.config(flags)
	if err != nil {
		return err
	}
	config.Opening = opening
	return a.show(flags, config)
}

func (a *app) show(flags *runFlags, config host.Config) error {
	if !term.Present() {
		return errNoTerminal
	}
	verdict, err := term.Detect(os.Getenv, false)
	if err != nil {
		return err
	}
	if err := flags.startRecording(&config); err != nil {
		return err
	}
	config.Files = localFiles{library: a.library}
	config.GameSeed = gameSeed(&config.Setup)
	session, err := ui.New(config)
	if err != nil {
		return err
	}

	ctx, stderr := flags.command.Context(), flags.command.ErrOrStderr()
	err = term.Show(ctx, session, verdict.Mode, make(chan struct{}, 1))
	say(stderr, config.Notices...) // again, since the screen that showed them is gone
	say(stderr, session.Run().Divergence())
	return errors.Join(stopped(ctx, err), session.Close())
}

// gameSeed follows --seed if it was given. Otherwise every game would start the same.
func gameSeed(plan *setup.Setup) uint64 {
	if plan.User.Has(setup.SeedName) {
		return uint64(plan.User.Settings().Seed)
	}
	return rand.Uint64()
}
