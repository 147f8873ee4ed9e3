// Package room decides all that happens in a class: who sits where, what is asked, and whose answer counts.
//
// A Room is plain data. It has no lock, reads no clock and does no I/O. Its owner keeps it under one
// lock, tells it the time, and after each change takes the [Outcome]: what to save, and whom to wake.
package room

import (
	"slices"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// Room is one class.
type Room struct {
	now     time.Time
	class   record.Class
	seating seating
	lessons lessons
	ledger  ledger

	polls   map[record.QuestionID]*poll
	screen  screen
	handout *host.Handout // the latest, or nil

	outcome Outcome
}

// Outcome is what has to be done about some changes.
type Outcome struct {
	Save record.Rows

	WakeEveryone bool
	WakeTeacher  bool
	Wake         []record.StudentID

	Dismiss  []Dismissal
	DropRuns []record.StudentID // their runs need be kept no longer
}

// Dismissal ends a student's connection.
type Dismissal struct {
	Student record.StudentID
	Why     error
}

// Open starts a class from a course's record, or goes on with it. Its students are all away.
// mostAway is how many seats are kept for those who leave.
func Open(rows record.Rows, class record.Class, mostAway int, now time.Time) *Room {
	r := &Room{now: now, class: class, polls: map[record.QuestionID]*poll{}}
	r.seating = newSeating(rows, class, mostAway, now)
	r.lessons = newLessons(rows)
	r.ledger = newLedger(rows, class.ID)
	for _, voting := range rows.Votings {
		if voting.Class == class.ID {
			r.pollOf(voting.Question).restore(voting)
		}
	}
	for i := range rows.Events {
		r.count(&rows.Events[i])
	}
	r.ledger.saved = r.ledger.latest
	r.saveClass()
	return r
}

// SetTime tells the room the time of the changes that follow.
func (r *Room) SetTime(now time.Time) { r.now = now }

// TakeOutcome returns what the changes since the last call ask for.
func (r *Room) TakeOutcome() Outcome {
	outcome := r.outcome
	outcome.Save.Add(r.lessons.catalog.TakeChanges())
	r.outcome = Outcome{}
	return outcome
}

// Class returns the class's own row.
func (r *Room) Class() record.Class { return r.class }

func (r *Room) saveClass() {
	r.class.SavedAt = r.now
	r.outcome.Save.Classes = append(r.outcome.Save.Classes, r.class)
}

// Tidy is called every second or so. It lets seats expire, and keeps the record saying when the class last ran.
func (r *Room) Tidy() {
	r.expireSeats()
	if r.now.Sub(r.class.SavedAt).Abs() >= idleSaveTime {
		r.saveClass()
	}
}

// Stop notes when the server stopped.
func (r *Room) Stop() { r.saveClass() }

// End makes the coming stop final: the next start is then a new class.
func (r *Room) End() {
	r.class.Ended = true
	r.saveClass()
}

// SetFollowing has everyone follow the teacher, or lets them go.
func (r *Room) SetFollowing(on bool) {
	r.class.Following = on
	r.saveClass()
	r.noteWhatIsShown()
	r.outcome.WakeEveryone = true
}

// HandOut lets everyone go, with a page or a set-up to start from. That releases a lesson that is held.
func (r *Room) HandOut(handout host.Handout) {
	if lesson := handout.Lesson; lesson != nil && lesson.Held && !slices.Contains(r.class.Released, lesson.Name) {
		r.class.Released = append(slices.Clip(r.class.Released), lesson.Name)
		r.lessons.forStudents = r.lessons.all.ForStudents(r.class.Released)
	}
	r.handout = &handout
	r.SetFollowing(false)
}

// View is all that one student is told.
type View struct {
	Name      string
	Following bool
	Ballot    host.Ballot
	Receipt   host.Receipt
	Handout   *host.Handout
	Library   *content.Library
}

// ViewFor returns what a student is told now.
func (r *Room) ViewFor(student record.StudentID) View {
	return View{
		Name:      r.seating.students[student].Name,
		Following: r.class.Following,
		Ballot:    r.ballotOf(student),
		Receipt:   r.receiptOf(student),
		Handout:   r.handout,
		Library:   r.lessons.forStudents,
	}
}
