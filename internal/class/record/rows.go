// Package record is what a course remembers, as plain data: students, questions, and what each student answered or
// was shown. It also holds the rules that the live class and the reports must share. It does no I/O.
package record

import (
	"slices"
	"time"

	"fixstep/internal/term/host"
)

// StudentID is above 0 if a roster added the student, and below 0 if they joined as a guest.
// So a server and `fixstep roster` can both add students, and never give two the same.
type StudentID int64

// LessonID counts from 1.
type LessonID int64

// QuestionID counts from 1.
type QuestionID int64

// ClassID counts from 1.
type ClassID int64

// Rows is a whole record, or some rows to save. A row takes the place of any that has its key.
type Rows struct {
	Students  []Student
	Lessons   []Lesson
	Questions []Question
	Classes   []Class
	Seats     []Seat
	Votings   []Voting
	Events    []Event // in order

	RosterHeadings []string // of each student's Identity; only a roster changes them
}

// Add appends other rows.
func (r *Rows) Add(more Rows) {
	r.Students = append(r.Students, more.Students...)
	r.Lessons = append(r.Lessons, more.Lessons...)
	r.Questions = append(r.Questions, more.Questions...)
	r.Classes = append(r.Classes, more.Classes...)
	r.Seats = append(r.Seats, more.Seats...)
	r.Votings = append(r.Votings, more.Votings...)
	r.Events = append(r.Events, more.Events...)
}

// IsEmpty reports whether there is no row at all.
func (r *Rows) IsEmpty() bool {
	return len(r.Students)+len(r.Lessons)+len(r.Questions)+len(r.Classes)+len(r.Seats)+len(r.Votings)+len(r.Events) == 0
}

// Student is someone on a roster, or a guest who joined with the class code.
type Student struct {
	ID       StudentID
	Name     string
	Code     string // their personal code; empty if they were never on a roster
	IsListed bool   // they are on the latest roster

	SchoolID, Email string   // as the roster has them, if it does
	Identity        []string // the roster's own columns that say who they are
}

// Class is one start of the server, with any restarts that went on with it.
type Class struct {
	ID           ClassID
	Name         string // when it started, and some letters
	Code         string
	CodeIsSecret bool // it came from FIXSTEP_CODE
	HasRoster    bool

	SavedAt    time.Time
	Ended      bool // by the teacher
	Following  bool
	Place      host.Place
	Released   []string // the names of held lessons that were handed out
	QuickPolls int      // how many there have been
}

// Seat is a student's part in one class.
type Seat struct {
	Class      ClassID
	Student    StudentID
	ResumeCode string // a guest's, until it expires
	Removed    bool   // by the teacher, so their votes in this class do not count
	TokenSalt  string // with their code, it makes their browser's token; empty if there is none
}

// Voting is how far one class has got with a question.
type Voting struct {
	Class    ClassID
	Question QuestionID
	Round    int // from 1
	Stage    Stage
}

// Stage is the state of a voting's latest round. The numbers are stored.
type Stage int

// The stages, in the order in which they come.
const (
	Open        Stage = 0
	Closed      Stage = 1 // the class has seen its votes
	AnswerShown Stage = 2
)

// WithStudents returns a list of students with some rows saved over it.
func WithStudents(list, changed []Student) []Student {
	isChanged := map[StudentID]bool{}
	for _, student := range changed {
		isChanged[student.ID] = true
	}
	kept := slices.DeleteFunc(slices.Clone(list), func(student Student) bool { return isChanged[student.ID] })
	return append(kept, changed...)
}
