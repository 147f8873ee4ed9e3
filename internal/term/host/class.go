package host

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/setup"
)

// Class is a class as its teacher's session sees it.
type Class interface {
	Invitation() Invitation
	Students() []Student
	Following() bool
	SetFollowing(bool)
	HandOut(Handout) error
	Remove(name string)
	// Connected counts the students who are at a screen now.
	Connected() int
	// Overloaded reports that many of them get fewer pictures for the server's sake.
	Overloaded() bool

	// Ask opens a question to those who follow, with the votes that it already has. Nil closes it.
	Ask(*Question)
	// AskAgain opens a question with a fresh count, unless nobody has voted in the last.
	AskAgain(*Question)
	// NewPollNumber numbers a quick poll.
	NewPollNumber() int
	// Votes counts the votes on the question last asked.
	Votes() Tally
	// Trouble says why answers are not reaching the disk, for as long as they are not.
	Trouble() error
}

// Handout is what a teacher gives every student: a page of a lesson, or else a set-up.
type Handout struct {
	Setup  setup.Setup
	Lesson *content.Lesson
	Page   int // an index
}

// Invitation is what a student needs to join.
type Invitation struct {
	Command, Fingerprint string
	Code                 string // empty with a roster, where each student has their own
	Page                 string // the address for a browser; empty if there is none
	Advice               string
}

// Student is a row of the teacher's list of students.
type Student struct {
	Name, LookingAt string
	Link            Link
	Present         bool
}

// Leader is the teacher as a student's session sees them.
type Leader interface {
	// Badge says who the student is, and how to come back.
	Badge() string
	Following() bool
	// Advance brings the teacher's run up to the present, and returns when it next changes.
	Advance() time.Duration
	// Version changes whenever anything here does.
	Version() uint64
	// Draw fills a grid with the teacher's screen, in the grid's own size, mode and theme.
	Draw(*cells.Grid)
	// DrawPicture is Draw with no words around the picture. RunText has those.
	DrawPicture(*cells.Grid)
	RunText() RunText
	Ballot() Ballot
	Vote(choice int)
	// Record keeps what the student answered alone. It does not wait for the disk.
	Record(OwnAnswer)
	// Receipt says what has become of the answers given to Record.
	Receipt() Receipt
}
