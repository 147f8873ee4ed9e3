package class

import (
	"sync"
	"sync/atomic"

	"fixstep/internal/class/marks"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
)

// class is who is here, and what the teacher has told them to do. It is the teacher's host.Class.
//
// The teacherSession calls it while holding its own lock, so it must never call the teacherSession.
type class struct {
	id         string // tells this class's rows in votes.csv from those of others
	invitation host.Invitation
	hasRoster  bool // only those listed may join
	saver      classSaver
	maxAway    int // seats kept for students who left

	following  atomic.Bool
	handout    atomic.Pointer[host.Handout]
	material   material
	poll       poll
	book       *marks.Book
	allowance  allowance
	countIsDue atomic.Bool // to be announced

	sharedVersion  atomic.Uint64 // changes with what all can see
	teacherVersion atomic.Uint64 // changes with what only the teacher can

	mutex       sync.Mutex
	seats       []*seat // sorted by name
	removed     []removal
	barredCodes []string // of students who were removed
	commands    []*commandRow
	consoles    []chan struct{} // each wakes one of the teacher's terminals
}

func newClass(options Options, id string, invitation host.Invitation) *class {
	c := &class{
		id:         id,
		hasRoster:  options.Roster != nil,
		saver:      classSaver{log: options.Log, wake: make(chan struct{}, 1)},
		invitation: invitation,
		maxAway:    options.MaxConnections,
		book:       marks.Open(options.State, options.Log),
	}
	c.material.replace(options.Session.Library)
	c.book.OnChange(c.wakeTeacher)
	c.poll.record = c.record
	c.poll.tellVoter = c.wakeStudent
	c.poll.changed = c.saver.changed
	return c
}

func (c *class) Invitation() host.Invitation { return c.invitation }
func (c *class) Following() bool             { return c.following.Load() }

func (c *class) SetFollowing(on bool) {
	c.following.Store(on)
	c.saver.changed()
	c.wakeEveryone()
}

func (c *class) HandOut(handout host.Handout) error {
	if err := StudentLimits.Check(&handout.Setup); err != nil {
		return err
	}
	if lesson := handout.Lesson; lesson != nil && lesson.Held {
		c.material.handOut(lesson.Name)
	}
	c.handout.Store(&handout)
	c.SetFollowing(false)
	return nil
}

func (c *class) Students() []host.Student {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	students := make([]host.Student, len(c.seats))
	for i, seat := range c.seats {
		students[i] = host.Student{
			Name:      seat.name,
			LookingAt: seat.lookingAt,
			Link:      seat.link,
			Present:   seat.occupant != nil,
		}
	}
	return append(students, c.commandRowsLocked()...)
}

// updateStudentRow sets a student's row on the teacher's list.
func (c *class) updateStudentRow(seat *seat, lookingAt string, link host.Link) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	seat.lookingAt = lookingAt
	seat.link = link
	c.wakeTeacherLocked()
}

// Overloaded holds once a quarter of the students at a screen are told that the server is busy.
func (c *class) Overloaded() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	present, told := 0, 0
	for _, seat := range c.seats {
		if seat.occupant == nil {
			continue
		}
		present++
		if seat.link.Busy {
			told++
		}
	}
	return told > 0 && 4*told >= present
}

// addConsole signals wake whenever the teacher's screen may have changed, until remove is called.
func (c *class) addConsole(wake chan struct{}) (remove func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.consoles = append(c.consoles, wake)
	return func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.consoles = without(c.consoles, wake)
	}
}

// wakeEveryone has every screen drawn again.
func (c *class) wakeEveryone() {
	c.sharedVersion.Add(1)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, seat := range c.seats {
		if seat.occupant != nil {
			term.Nudge(seat.occupant.wake)
		}
	}
	c.wakeTeacherLocked()
}

// wakeTeacherLocked, like every method whose name ends so, needs the mutex to be held.
func (c *class) wakeTeacherLocked() {
	c.teacherVersion.Add(1)
	for _, wake := range c.consoles {
		term.Nudge(wake)
	}
}
