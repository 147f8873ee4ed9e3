package room

import (
	"fmt"
	"slices"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/files/content"
)

// ledger numbers the events, and knows which of them are on the disk.
type ledger struct {
	latest, saved int64
	waiting       []record.Event // the answers among those in between
	trouble       error          // why the last write failed, or nil
	seen          record.Seen
	allowance     allowance

	// These give a student their score.
	eventsOf     map[record.StudentID][]record.Event // all but games
	pastRemovals []record.Seat
}

func newLedger(rows record.Rows, class record.ClassID) ledger {
	l := ledger{seen: record.Seen{}, eventsOf: map[record.StudentID][]record.Event{}}
	for _, seat := range rows.Seats {
		if seat.Removed && seat.Class != class {
			l.pastRemovals = append(l.pastRemovals, seat)
		}
	}
	return l
}

// RecordOf returns the part of the record that gives one student's marks, and which of its lessons one is.
func (r *Room) RecordOf(student record.StudentID, lesson *content.Lesson) (record.Rows, record.LessonID) {
	rows := record.Rows{
		Students:  []record.Student{r.seating.students[student]},
		Lessons:   slices.Clone(r.lessons.catalog.Lessons),
		Questions: slices.Clone(r.lessons.catalog.Questions),
		Seats:     r.ledger.pastRemovals,
		Events:    r.ledger.eventsOf[student],
	}
	for _, page := range r.lessons.editions[edition{lesson.Name, lesson.Source}] {
		if page.Question != 0 {
			return rows, r.question(page.Question).Lesson
		}
	}
	return rows, 0
}

// add makes an event part of the record, and returns its number.
func (r *Room) add(event record.Event) int64 {
	event.Number = r.ledger.latest + 1
	event.Class = r.class.ID
	event.SetTime(r.now)
	r.count(&event)
	r.outcome.Save.Events = append(r.outcome.Save.Events, event)
	r.outcome.Wake = append(r.outcome.Wake, event.Student)
	if event.Choice != record.NoChoice {
		r.ledger.waiting = append(r.ledger.waiting, event)
	}
	return event.Number
}

// count takes an event into account. A restart does that for the saved ones, so it ends up with the same room.
func (r *Room) count(event *record.Event) {
	r.ledger.latest = event.Number
	inTime := r.ledger.seen.Add(event)
	if event.Kind != record.Game {
		r.ledger.eventsOf[event.Student] = append(r.ledger.eventsOf[event.Student], *event)
	}
	if event.Class != r.class.ID || event.Kind == record.Shown {
		return
	}
	if seat := r.seating.seats[event.Student]; seat != nil {
		seat.hasAnswered = true
	}
	if event.Kind == record.Vote {
		r.pollOf(event.Question).count(event, inTime, r.question(event.Question).IsMarked())
	}
}

func (r *Room) isBacklogFull() bool { return len(r.ledger.waiting) >= maxUnsaved }

// Saved says that some rows are on the disk. Only now are their students told so.
func (r *Room) Saved(rows *record.Rows) {
	if count := len(rows.Events); count > 0 {
		r.ledger.saved = rows.Events[count-1].Number
	}
	for len(r.ledger.waiting) > 0 && r.ledger.waiting[0].Number <= r.ledger.saved {
		r.outcome.Wake = append(r.outcome.Wake, r.ledger.waiting[0].Student)
		r.ledger.waiting = r.ledger.waiting[1:]
	}
	r.SetTrouble(nil)
}

// SetTrouble says why rows cannot be saved.
func (r *Room) SetTrouble(trouble error) {
	r.outcome.WakeTeacher = r.outcome.WakeTeacher || (trouble == nil) != (r.ledger.trouble == nil)
	r.ledger.trouble = trouble
}

// Trouble is nil unless the last write failed.
func (r *Room) Trouble() error { return r.ledger.trouble }

// Unsaved describes each answer that is not on the disk, for the log.
func (r *Room) Unsaved() (answers []string) {
	for _, event := range r.ledger.waiting {
		question, name := r.question(event.Question), r.seating.students[event.Student].Name
		answers = append(answers,
			fmt.Sprintf("%q answered %q to %q", name, question.Choices[event.Choice], question.Wording))
	}
	return answers
}

// allowance bounds the rows that students can add in a day, unasked. It counts
// lessons and games apart, so that a long game leaves room for the homework.
type allowance struct {
	since time.Time
	used  map[allowanceKey]int
	total int // bounds someone who keeps joining under new names
}

type allowanceKey struct {
	student record.StudentID
	kind    record.Kind
}

// take counts one more row, and reports whether there was room for it.
func (a *allowance) take(student record.StudentID, kind record.Kind, now time.Time) bool {
	if now.Sub(a.since) >= allowanceTime {
		*a = allowance{since: now, used: map[allowanceKey]int{}}
	}
	key := allowanceKey{student: student, kind: kind}
	if a.used[key] >= maxOwnAnswers || a.total >= maxRowsInClass {
		return false
	}
	a.used[key]++
	a.total++
	return true
}
