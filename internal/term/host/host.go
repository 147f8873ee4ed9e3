// Package host is what a driver and a ui.Session tell each other. The session
// does no I/O: files, the link and the class all reach it through these types.
package host

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/keys"
)

// Config starts a session.
type Config struct {
	Keys    keys.Map
	Library *content.Library

	Setup  setup.Setup     // the first run, with the flags in its user layer
	Preset *content.Preset // the one in Setup, if any
	Lanes  []setup.Values  // the lanes in Setup that came from flags
	Opening
	Panel   content.Panel // in place of the preset's
	Paused  bool
	Notices []string
	Quiet   bool // the driver has given the set-up's notes itself

	GameSeed     uint64 // seeds the mysteries and the blind test
	HistoryBytes int
	Limits       *Limits
	Recording    Recording // of the first run
	Files        Files     // nil for a served student
	Exercise     Exercise  // if the first lane is a student's own program
}

// Opening is what a session shows first, if not just its run.
type Opening struct {
	Lesson  *content.Lesson
	Page    int  // an index
	Skip    bool // run the page without waiting for a prediction
	Menu    bool // open the menu of lessons
	Mystery bool
	Blind   bool
}

// DefaultHistory is the memory for looking back.
const DefaultHistory = 16 << 20

// Link is what the driver knows of the way to the user's eyes.
type Link struct {
	Mode      cells.Mode    // what the terminal can show, unless the user overrides it
	Shown     float64       // pictures really sent a second; 0 until that is known
	Delay     time.Duration // until the terminal acknowledges one
	RoundTrip time.Duration // the part of that which is not spent on the picture
	Limited   bool          // pictures are being skipped for the link's sake
	Busy      bool          // the server has more runs than it can keep up with
	Judder    Culprit       // what keeps even pictures from being seen evenly, if anything

	MayCompress bool // it may be a login, which ssh -C would speed up
	PictureOnly bool // the display sets the words itself, from Text
}

// LooksLike reports whether two links give the same status on screen, which shows no delays.
func (l Link) LooksLike(other Link) bool {
	sameTrouble := l.Limited == other.Limited && l.Busy == other.Busy && l.Judder == other.Judder
	return l.Mode == other.Mode && l.Shown == other.Shown && sameTrouble
}

// Culprit is a part of the real world that adds judder of its own.
type Culprit string

// The culprits.
const (
	NoCulprit     Culprit = ""
	UnsteadyLink  Culprit = "link"
	BrowserScreen Culprit = "browser" // its refreshes do not fit the pictures' rate
)

// Request is what a key asks of the driver.
type Request int

// The requests.
const (
	Nothing Request = iota
	Quit
	Suspend
	Repaint
)

// Recording is a run being written down.
type Recording interface {
	lab.Recorder
	Name() string
	Err() error
	Finish(reached time.Duration) error
}

// Files is the user's own machine. New files get names that are not yet taken.
type Files interface {
	// ReadLine parses a line of the prompt that names a file. It returns at
	// once, since a file can take any time, and sends one answer later.
	ReadLine(text string) <-chan Answer
	// SaveScreen returns at once too. The screen is the driver's from then on.
	SaveScreen(screen *cells.Grid, extension string) <-chan SavedScreen
	Record(*setup.Setup) (Recording, error)
}

// SavedScreen is the name of the file that a screen was saved in, or why it was not.
type SavedScreen struct {
	Name string
	Err  error
}
