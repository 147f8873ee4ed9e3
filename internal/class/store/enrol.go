package store

import (
	"cmp"
	"database/sql"
	"fmt"

	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
)

// Enrol makes a roster the course's own, and gives each new student a code. It returns everyone on it, in its order.
func (s *Store) Enrol(names []string) (listed []record.Student, err error) {
	err = s.write(func(tx *sql.Tx) error {
		course, err := readCourse(tx)
		if err != nil {
			return err
		}
		if err := course.CheckIsOurs(names); err != nil {
			return fmt.Errorf("%w; a state folder holds one course, so give this one another with --state", err)
		}
		var changed []record.Student
		listed, changed = course.Enrol(names)
		return students.put(tx, changed)
	})
	return listed, err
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
