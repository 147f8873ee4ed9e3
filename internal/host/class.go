package host

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/setup"
)

// Class is a class as its teacher's session sees it.
type Class interface {
	Invitation() Invitation
	Roster() []Student
	Following() bool
	SetFollowing(bool)
	HandOut(setup.Setup) error
	Remove(name string)
	// Ask opens a question to those who follow. Nil closes it.
	Ask(*Question)
	// Votes counts the votes for each choice of the question last asked. The
	// error says that they could not all be saved.
	Votes() ([]int, error)
}

// Invitation is what a student needs to join.
type Invitation struct {
	Command, Code, Fingerprint string
	Advice                     string
}

// Student is a row of the roster.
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
	// Ballot returns how many choices the open question has, and which the student chose, from 1.
	Ballot() (choices, chosen int)
	Vote(choice int)
}
