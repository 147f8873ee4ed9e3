package room

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

// seating is who has a seat in this class. With a roster, each listed student has one from the start.
type seating struct {
	students map[record.StudentID]record.Student // all that the course knows
	byName   map[string]record.StudentID         // by roster.Key
	lowestID record.StudentID

	seats    map[record.StudentID]*seat
	byCode   map[record.CodeHash]*seat // and by token
	present  int
	mostAway int
}

// seat is a student's place. It outlasts a dropped connection.
type seat struct {
	student     record.StudentID
	code        string // a guest's resume code, or a personal code
	tokenSalt   string
	isPresent   bool
	isRemoved   bool
	hasAnswered bool // in this class
	own         ownAnswer

	// These are for a student who is away.
	hasRun    bool // it is being kept
	leftAt    time.Time
	keptFor   time.Duration
	isExpired bool // the seat is off the teacher's list

	lookingAt string
	link      host.Link
}

func newSeating(rows record.Rows, class record.Class, mostAway int, now time.Time) seating {
	s := seating{
		students: map[record.StudentID]record.Student{},
		byName:   map[string]record.StudentID{},
		seats:    map[record.StudentID]*seat{},
		byCode:   map[record.CodeHash]*seat{},
		mostAway: mostAway,
	}
	for _, student := range rows.Students {
		s.addStudent(student)
		if class.HasRoster && student.IsListed {
			s.addSeat(&seat{student: student.ID, code: student.Code})
		}
	}
	for _, saved := range rows.Seats {
		if saved.Class != class.ID {
			continue
		}
		if s.seats[saved.Student] == nil && (saved.ResumeCode != "" || saved.Removed) {
			s.addSeat(&seat{student: saved.Student, code: saved.ResumeCode, leftAt: now, keptFor: RestartTime})
		}
		if restored := s.seats[saved.Student]; restored != nil {
			restored.isRemoved = saved.Removed
			restored.tokenSalt = saved.TokenSalt
			s.addSeat(restored)
		}
	}
	return s
}

func (s *seating) addStudent(student record.Student) {
	s.students[student.ID] = student
	s.lowestID = min(s.lowestID, student.ID)
	if key := roster.Key(student.Name); s.students[s.byName[key]].Code == "" {
		s.byName[key] = student.ID
	}
}

func (s *seating) addSeat(added *seat) {
	s.seats[added.student] = added
	for _, code := range []string{added.code, added.token()} {
		if code != "" {
			s.byCode[record.HashOf(code)] = added
		}
	}
}

// forgetCodes comes before any change to a seat's code or token.
func (s *seating) forgetCodes(changing *seat) {
	delete(s.byCode, record.HashOf(changing.code))
	delete(s.byCode, record.HashOf(changing.token()))
}

func (s *seating) setPresent(changed *seat, isPresent bool) {
	switch {
	case isPresent && !changed.isPresent:
		s.present++
	case changed.isPresent && !isPresent:
		s.present--
	}
	changed.isPresent = isPresent
}

func (s *seating) presentStudents() (students []record.StudentID) {
	for student, seat := range s.seats {
		if seat.isPresent {
			students = append(students, student)
		}
	}
	slices.Sort(students)
	return students
}

// freeName numbers a name that has a seat here, or that belongs to someone with a personal code.
// So two seats never share a row of a report, and nobody can answer for a student on a roster.
func (s *seating) freeName(wanted string) string {
	base := TidyName(wanted)
	name := base
	for number := 2; ; number++ {
		owner := s.byName[roster.Key(name)]
		if s.seats[owner] == nil && s.students[owner].Code == "" {
			return name
		}
		name = fmt.Sprintf("%s-%d", base, number)
	}
}

// TidyName makes a name that a guest typed fit to show.
func TidyName(wanted string) string {
	name := words.Shorten(words.OneLine(wanted), maxNameLength)
	if isInvisible := cells.Width(strings.ReplaceAll(name, " ", "")) == 0; isInvisible {
		return "student"
	}
	return name
}
