package marks

import (
	"cmp"
	"strings"
	"time"
	"unique"

	"fixstep/internal/class/roster"
)

// Report adds up answers, which may come in any order.
type Report struct {
	students  map[string]*student // by roster.Key
	spellings map[string]*student // by the name as written, since working out a key is slow
	questions map[questionKey]*question
	hasRoster bool
	count     int
}

type student struct {
	name                string
	onRoster            bool
	firstSeen, lastSeen time.Time
	histories           map[*question]*history
	skips               map[questionKey]*span // runs of a page with no answer, which show the right one
	meetings            map[meeting]bool
	gameAnswers         map[gameAnswer]bool // whether each was right
}

// meeting is one class on one day. A server may keep one class for a term, and version 1 names no class at all.
type meeting struct {
	class     unique.Handle[string]
	year, day int
}

// gameAnswer tells apart the answers in games, which ask the same question about many runs.
type gameAnswer struct {
	question            *question
	unixTime            int64
	page, round, choice int
}

// category says what a question counts toward.
type category int

const (
	marked category = iota // it has a right answer
	game
	poll
)

// questionKey leaves out the page, since pages move when a lesson is edited.
type questionKey struct {
	lesson, wording string
	category        category
}

type question struct {
	questionKey
	page      int // where it was last asked
	lastAsked time.Time
	rounds    map[voter]*rounds
}

// voter is a student in one meeting.
type voter struct {
	student *student
	meeting meeting
}

// rounds is a voter's votes before a discussion, and after it.
type rounds struct{ before, after span }

// history is what one student answered to one question.
type history struct{ all, votes, ownWork span }

// span is the first and the last of some answers.
type span struct{ first, last attempt }

// attempt is what a report needs of an answer.
type attempt struct {
	unixTime int64
	round    int
	number   int // from 1, in the order of the file; 0 for no answer
	text     unique.Handle[string]
	right    bool
}

func (a attempt) isBefore(b attempt) bool {
	return cmp.Or(cmp.Compare(a.unixTime, b.unixTime), a.round-b.round, a.number-b.number) < 0
}

func (s *span) isEmpty() bool { return s.first.number == 0 }

func (s *span) add(a attempt) {
	wasEmpty := s.isEmpty()
	if wasEmpty || a.isBefore(s.first) {
		s.first = a
	}
	if wasEmpty || s.last.isBefore(a) {
		s.last = a
	}
}

// NewReport starts with the students on a roster, if there is one.
func NewReport(names []string) *Report {
	r := &Report{
		students:  map[string]*student{},
		spellings: map[string]*student{},
		questions: map[questionKey]*question{},
		hasRoster: len(names) > 0,
	}
	for _, name := range names {
		r.studentNamed(name).onRoster = true
	}
	return r
}

// Add counts an answer.
func (r *Report) Add(answer Answer) {
	r.count++
	s := r.studentNamed(answer.Name)
	s.seenAt(answer.Time)
	given := attempt{
		unixTime: answer.Time.Unix(),
		round:    answer.Round,
		number:   r.count,
		text:     unique.Make(answer.Text),
		right:    answer.Right != nil && *answer.Right,
	}
	if answer.Choice == 0 {
		entry(s.skips, keyOf(answer)).add(given)
		return
	}
	q := r.questionOf(answer)
	h := entry(s.histories, q)
	h.all.add(given)
	switch answer.Kind {
	case Vote:
		h.votes.add(given)
		held := meeting{class: unique.Make(answer.Class), year: answer.Time.Year(), day: answer.Time.YearDay()}
		s.meetings[held] = true
		entry(q.rounds, voter{student: s, meeting: held}).add(given)
	case OwnWork:
		h.ownWork.add(given)
	case Game:
		s.gameAnswers[gameAnswer{q, given.unixTime, answer.Page, answer.Round, answer.Choice}] = given.right
	}
}

func (r *rounds) add(vote attempt) {
	if vote.round <= 1 {
		r.before.add(vote)
	} else {
		r.after.add(vote)
	}
}

// entry returns what a map has for a key, after adding an empty value if need be.
func entry[Key comparable, Value any](values map[Key]*Value, key Key) *Value {
	value := values[key]
	if value == nil {
		value = new(Value)
		values[key] = value
	}
	return value
}

func (r *Report) studentNamed(name string) *student {
	if known := r.spellings[name]; known != nil {
		return known
	}
	name = strings.Clone(name) // or its whole row would stay in memory
	key := roster.Key(name)
	if r.students[key] == nil {
		r.students[key] = &student{
			name:        name,
			histories:   map[*question]*history{},
			skips:       map[questionKey]*span{},
			meetings:    map[meeting]bool{},
			gameAnswers: map[gameAnswer]bool{},
		}
	}
	r.spellings[name] = r.students[key]
	return r.students[key]
}

func (s *student) seenAt(when time.Time) {
	if s.firstSeen.IsZero() || when.Before(s.firstSeen) {
		s.firstSeen = when
	}
	if when.After(s.lastSeen) {
		s.lastSeen = when
	}
}

// countingSkips takes a skip for a student's first answer, if it came before any other.
func (s *student) countingSkips(q *question, answers span) span {
	skips := s.skips[q.questionKey]
	if skips != nil && !answers.isEmpty() && skips.first.isBefore(answers.first) {
		answers.first = skips.first
	}
	return answers
}

func keyOf(answer Answer) questionKey {
	key := questionKey{lesson: answer.Lesson, wording: answer.Question, category: marked}
	if answer.Kind == Game {
		key.category = game
	} else if answer.Right == nil {
		key.category = poll
	}
	return key
}

func (r *Report) questionOf(answer Answer) *question {
	key := keyOf(answer)
	q := r.questions[key]
	if q == nil {
		q = &question{questionKey: key, rounds: map[voter]*rounds{}}
		r.questions[key] = q
	}
	if !answer.Time.Before(q.lastAsked) {
		q.lastAsked = answer.Time
		q.page = answer.Page
	}
	return q
}

// score counts spans, and those that start or end with a right answer.
type score struct{ answered, firstRight, lastRight int }

func (s *score) add(answers span) {
	if answers.isEmpty() {
		return
	}
	s.answered++
	if answers.first.right {
		s.firstRight++
	}
	if answers.last.right {
		s.lastRight++
	}
}
