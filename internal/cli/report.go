package cli

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fixstep/internal/class/marks"
	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/class/store"
	"fixstep/internal/files/content"
	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

type reportFlags struct {
	command                           *cobra.Command
	state, since, by, roster, content string
}

func (a *app) reportCommand() *cobra.Command {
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
	flags.StringVar(&f.by, "by", "student", "a row for each student, question or answer: `WHAT`")
	flags.StringVar(&f.roster, "roster", "", "list everyone in this `FILE` (default: the latest roster)")
	flags.StringVar(&f.content, "content", "",
		"mark by the lessons in this `DIR` (default: where serve last read them)")
	command.RunE = func(*cobra.Command, []string) error { return a.writeReport(f) }
	return command
}

func (a *app) writeReport(f *reportFlags) error {
	table, err := f.table()
	if err != nil {
		return err
	}
	since, err := f.firstDay()
	if err != nil {
		return err
	}
	library, err := f.library(a.library)
	if err != nil {
		return err
	}
	rows, err := f.readRecord()
	if err != nil {
		return err
	}
	stderr := f.command.ErrOrStderr()
	newKeys, notes := marks.Reread(&rows, library)
	report := marks.New(rows, marks.Scope{Since: since})
	say(stderr, slices.Concat(notes, report.Remarked(newKeys...))...)
	switch {
	case len(rows.Events) == 0:
		say(stderr, "no answers have been saved in "+stateOrDefault(f.state))
	case report.Answers() == 0 && since != "":
		say(stderr, "every answer is from before "+since)
	}
	return text.WriteTable(f.command.OutOrStdout(), table(report))
}

// reportTable is one of the ways to lay a report out.
type reportTable func(*marks.Report) iter.Seq[[]string]

func (f *reportFlags) table() (reportTable, error) {
	switch words.Key(f.by) {
	case "student":
		return (*marks.Report).ByStudent, nil
	case "question":
		return (*marks.Report).ByQuestion, nil
	case "answer":
		return (*marks.Report).ByAnswer, nil
	}
	return nil, badFlag("by", words.Unknown("value", f.by, []string{"student", "question", "answer"}))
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

// library adds the lessons of --content to the built-in ones.
func (f *reportFlags) library(builtIn *content.Library) (*content.Library, error) {
	if !f.command.Flags().Changed("content") {
		return builtIn, nil
	}
	library, mistakes := content.NewFolder(f.content, builtIn).Read()
	if len(mistakes) > 0 {
		return nil, badFlag("content", mistakes[0])
	}
	return library, nil
}

// readRecord returns the record, as if the roster of --roster were the latest.
func (f *reportFlags) readRecord() (record.Rows, error) {
	hasRoster := f.command.Flags().Changed("roster")
	rows, notes, err := store.Read(stateOrDefault(f.state))
	say(f.command.ErrOrStderr(), notes...)
	switch {
	case errors.Is(err, store.ErrNoRecord) && hasRoster: // there is still a row for each student
	case errors.Is(err, store.ErrNoRecord):
		return rows, fmt.Errorf("%w; if serve was given --state DIR, give the same here", err)
	case err != nil || !hasRoster:
		return rows, err
	}
	names, err := roster.Read(f.roster)
	if err != nil {
		return rows, badFlag("roster", err)
	}
	course := roster.Course{Students: rows.Students}
	_, changed := course.Enrol(names)
	rows.Students = record.WithStudents(rows.Students, changed)
	return rows, nil
}
