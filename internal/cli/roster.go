package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/class/store"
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
		listed, err := enrol(command, stateOrDefault(*state), names)
		if err != nil {
			return err
		}
		rows := [][]string{{"name", "code"}}
		for _, student := range listed {
			rows = append(rows, []string{text.Protect(student.Name), student.Code})
		}
		return text.WriteTable(command.OutOrStdout(), slices.Values(rows))
	}
	return command
}

// enrol may run beside a server, unless there is no record yet: that server would be of an earlier release.
func enrol(command *cobra.Command, state string, names []string) ([]record.Student, error) {
	if !store.Exists(state) {
		unlock, err := store.Lock(state, time.Second)
		if err != nil {
			return nil, err
		}
		defer unlock()
	}
	course, notes, err := store.Open(state)
	if err != nil {
		return nil, err
	}
	say(command.ErrOrStderr(), notes...)
	listed, err := course.Enrol(names)
	return listed, errors.Join(err, course.Close())
}

func stateOrDefault(folder string) string {
	return cmp.Or(folder, filepath.Join(xdg.StateHome, "fixstep"))
}
