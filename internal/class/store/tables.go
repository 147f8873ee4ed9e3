package store

import (
	"cmp"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"strings"

	"fixstep/internal/class/record"
)

// table ties one kind of row to its table in schema.sql.
type table[Row any] struct {
	name string
	// fields returns pointers to a row's fields, in the order of the table's columns.
	fields func(*Row) []any
}

var students = table[record.Student]{"students", func(s *record.Student) []any {
	return []any{&s.ID, &s.Name, &s.Code, &s.IsListed, &s.SchoolID, &s.Email, asJSON{&s.Identity}}
}}

var lessons = table[record.Lesson]{"lessons", func(l *record.Lesson) []any {
	return []any{&l.ID, &l.Name, &l.Title, &l.Folder}
}}

var questions = table[record.Question]{"questions", func(q *record.Question) []any {
	return []any{
		&q.ID, &q.Lesson, &q.Label, &q.Page, &q.IsRetired, &q.Wording,
		asJSON{&q.Setting}, asJSON{&q.Choices}, asJSON{&q.Order}, &q.Key,
	}
}}

var classes = table[record.Class]{"classes", func(c *record.Class) []any {
	return []any{
		&c.ID, &c.Name, &c.Code, &c.CodeIsSecret, &c.HasRoster,
		asJSON{&c.SavedAt}, &c.Ended, &c.Following, asJSON{&c.Place}, asJSON{&c.Released}, &c.QuickPolls,
	}
}}

var seats = table[record.Seat]{"seats", func(s *record.Seat) []any {
	return []any{&s.Class, &s.Student, &s.ResumeCode, &s.Removed, &s.TokenSalt}
}}

var votings = table[record.Voting]{"votings", func(v *record.Voting) []any {
	return []any{&v.Class, &v.Question, &v.Round, &v.Stage}
}}

// A report reads a million of these, and database/sql takes a slow way to fill a plain int.
var events = table[record.Event]{"events", func(e *record.Event) []any {
	return []any{
		&e.Number, &e.Class, &e.Student, &e.Question, &e.Kind, &e.Round,
		&e.Choice, &e.Digit, &e.WasRight, &e.Unix, &e.ZoneOffset,
	}
}}

// put adds rows, each in place of any that has its key.
func (t table[Row]) put(tx *sql.Tx, rows []Row) error {
	if len(rows) == 0 {
		return nil
	}
	marks := strings.Repeat(",?", len(t.fields(&rows[0])))
	statement, err := tx.Prepare("REPLACE INTO " + t.name + " VALUES (" + marks[1:] + ")")
	if err != nil {
		return err
	}
	for i := range rows {
		if _, err := statement.Exec(t.fields(&rows[i])...); err != nil {
			return err
		}
	}
	return statement.Close()
}

// get appends the rows that meet a condition to a list, in the order of their keys.
func (t table[Row]) get(tx *sql.Tx, list *[]Row, condition string, arguments ...any) error {
	result, err := tx.Query("SELECT * FROM "+t.name+" WHERE "+condition+" ORDER BY 1, 2", arguments...)
	if err != nil {
		return err
	}
	defer func() { _ = result.Close() }() // Err reports what matters
	var row, blank Row
	fields := t.fields(&row)
	for result.Next() {
		row = blank // or it would share its lists with the last
		if err := result.Scan(fields...); err != nil {
			return fmt.Errorf("%w: %w", errNonsense, err)
		}
		*list = append(*list, row)
	}
	return result.Err()
}

const everyRow = "TRUE"

// asJSON stores what it points to as text.
type asJSON struct{ pointer any }

// Value is for database/sql.
func (j asJSON) Value() (driver.Value, error) {
	data, err := json.Marshal(j.pointer)
	return string(data), err
}

// Scan is for database/sql.
func (j asJSON) Scan(column any) error {
	return json.Unmarshal(fmt.Appendf(nil, "%s", column), j.pointer)
}

func putAll(tx *sql.Tx, rows *record.Rows) error {
	for _, put := range []func() error{
		func() error { return students.put(tx, rows.Students) },
		func() error { return lessons.put(tx, rows.Lessons) },
		func() error { return questions.put(tx, rows.Questions) },
		func() error { return classes.put(tx, rows.Classes) },
		func() error { return seats.put(tx, rows.Seats) },
		func() error { return votings.put(tx, rows.Votings) },
		func() error { return events.put(tx, rows.Events) },
	} {
		if err := put(); err != nil { // after a full disk, SQLite would run the rest outside the transaction
			return err
		}
	}
	return nil
}

// getAllButEvents reads the tables that stay small.
func getAllButEvents(tx *sql.Tx, rows *record.Rows) error {
	return cmp.Or(
		tx.QueryRow("SELECT roster_header FROM course").Scan(asJSON{&rows.RosterHeadings}),
		students.get(tx, &rows.Students, everyRow),
		lessons.get(tx, &rows.Lessons, everyRow),
		questions.get(tx, &rows.Questions, everyRow),
		classes.get(tx, &rows.Classes, everyRow),
		seats.get(tx, &rows.Seats, everyRow),
		votings.get(tx, &rows.Votings, everyRow),
	)
}
