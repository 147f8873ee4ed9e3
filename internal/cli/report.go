package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fixstep/internal/class/marks"
	"fixstep/internal/class/roster"
	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

var errNoAnswers = errors.New("no answers have been saved")

type reportFlags struct {
	command                  *cobra.Command
	state, since, by, roster string
}

func reportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "report",
		Short: "Add up a class's answers, as CSV for a spreadsheet",
		Args:  arguments(0, 0),
		Example: "  fixstep report > marks.csv\n" +
			"  fixstep report --by question --since 2026-03-01",
	}
	f := &reportFlags{command: command}
	flags := command.Flags()
	flags.StringVar(&f.state, "state", "", "the `DIR` that serve uses (default: the user's state folder)")
	flags.StringVar(&f.since, "since", "", "count answers from this `DATE` on, such as 2026-03-01")
	flags.StringVar(&f.by, "by", "student", "a row for each student, or each question: `WHAT`")
	flags.StringVar(&f.roster, "roster", "", "list everyone in this `FILE` (default: the roster last served)")
	command.RunE = func(*cobra.Command, []string) error { return writeReport(f) }
	return command
}

func writeReport(f *reportFlags) error {
	table, err := f.table()
	if err != nil {
		return err
	}
	since, err := f.firstDay()
	if err != nil {
		return err
	}
	names, err := f.rosterNames()
	if err != nil {
		return err
	}
	totals := marks.NewReport(names)
	err = f.addAnswers(totals, since)
	if errors.Is(err, errNoAnswers) && len(names) > 0 {
		say(f.command.ErrOrStderr(), err.Error()) // there is still a row for each student
	} else if err != nil {
		return err
	}
	return text.WriteTable(f.command.OutOrStdout(), table(totals))
}

func (f *reportFlags) table() (func(*marks.Report) [][]string, error) {
	switch words.Key(f.by) {
	case "student":
		return (*marks.Report).ByStudent, nil
	case "question":
		return (*marks.Report).ByQuestion, nil
	}
	return nil, badFlag("by", words.Unknown("value", f.by, []string{"student", "question"}))
}

// firstDay is empty if all answers count. Dates in this form can be compared as text.
func (f *reportFlags) firstDay() (string, error) {
	if !f.command.Flags().Changed("since") {
		return "", nil
	}
	day, err := time.Parse("2006-1-2", strings.TrimSpace(words.Narrow(f.since)))
	if err != nil {
		problem := fmt.Errorf("found %s; allowed: a date as YEAR-MONTH-DAY, such as 2026-03-01", words.Quote(f.since))
		return "", badFlag("since", problem)
	}
	return day.Format(time.DateOnly), nil
}

func (f *reportFlags) rosterNames() ([]string, error) {
	if !f.command.Flags().Changed("roster") {
		return roster.Kept(stateOrDefault(f.state))
	}
	names, err := roster.Read(f.roster)
	if err != nil {
		return nil, badFlag("roster", err)
	}
	return names, nil
}

func (f *reportFlags) addAnswers(totals *marks.Report, since string) error {
	path := filepath.Join(stateOrDefault(f.state), marks.FileName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w in %s; if serve was given --state DIR, give the same here", errNoAnswers, path)
	}
	var read, counted int
	skipped, err := marks.Read(path, func(answer marks.Answer) {
		read++
		if since == "" || answer.Time.Format(time.DateOnly) >= since {
			counted++
			totals.Add(answer)
		}
	})
	if err != nil {
		return err
	}
	for _, rows := range skipped {
		say(f.command.ErrOrStderr(), rows.String())
	}
	if read == 0 && len(skipped) > 0 {
		return &text.Error{File: path, Problem: "no row could be read"}
	}
	if read > 0 && counted == 0 {
		say(f.command.ErrOrStderr(), "every answer is from before "+since)
	}
	return nil
}
