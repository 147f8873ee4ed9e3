package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"fixstep/internal/cells"
	"fixstep/internal/doctor"
	"fixstep/internal/lab"
	"fixstep/internal/term"
)

func (a *app) doctorCommand() *cobra.Command {
	command := &cobra.Command{Use: "doctor", Short: "Show a test card, and measure what this terminal and link can do", Args: arguments(0, 0)}
	flags := a.addSettings(command, func(setting *lab.Setting) bool { return setting.Name == lab.ColorsName })
	command.RunE = func(*cobra.Command, []string) error {
		values, err := flags.values(nil)
		if err != nil {
			return err
		}
		verdict, dumb := term.Detect(os.Getenv, false)
		if mode, chosen := cells.ModeNamed(values.Text(lab.Named(lab.ColorsName))); chosen {
			verdict = term.Verdict{Mode: mode, Reason: "--colors says so"}
		}
		card := doctor.New(verdict.Mode, verdict.Reason, a.keys)
		if term.Present() && dumb == nil {
			err = stopped(command.Context(), term.Show(command.Context(), card, verdict.Mode, make(chan struct{}, 1)))
		}
		if dumb != nil {
			return dumb
		}
		_, writeErr := io.WriteString(command.OutOrStdout(), fmt.Sprintln(strings.Join(card.Report(), "\n")))
		return errors.Join(err, writeErr)
	}
	return command
}
