package class

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/term"
)

// desk keeps the room under its lock, and carries out what each change asks for.
//
// A class has four locks, and none is taken while another is held:
//   - The desk's guards the room, the rows that wait to be saved, and who is connected.
//   - The feed's, in the package follow, guards who watches the teacher's frames.
//   - That of wrongCodes guards their count, and that of access.Handshakes the logins under way.
//
// The teacher's session and the saver need none, since each has a goroutine of its own.
type desk struct {
	hasUnsaved   chan struct{} // signalled when there is something to save
	classChanged chan struct{} // signalled when the teacher's screen should be drawn again

	mutex     sync.Mutex
	room      *room.Room
	unsaved   record.Rows
	occupants map[record.StudentID]*occupant
	runs      map[record.StudentID]*studentRun // of students who are away
	commands  commands
	places    int // taken by students, whichever way they came in
}

// occupant is the connection that is using a seat.
type occupant struct {
	wake       chan struct{}
	isStale    atomic.Bool // the room has something new to tell it
	end        context.CancelCauseFunc
	left       chan struct{} // closed once it has left the seat
	hasToken   bool
	isReplaced bool // its place has gone to the same student's next connection
}

func (o *occupant) tell() {
	o.isStale.Store(true)
	term.Nudge(o.wake)
}

func newDesk(opened *room.Room) *desk {
	return &desk{
		hasUnsaved:   make(chan struct{}, 1),
		classChanged: make(chan struct{}, 1),
		room:         opened,
		occupants:    map[record.StudentID]*occupant{},
		runs:         map[record.StudentID]*studentRun{},
	}
}

// change does some work under the lock.
func (d *desk) change(work func(*room.Room)) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.room.SetTime(time.Now())
	work(d.room)
	d.carryOut(d.room.TakeOutcome())
}

// ask is change for work that has a result.
func ask[Result any](d *desk, work func(*room.Room) Result) (result Result) {
	d.change(func(r *room.Room) { result = work(r) })
	return result
}

func (d *desk) carryOut(outcome room.Outcome) {
	if !outcome.Save.IsEmpty() {
		d.unsaved.Add(outcome.Save)
		term.Nudge(d.hasUnsaved)
	}
	for _, student := range outcome.DropRuns {
		delete(d.runs, student)
	}
	for _, dismissal := range outcome.Dismiss {
		d.commands.stop(func(c command) bool { return c.student == dismissal.Student })
		if o := d.occupants[dismissal.Student]; o != nil {
			o.end(dismissal.Why)
		}
	}
	if outcome.WakeEveryone {
		outcome.Wake = slices.Collect(maps.Keys(d.occupants))
	}
	for _, student := range outcome.Wake {
		if o := d.occupants[student]; o != nil {
			o.tell()
		}
	}
	if outcome.WakeTeacher {
		term.Nudge(d.classChanged)
	}
}

func (d *desk) takeUnsaved() (rows record.Rows) {
	d.change(func(*room.Room) { rows, d.unsaved = d.unsaved, record.Rows{} })
	return rows
}
