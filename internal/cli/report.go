package cli

import (
	"errors"
	"fmt"
	"iter"
	"slices"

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
	command                                  *cobra.Command
	state, since, until, by, roster, content string
	lessons                                  []string
	gradebook                                bool
}

func (a *app) reportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "report",
		Short: "Add up a class's answers, as CSV for a spreadsheet",
		Args:  arguments(0, 0),
		Example: "  fixstep report > marks.csv\n" +
			"  fixstep report --by question --since 2026-03-01\n" +
			"  fixstep report --gradebook --lesson week3 --until 2026-03-08 > week3.csv",
	}
	f := &reportFlags{command: command}
	flags := command.Flags()
	flags.StringVar(&f.state, "state", "", "the `DIR` that serve uses (default: the user's state folder)")
	flags.StringVar(&f.since, "since", "", "count answers from this `DATE` on, such as 2026-03-01")
	flags.StringVar(&f.until, "until", "",
		"count answers up to this local `TIME`, such as 2026-03-08 or '2026-03-08 17:00'")
	flags.StringArrayVar(&f.lessons, "lesson", nil, "count only the lesson of this `NAME`; repeatable")
	flags.BoolVar(&f.gradebook, "gradebook", false,
		"write a column of marks for each lesson, for a course platform to import")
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
	scope, err := f.period()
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
	newKeys, notes := marks.Reread(&rows, library, f.command.Flags().Changed("content"))
	scope.Lessons, err = f.chosenLessons(&rows)
	if err != nil {
		return err
	}
	report := marks.New(rows, scope)
	say(stderr, slices.Concat(notes, report.Remarked(newKeys...))...)
	switch {
	case len(rows.Events) == 0:
		say(stderr, "no answers have been saved in "+stateOrDefault(f.state))
	case report.Answers() == 0:
		say(stderr, "no answer is from those lessons and times")
	}
	if !f.gradebook {
		return text.WriteTable(f.command.OutOrStdout(), table(report))
	}
	book, err := report.Gradebook()
	if err != nil {
		return err
	}
	say(stderr, book.Notes...)
	return book.Style.Write(f.command.OutOrStdout(), slices.Values(book.Rows))
}

// reportTable is one of the ways to lay a report out.
type reportTable func(*marks.Report) iter.Seq[[]string]

func (f *reportFlags) table() (reportTable, error) {
	if f.gradebook && f.command.Flags().Changed("by") {
		return nil, usageError{errors.New("--gradebook has a row for each student, so it takes no --by")}
	}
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
	list, err := roster.Read(f.roster)
	if err != nil {
		return rows, badFlag("roster", err)
	}
	course := roster.Course{Students: rows.Students}
	enrolment, err := course.Enrol(list)
	if err != nil {
		return rows, badFlag("roster", err)
	}
	if enrolment.Stranger != nil {
		return rows, fmt.Errorf("%w, by ID, e-mail address or name; check --state and --roster", enrolment.Stranger)
	}
	rows.Students = record.WithStudents(rows.Students, enrolment.Changed)
	rows.RosterHeadings = list.Headings
	return rows, nil
}
