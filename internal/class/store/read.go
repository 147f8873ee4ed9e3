package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"

	"fixstep/internal/class/migrate"
	"fixstep/internal/class/record"
)

// ErrNoRecord says that a state folder has neither a record nor any file of an earlier release.
var ErrNoRecord = errors.New("no answers have been saved")

// Read returns a state folder's whole record, and changes nothing. It also reads a folder that is not yet migrated.
func Read(state string) (rows record.Rows, notes []string, err error) {
	if !Exists(state) {
		return readOldFiles(state)
	}
	s, err := connect(state)
	if err != nil {
		return rows, nil, err
	}
	defer func() { _ = s.Close() }() // it was only read
	rows, err = s.ReadWhere(everyRow)
	return rows, strayFiles(state), err
}

func readOldFiles(state string) (rows record.Rows, notes []string, err error) {
	if len(migrate.Found(state)) == 0 {
		return rows, nil, fmt.Errorf("%w in %s", ErrNoRecord, state)
	}
	old, err := migrate.Read(state)
	switch {
	case err != nil:
		return rows, nil, err
	case old.Loss != nil && len(old.Rows.Events) == 0:
		return rows, nil, old.Loss
	case old.Loss != nil:
		old.Notes = append(old.Notes, "left out: "+old.Loss.Error())
	}
	return old.Rows, old.Notes, nil
}

// ForClass returns what a server needs, which is all but the games of earlier classes.
// The latest event is there in any case, so that the next gets the right number.
func (s *Store) ForClass() (record.Rows, error) {
	return s.ReadWhere("(kind != ? OR class = (SELECT max(id) FROM classes) "+
		"OR number = (SELECT max(number) FROM events))", record.Game)
}

// OfQuestion returns the record with only one question's events.
func (s *Store) OfQuestion(question record.QuestionID) (record.Rows, error) {
	return s.ReadWhere("question = ?", question)
}

// ReadWhere returns the record as it was at one instant, with only the events that meet a condition.
// While anyone reads, a server cannot save. So the events, which never change, are read a few at a time.
func (s *Store) ReadWhere(condition string, arguments ...any) (rows record.Rows, err error) {
	const atATime = 20_000
	var latest int64
	err = s.read(func(tx *sql.Tx) error {
		err := tx.QueryRow("SELECT ifnull(max(number), 0) FROM events").Scan(&latest)
		return cmp.Or(err, getAllButEvents(tx, &rows))
	})
	for done := int64(0); done < latest && err == nil; done += atATime {
		bounded := append([]any{done, min(done+atATime, latest)}, arguments...)
		err = s.read(func(tx *sql.Tx) error {
			return events.get(tx, &rows.Events, "number > ? AND number <= ? AND "+condition, bounded...)
		})
	}
	if err != nil {
		return rows, err
	}
	if !rows.IsConsistent() {
		return rows, s.explain(fmt.Errorf("%w: a row names another that is not there", errNonsense))
	}
	return rows, nil
}
