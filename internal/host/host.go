// Package host is what a driver and a ui.Session tell each other. The session
// does no I/O: files, the link and the class all reach it through these types.
package host

import (
	"fmt"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/content"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
)

// Config starts a session.
type Config struct {
	Keys    keys.Map
	Library *content.Library

	Setup  lab.Setup       // the first run, with the flags in its user layer
	Preset *content.Preset // the one in Setup, if any
	Lanes  []lab.Values    // the lanes in Setup that came from flags
	Opening
	Panel   content.Panel // in place of the preset's
	Paused  bool
	Notices []string
	Quiet   bool // the driver has given the set-up's notes itself

	Dice         uint64 // seeds the mysteries and the blind test
	HistoryBytes int
	Limits       *Limits
	Recording    Recording // of the first run
	Files        Files     // nil for a served student
	Class        Class     // for the teacher of a class
	Leader       Leader    // for a student in one
}

// Opening is what a session shows first, if not just its run.
type Opening struct {
	Lesson  *content.Lesson
	Page    int  // an index
	Skip    bool // run the page without waiting for a prediction
	Menu    bool // of lessons
	Mystery bool
	Blind   bool
}

// DefaultHistory is the memory for looking back.
const DefaultHistory = 16 << 20

// Link is what the driver knows of the way to the user's eyes.
type Link struct {
	Mode    cells.Mode    // what the terminal can show, unless the user overrides it
	Shown   float64       // pictures really sent a second; 0 until that is known
	Delay   time.Duration // until the terminal acknowledges one
	Limited bool          // pictures are being skipped for the link's sake
}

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
	Finish(*lab.Run) error
}

// Files makes files on the user's machine, under names that are not yet taken.
type Files interface {
	SaveScreen(screen *cells.Grid, extension string) (name string, err error)
	Record(*lab.Setup) (Recording, error)
}

// Limits bounds what a student's run may ask of the server.
type Limits lab.Work

// Check refuses a set-up that asks for too much.
func (l *Limits) Check(setup *lab.Setup) error {
	if l == nil {
		return nil
	}
	switch work := setup.Work(); {
	case work.BodySteps > l.BodySteps:
		return fmt.Errorf("that needs %.0f body-steps a second; this class allows %.0f", work.BodySteps, l.BodySteps)
	case work.Particles > l.Particles:
		return fmt.Errorf("that needs %d particles; this class allows %d", work.Particles, l.Particles)
	case work.Frames > l.Frames:
		return fmt.Errorf("that needs %.0f frames a second over all lanes; this class allows %.0f", work.Frames, l.Frames)
	}
	return nil
}
