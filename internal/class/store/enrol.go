package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"path/filepath"

	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
)

// Enrol makes a roster the course's own, and gives each new student a code. It returns everyone on it, in its order.
func (s *Store) Enrol(list *roster.Roster) (listed []record.Student, err error) {
	var refusal error
	err = s.write(func(tx *sql.Tx) error {
		course, err := readCourse(tx)
		if err != nil {
			return err
		}
		enrolment, err := course.Enrol(list)
		refusal = cmp.Or(err, s.refuseStranger(enrolment.Stranger))
		if refusal != nil {
			return refusal
		}
		listed = enrolment.Listed
		headings := asJSON{&list.Headings}
		_, err = tx.Exec("UPDATE course SET roster_header = ? WHERE roster_header != ?", headings, headings)
		if err != nil {
			return err
		}
		return students.put(tx, enrolment.Changed)
	})
	return listed, cmp.Or(refusal, err)
}

func (s *Store) refuseStranger(reason error) error {
	if reason == nil {
		return nil
	}
	return fmt.Errorf("%w; %s holds one course, so give this one another folder with --state",
		reason, filepath.Dir(s.path))
}

// Reissue gives a student a new code, after which the old one lets nobody in.
func (s *Store) Reissue(student *record.Student) error {
	student.Code = record.NewCode(record.StudentCodeGroups)
	return s.Save(record.Rows{Students: []record.Student{*student}})
}

// OthersWrites returns a number that changes whenever another program has written to the record.
func (s *Store) OthersWrites() (count int64, err error) {
	err = s.db.QueryRow("PRAGMA data_version").Scan(&count)
	return count, s.explain(err)
}

// HasIssuedCodes reports whether any student may have been sent a personal code.
func (s *Store) HasIssuedCodes() (has bool, err error) {
	err = s.read(func(tx *sql.Tx) error {
		course, err := readCourse(tx)
		has = course.HasIssuedCodes()
		return err
	})
	return has, err
}

func readCourse(tx *sql.Tx) (*roster.Course, error) {
	course := &roster.Course{}
	err := tx.QueryRow("SELECT secret FROM course").Scan(&course.Secret)
	return course, cmp.Or(err, students.get(tx, &course.Students, everyRow))
}
