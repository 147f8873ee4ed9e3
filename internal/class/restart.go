package class

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/words"
)

const (
	classCodeGroups = 2
	firstClassNews  = "A new class"
)

var errRosterForgotten = errors.New("the class that stopped had a roster; " +
	"give --roster FILE to go on with it, or --new to start another")

// chooseClass returns the class in the state folder if that can go on, and otherwise a new one. news says which.
func chooseClass(options Options) (chosen *savedClass, news string, err error) {
	path := filepath.Join(options.State, classFileName)
	last, err := readClassFile(path)
	if err != nil {
		return blankClass(options), fmt.Sprintf("A new class, since %s %v; %s", path, err, setAside(path)), nil
	}
	if last == nil {
		return blankClass(options), firstClassNews, nil
	}
	if reason := whyNotGoOn(last, options); reason != "" {
		return blankClass(options), "A new class, since " + reason, nil
	}
	if last.HasRoster && options.Roster == nil {
		return nil, "", errRosterForgotten
	}
	last.CodeIsSecret = last.CodeIsSecret || options.Code != ""
	stopped := last.SavedAt.Local().Format("15:04")
	return last, "Going on with the class that stopped at " + stopped + "; --new starts another", nil
}

// whyNotGoOn is empty if the last class can go on.
func whyNotGoOn(last *savedClass, options Options) string {
	switch {
	case options.New:
		return "--new was given"
	case last.Ended:
		return "the teacher ended the last"
	case time.Since(last.SavedAt).Abs() > restartTime:
		return "the last stopped more than " + restartTimeInWords() + " ago"
	case options.Code != "" && !sameCode(options.Code, last.Code):
		return "FIXSTEP_CODE is not the code of the last"
	case !last.HasRoster && options.Roster != nil:
		return "the last had no roster"
	}
	return ""
}

func restartTimeInWords() string { return words.Count(int(restartTime.Hours()), "hour") }

func blankClass(options Options) *savedClass {
	return &savedClass{
		ID:           newClassID(),
		Code:         cmp.Or(options.Code, NewCode(classCodeGroups)),
		CodeIsSecret: options.Code != "",
		HasRoster:    options.Roster != nil,
		Following:    options.Follow,
	}
}

// newClassID is the time at which a class first starts, and some letters in case two start in one second.
func newClassID() string { return time.Now().Format(time.RFC3339) + " " + NewCode(1) }

// restore takes a class up where it stopped. Its students are away, and their runs will start afresh.
func (c *class) restore(saved *savedClass) {
	c.following.Store(saved.Following)
	c.poll.restore(saved.Polls)
	for _, name := range saved.HandedOut {
		c.material.handOut(name)
	}

	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.removed = saved.Removed
	for _, stored := range saved.Seats {
		restored := &seat{name: stored.Name, resumeCode: stored.ResumeCode, leftAt: time.Now()}
		restored.expiry = time.AfterFunc(restartTime, func() { c.expire(restored) })
		c.insertLocked(restored)
	}
}

// snapshot returns the class as it is to be saved.
func (s *Server) snapshot() *savedClass {
	saved := &savedClass{
		Version:      classFileVersion,
		ID:           s.class.id,
		SavedAt:      time.Now(),
		Ended:        s.ended.Load(),
		Code:         s.code,
		CodeIsSecret: s.codeIsSecret,
		HasRoster:    s.class.hasRoster,
		Following:    s.class.Following(),
		Place:        *s.teacher.place.Load(),
		HandedOut:    s.class.material.handedOutNames(),
		Polls:        s.class.poll.saved(),
	}
	saved.Seats, saved.Removed = s.class.savedSeats()
	return saved
}

// savedSeats leaves out a roster's seats, which come from the roster itself.
func (c *class) savedSeats() (seats []savedSeat, removed []removal) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !c.hasRoster {
		for _, seat := range c.seats {
			seats = append(seats, savedSeat{Name: seat.name, ResumeCode: seat.resumeCode})
		}
	}
	return seats, slices.Clone(c.removed)
}

// EndClass makes the coming stop final: the next start is then a new class.
func (s *Server) EndClass() {
	s.ended.Store(true)
	s.class.saver.changed()
}

// canGoOn reports whether a restart would go on with this class.
func (s *Server) canGoOn() bool { return !s.ended.Load() && s.class.saver.path != "" }

// WhyStopped is what students are told when the server stops.
func (s *Server) WhyStopped() error {
	if s.canGoOn() {
		return access.ErrServerStopped
	}
	return access.ErrClassOver
}
