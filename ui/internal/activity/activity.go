// Package activity leads the user through something: a lesson, a mystery, a blind
// test or an exercise. An activity sets runs up, and speaks through a card under the lanes.
package activity

import (
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

// Activity is a lesson's page, a mystery, a blind test or an exercise.
type Activity interface {
	Card(*Context) Card
	Secrecy() view.Secrecy
	// Choices returns how many answers the open question has, or 0 if none is open.
	Choices(Controls) int
	// Answer returns what there is to record, or nil if the answer had no effect.
	Answer(c Controls, choice int) *host.OwnAnswer
	// Proceed is what Enter does. It reports whether the user is done, and wants the next of this kind.
	Proceed(Controls) (done bool)
	AfterPlaying(Controls)
}

// Controls is all that an activity may do to a session.
type Controls interface {
	// Arrange starts a new run, and reports whether it could.
	Arrange(content.Arrangement) bool
	// StartWith starts the run again, with a student's program in its first lane.
	StartWith(lab.Student)
	Run() *lab.Run
	// Changed reports whether the user has changed the run since it was arranged.
	Changed() bool
	// SetGuided says whether an activity is leading.
	SetGuided(bool)
	Paused() bool
	SetPaused(bool)
	ChosenPanel() content.Panel
	ChoosePanel(content.Panel)

	// Class is nil unless the user is teaching one.
	Class() host.Class
	// Leading reports whether a class is following.
	Leading() bool
}

// Context is what a card may depend on, besides its activity.
type Context struct {
	Width    int
	Height   int // of the whole screen
	Room     int // the rows that a card can have under a picture
	MostRows int // the rows that it can have in place of the picture
	Theme    *view.Theme
	Keys     keys.Map
	Lanes    []lab.LaneView
	Now      time.Duration
	Changed  bool
	ForClass bool // the card is for those who follow, and names no keys

	NoPicture bool // the card has the window to itself
	AsText    bool // it is not to be drawn, and its choices become buttons

	Leading     bool
	HasStudents bool
	Votes       host.Tally // on the question on screen
}

// begin leaves behind whatever the last activity had set.
func begin(c Controls, panel content.Panel) {
	c.SetPaused(false)
	c.ChoosePanel(panel)
}
