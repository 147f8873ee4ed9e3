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
	// SetRemoved removes a student or lets them back in. For a command, it stops that.
	SetRemoved(who Student, isRemoved bool)
	// Connected counts the students who are at a screen now.
	Connected() int
	// Overloaded reports that many of them get fewer pictures for the server's sake.
	Overloaded() bool

	// Show says what the teacher's screen has. That opens and closes votes, and notes who has seen an answer.
	Show(Showing)
	// AskAgain starts a new round on the question on screen. It fails if the class has seen the answer.
	AskAgain() (opened bool)
	// NewPollNumber numbers a quick poll.
	NewPollNumber() int
	// Votes counts the votes on the question on screen.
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
	ID              int64
	IsCommand       bool // the row is of a command under way, such as a trace
	IsRemoved       bool
	Name, LookingAt string
	Link            Link
	Present         bool
}

// Meaning is what the cells of a screen stand for, so that nobody need read it out of them.
type Meaning struct {
	Choices ChoiceAreas
	Live    Live // only of a picture alone
}

// Leader is the teacher as a student's session sees them.
type Leader interface {
	// Badge says who the student is, and how to come back.
	Badge() string
	Following() bool
	// Advance takes the teacher's latest frame. It returns setup.Forever if the picture stands still.
	Advance() time.Duration
	// Version changes whenever anything here does.
	Version() uint64
	// Draw fills a grid with the teacher's screen, in the grid's own size, mode and theme.
	Draw(*cells.Grid)
	// DrawPicture is Draw with no words around the picture. RunText has those.
	DrawPicture(*cells.Grid)
	RunText() RunText
	// Meaning is of the teacher's screen as it was last drawn.
	Meaning() Meaning
	Ballot() Ballot
	// Vote says in a few words why a vote is not taken, if it is not.
	Vote(choice int) error
	// IsTooLateFor reports whether the student has seen the answer, so that theirs would not count.
	IsTooLateFor(*Question) bool
	// Record keeps what the student answered alone. It does not wait for the disk.
	Record(OwnAnswer)
	ScoreIn(*content.Lesson) Score
	// Receipt says what has become of the answers given to Record.
	Receipt() Receipt
}
