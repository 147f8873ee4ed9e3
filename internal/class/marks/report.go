// Package marks adds a course's record up for the teacher. Nothing here is stored: every
// mark is worked out from the answers and the present keys, so correcting a key corrects it.
package marks

import (
	"fmt"
	"slices"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/words"
)

// Scope chooses the answers that a report counts. What a student saw outside it still makes a later answer too late.
type Scope struct {
	Since   string            // the first day, by the classroom's calendar, as 2026-03-01; or empty
	Until   time.Time         // the last second; or zero
	Lessons []record.LessonID // nil for all
}

func (s *Scope) has(event *record.Event, lesson record.LessonID) bool {
	isLate := !s.Until.IsZero() && event.Unix > s.Until.Unix()
	isEarly := s.Since != "" && event.Time().Format(time.DateOnly) < s.Since // dates in this form sort as text
	return !isLate && !isEarly && (s.Lessons == nil || slices.Contains(s.Lessons, lesson))
}

// LessonsNamed returns the lessons of a record that have a name or a title.
func LessonsNamed(rows *record.Rows, name string) (ids []record.LessonID, err error) {
	var names []string
	for _, lesson := range rows.Lessons {
		names = append(names, lesson.Name)
		if name != "" && (words.Key(lesson.Name) == words.Key(name) || words.Key(lesson.Title) == words.Key(name)) {
			ids = append(ids, lesson.ID)
		}
	}
	if ids == nil {
		return nil, fmt.Errorf("this course has served no lesson %s%s", words.Quote(name), words.Hint(name, names))
	}
	return ids, nil
}

// Report is a record, added up.
type Report struct {
	rows     record.Rows
	scope    Scope
	seen     record.Seen
	catalog  record.Catalog
	students map[record.StudentID]*student
	removed  map[record.Seat]bool

	answers []answer // all that are in scope, in order
	// firstDays has the day on which each class first voted on a question, so that midnight does not split its rounds.
	firstDays map[record.Voting]int64
}

// answer is an event that was one, with what the rules make of it.
type answer struct {
	*record.Event
	counts bool
}

type student struct {
	record.Student
	first, last *record.Event // by the clock
	histories   map[record.QuestionID]*history
	meetings    map[meeting]bool
	games       struct{ answered, right int }
}

// meeting is one class on one day. A server may keep one class for a term.
type meeting struct {
	class record.ClassID
	day   int64
}

// New adds up the answers in a scope.
func New(rows record.Rows, scope Scope) *Report {
	r := &Report{
		rows:      rows,
		scope:     scope,
		seen:      record.Seen{},
		catalog:   record.Catalog{Lessons: rows.Lessons, Questions: rows.Questions},
		students:  map[record.StudentID]*student{},
		removed:   map[record.Seat]bool{},
		answers:   make([]answer, 0, len(rows.Events)),
		firstDays: map[record.Voting]int64{},
	}
	for _, row := range rows.Students {
		r.students[row.ID] = &student{
			Student: row, histories: map[record.QuestionID]*history{}, meetings: map[meeting]bool{},
		}
	}
	for _, seat := range rows.Seats {
		r.removed[record.Seat{Class: seat.Class, Student: seat.Student}] = seat.Removed
	}
	for i := range rows.Events {
		event := &rows.Events[i]
		inTime := r.seen.Add(event)
		if event.Kind != record.Shown && scope.has(event, r.catalog.Question(event.Question).Lesson) {
			r.add(event, inTime)
		}
	}
	return r
}

// Answers returns how many answers are in the report's scope.
func (r *Report) Answers() int { return len(r.answers) }

func (r *Report) add(event *record.Event, inTime bool) {
	s, question := r.students[event.Student], r.catalog.Question(event.Question)
	isVote := event.Kind == record.Vote
	isWithdrawn := isVote && r.removed[record.Seat{Class: event.Class, Student: event.Student}]
	counts := event.Choice != record.NoChoice && !isWithdrawn && (inTime || !question.IsMarked())
	r.answers = append(r.answers, answer{Event: event, counts: counts})

	s.seenAt(event)
	if isVote && !isWithdrawn {
		s.meetings[r.meetingOf(event)] = true
	}
	if !counts {
		return
	}
	if s.histories[question.ID] == nil {
		s.histories[question.ID] = &history{}
	}
	s.histories[question.ID].add(event)
	if event.Kind == record.Game {
		s.games.answered++
		s.games.right += oneIf(event.WasRight)
	}
}

func (r *Report) meetingOf(vote *record.Event) meeting {
	const secondsPerDay = 24 * 60 * 60
	voting := record.Voting{Class: vote.Class, Question: vote.Question}
	day, isKnown := r.firstDays[voting]
	if !isKnown {
		day = (vote.Unix + int64(vote.ZoneOffset)) / secondsPerDay
		r.firstDays[voting] = day
	}
	return meeting{class: vote.Class, day: day}
}

func (s *student) seenAt(event *record.Event) {
	if s.first == nil || event.Unix < s.first.Unix {
		s.first = event
	}
	if s.last == nil || event.Unix > s.last.Unix {
		s.last = event
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
