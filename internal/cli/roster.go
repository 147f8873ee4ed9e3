package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/class/store"
	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

type rosterFlags struct {
	command        *cobra.Command
	state, reissue string
}

func rosterCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "roster FILE",
		Short: "List each student's personal code, as CSV",
		Args:  arguments(1, 1),
		Long: "List each student's personal code, as CSV. FILE is a course platform's export,\n" +
			"any CSV with a header, or has one name a line. A student keeps their code.",
		Example: "  fixstep roster students.csv > codes.csv\n" +
			"  fixstep roster students.csv --reissue ada@example.edu",
	}
	f := &rosterFlags{command: command}
	command.Flags().StringVar(&f.state, "state", "", "the `DIR` that serve uses (default: the user's state folder)")
	command.Flags().StringVar(&f.reissue, "reissue", "",
		"replace one student's code; `WHO` is their ID, e-mail address or name")
	command.RunE = func(_ *cobra.Command, given []string) error { return f.printCodes(given[0]) }
	return command
}

func (f *rosterFlags) printCodes(path string) error {
	list, err := roster.Read(path)
	if err != nil {
		return err
	}
	say(f.command.ErrOrStderr(), list.Description)
	course, err := f.openRecord()
	if err != nil {
		return err
	}
	students, err := f.issueCodes(course, list)
	if err := errors.Join(err, course.Close()); err != nil {
		return err
	}
	return text.WriteTable(f.command.OutOrStdout(), slices.Values(codeRows(students)))
}

// openRecord may run beside a server, unless there is no record yet: that server would be of an earlier release.
func (f *rosterFlags) openRecord() (*store.Store, error) {
	state := stateOrDefault(f.state)
	if !store.Exists(state) {
		unlock, err := store.Lock(state, time.Second)
		if err != nil {
			return nil, err
		}
		defer unlock()
	}
	course, notes, err := store.Open(state)
	say(f.command.ErrOrStderr(), notes...)
	return course, err
}

// issueCodes returns everyone on the roster, or with --reissue only that student.
func (f *rosterFlags) issueCodes(course *store.Store, list *roster.Roster) ([]record.Student, error) {
	if !f.command.Flags().Changed("reissue") {
		return course.Enrol(list)
	}
	index, err := list.Find(f.reissue)
	if err != nil {
		return nil, badFlag("reissue", err)
	}
	listed, err := course.Enrol(list)
	if err != nil {
		return nil, err
	}
	if err := course.Reissue(&listed[index]); err != nil {
		return nil, err
	}
	entry := list.Entries[index]
	say(f.command.ErrOrStderr(),
		fmt.Sprintf("%s, on line %d, has a new code; the old one no longer works", words.Quote(entry.Name), entry.Line))
	return listed[index : index+1], nil
}

// codeRows has the columns id and email only if some student has one.
func codeRows(students []record.Student) [][]string {
	hasIDs := slices.ContainsFunc(students, func(s record.Student) bool { return s.SchoolID != "" })
	hasEmails := slices.ContainsFunc(students, func(s record.Student) bool { return s.Email != "" })
	rowOf := func(name, code, id, email string) []string {
		row := []string{text.Protect(name), code}
		if hasIDs {
			row = append(row, text.Protect(id))
		}
		if hasEmails {
			row = append(row, text.Protect(email))
		}
		return row
	}
	rows := [][]string{rowOf("name", "code", "id", "email")}
	for _, student := range students {
		rows = append(rows, rowOf(student.Name, student.Code, student.SchoolID, student.Email))
	}
	return rows
}

func stateOrDefault(folder string) string {
	return cmp.Or(folder, filepath.Join(xdg.StateHome, "fixstep"))
}
