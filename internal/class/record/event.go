package record

import "time"

// Event is an answer that a student gave, or a right answer that they were shown.
// Events are never changed. Whether one is right, and whether it counts, are worked out from them.
type Event struct {
	Number   int64 // gives the order, which a clock cannot be trusted to
	Class    ClassID
	Student  StudentID
	Question QuestionID
	Kind     Kind
	Round    int // of a vote, from 1; otherwise 1

	Choice   int  // an index into the question's Choices, or NoChoice
	Digit    int  // the key that chose it, or 0
	WasRight bool // in a game, where the right choice changes from one run to the next

	Unix       int64 // the time, in seconds since 1970
	ZoneOffset int   // the classroom's, in seconds east of UTC
}

// Kind says what happened. The numbers are stored.
type Kind int

// The kinds of event.
const (
	Vote    Kind = 1 // on a question that the teacher put to the class
	OwnWork Kind = 2 // in a lesson taken alone; with NoChoice, they ran the page without answering
	Game    Kind = 3 // in a mystery or the blind test
	Shown   Kind = 4 // they saw the page run, and gave no answer by that
)

// KindNames are the names of the kinds of answer in a report.
var KindNames = map[Kind]string{Vote: "vote", OwnWork: "own", Game: "game"}

// NoChoice is the choice of an event that has none.
const NoChoice = -1

// SetTime keeps an instant with its zone.
func (e *Event) SetTime(when time.Time) {
	e.Unix = when.Unix()
	_, e.ZoneOffset = when.Zone()
}

// Time returns the time as the classroom's clock showed it.
func (e *Event) Time() time.Time { return time.Unix(e.Unix, 0).In(time.FixedZone("", e.ZoneOffset)) }

// Seen holds the one rule for marks: an answer counts only if
// the student gave it before they could have seen the right one.
type Seen map[sight]bool

type sight struct {
	student  StudentID
	question QuestionID
}

// Has reports whether a student could have seen a question's answer.
func (s Seen) Has(student StudentID, question QuestionID) bool { return s[sight{student, question}] }

// Add takes the next event, and reports whether it came before the student could have seen the answer.
func (s Seen) Add(event *Event) (inTime bool) {
	inTime = !s.Has(event.Student, event.Question)
	if event.Kind == OwnWork || event.Kind == Shown { // a page runs as soon as it is answered alone
		s[sight{event.Student, event.Question}] = true
	}
	return inTime
}
