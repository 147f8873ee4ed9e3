package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term"
)

func (a *app) doctorCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Show a test card, and measure what this terminal and link can do",
		Args:  arguments(0, 0),
	}
	flags := a.addSettings(command, func(setting *setup.Setting) bool { return setting.Name == setup.ColorsName })
	command.RunE = func(*cobra.Command, []string) error { return a.doctor(flags) }
	return command
}

func (a *app) doctor(flags *runFlags) error {
	values, err := flags.values(nil)
	if err != nil {
		return err
	}
	verdict, err := term.Detect(os.Getenv, false)
	if err != nil {
		return err
	}
	if mode, chosen := cells.ModeNamed(values.Text(setup.Named(setup.ColorsName))); chosen {
		verdict = term.Verdict{Mode: mode, Reason: "--colors says so"}
	}
	card := newTestCard(verdict.Mode, verdict.Reason, a.keys)
	if term.Present() {
		ctx := flags.command.Context()
		err = stopped(ctx, term.Show(ctx, card, verdict.Mode, make(chan struct{}, 1)))
	}
	_, writeErr := fmt.Fprintln(flags.command.OutOrStdout(), strings.Join(card.Report(), "\n"))
	return errors.Join(err, writeErr)
}
