package roster

import (
	"fmt"
	"slices"
	"strings"

	"fixstep/internal/files/text"
	"fixstep/internal/words"
)

// Roster is a file's list of students.
type Roster struct {
	Path    string
	Entries []Entry
	// Headings are those of the columns that say who a student is, as the file has them.
	Headings []string
	// Description lets a teacher see at once that the wrong column was taken, or that a student is missing.
	Description string
}

// Entry is a student as a roster has them. They are known by their ID, or else their e-mail, or else their name.
type Entry struct {
	Line            int
	Name, ID, Email string
	Identity        []string // their cells under the roster's Headings

	ids     []string // all of them, and the user names
	logins  []string // user names, which can stand for an ID
	aliases []string // all that an earlier release may have taken for their name
	filedAs string   // what it would have taken from this very row
}

// Read reads a course platform's export, any other CSV with a header, or one name a line.
func Read(path string) (*Roster, error) {
	source, err := text.ReadText(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, source)
}

// Parse is Read for a file's text.
func Parse(path, source string) (*Roster, error) {
	r := &reader{Roster: Roster{Path: path}, lines: strings.Split(source, "\n"), lineOf: map[string]int{}}
	if err := r.read(); err != nil {
		return nil, err
	}
	if len(r.Entries) == 0 {
		return nil, r.mistake(0, "the roster has no names")
	}
	r.describe()
	return &r.Roster, nil
}

func (r *Roster) mistake(line int, format string, values ...any) error {
	return &text.Error{File: r.Path, Line: line, Problem: fmt.Sprintf(format, values...)}
}

// Find returns the index of the one student whom an ID, an e-mail address, a user name or a name stands for.
func (r *Roster) Find(who string) (int, error) {
	who = tidy(who)
	for _, isThem := range []func(Entry) bool{
		func(e Entry) bool { return idKey(e.ID) == idKey(who) },
		func(e Entry) bool {
			return slices.ContainsFunc(e.aliases, func(alias string) bool { return idKey(alias) == idKey(who) })
		},
	} {
		first := slices.IndexFunc(r.Entries, isThem)
		if first < 0 || who == "" {
			continue
		}
		if others := r.Entries[first+1:]; slices.ContainsFunc(others, isThem) {
			second := others[slices.IndexFunc(others, isThem)]
			return 0, fmt.Errorf("%s is on lines %d and %d of %s; give an ID or an e-mail address",
				words.Quote(who), r.Entries[first].Line, second.Line, r.Path)
		}
		return first, nil
	}
	return 0, fmt.Errorf("%s has no student with the ID, e-mail address or name %s", r.Path, words.Quote(who))
}
