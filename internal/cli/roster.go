package cli

import (
	"cmp"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"fixstep/internal/class/roster"
	"fixstep/internal/files/text"
)

func rosterCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "roster FILE",
		Short: "List each student's personal code, as CSV",
		Args:  arguments(1, 1),
		Long: "List each student's personal code, as CSV. FILE is CSV with a header, or has\n" +
			"one name a line. The same state folder always gives a name the same code.",
		Example: "  fixstep roster students.csv > codes.csv",
	}
	state := command.Flags().String("state", "", "the `DIR` that serve uses (default: the user's state folder)")
	command.RunE = func(_ *cobra.Command, given []string) error {
		names, description, err := roster.ReadAndDescribe(given[0])
		if err != nil {
			return err
		}
		say(command.ErrOrStderr(), description)
		codes, err := roster.Codes(stateOrDefault(*state), names)
		if err != nil {
			return err
		}
		rows := [][]string{{"name", "code"}}
		for _, name := range names {
			rows = append(rows, []string{text.Protect(name), codes[name]})
		}
		return text.WriteTable(command.OutOrStdout(), rows)
	}
	return command
}

func stateOrDefault(folder string) string {
	return cmp.Or(folder, filepath.Join(xdg.StateHome, "fixstep"))
}
