package marks

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/files/text"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

// Gradebook is marks in the form that a course platform imports.
type Gradebook struct {
	Rows  [][]string
	Style text.TableStyle
	Notes []string // what each column is out of, and who is left out
}

// assignment is a lesson as a column of marks.
type assignment struct {
	lesson    *record.Lesson
	heading   string
	questions []*record.Question
}

// Gradebook has the roster's own columns, then a column for each lesson, and a row for each student on the roster.
func (r *Report) Gradebook() (Gradebook, error) {
	assignments, err := r.assignments()
	if err != nil {
		return Gradebook{}, err
	}
	identity := r.rows.RosterHeadings
	book := Gradebook{Notes: outOfNotes(assignments)}
	if identity == nil {
		identity = []string{"name"}
		book.Notes = append(book.Notes, "a platform cannot match names; give its export as --roster FILE")
	}
	hasRoster := slices.ContainsFunc(r.rows.Students, func(s record.Student) bool { return s.IsListed })
	var leftOut []string
	book.Rows = [][]string{headerRow(identity, assignments)}
	for _, s := range r.sortedStudents() {
		switch {
		case s.IsListed || !hasRoster && s.first != nil:
			book.Rows = append(book.Rows, markRow(s, assignments))
		case s.first != nil:
			leftOut = append(leftOut, words.Quote(s.Name))
		}
	}
	if len(leftOut) > 0 {
		const longestList = 200
		names := words.Shorten(strings.Join(leftOut, ", "), longestList)
		book.Notes = append(book.Notes, "left out, since they are not on the roster: "+names)
	}
	book.fitTo(roster.PlatformOf(identity), len(identity), assignments)
	return book, nil
}

// assignments returns the lessons that were asked for, or else those that have answers, in the order of those.
func (r *Report) assignments() (all []assignment, err error) {
	ids := r.scope.Lessons
	if ids == nil {
		for _, given := range r.answers {
			question := r.catalog.Question(given.Question)
			if question.IsMarked() && !slices.Contains(ids, question.Lesson) {
				ids = append(ids, question.Lesson)
			}
		}
	}
	headings := map[string]int{}
	for _, id := range ids {
		lesson := r.catalog.Lesson(id)
		column := assignment{
			lesson: lesson, heading: cmp.Or(lesson.Title, lesson.Name), questions: r.markedQuestions(id),
		}
		if len(column.questions) == 0 {
			return nil, fmt.Errorf("%s has no question with a right answer, so it gives no mark", lesson.Name)
		}
		headings[column.heading]++
		if count := headings[column.heading]; count > 1 { // an importer would put both columns in one
			column.heading += fmt.Sprintf(", part %d", count)
		}
		all = append(all, column)
	}
	if len(all) == 0 {
		return nil, errors.New("no question with a right answer has been answered, so there are no marks; " +
			"--lesson NAME gives a column all the same")
	}
	return all, nil
}

// markedQuestions returns those that earn marks. One that was taken out counts while it has answers that do.
func (r *Report) markedQuestions(lesson record.LessonID) (questions []*record.Question) {
	for i := range r.catalog.Questions {
		question := &r.catalog.Questions[i]
		isAnswerToIt := func(given answer) bool { return given.counts && given.Question == question.ID }
		if question.Lesson != lesson || !question.IsMarked() {
			continue
		}
		if !question.IsRetired || slices.ContainsFunc(r.answers, isAnswerToIt) {
			questions = append(questions, question)
		}
	}
	return questions
}

// outOf leaves out the questions that were taken out, since nobody can earn those any more. If all were, it cannot.
func outOf(questions []*record.Question) int {
	asked := 0
	for _, question := range questions {
		asked += oneIf(!question.IsRetired)
	}
	return cmp.Or(asked, len(questions))
}

func (s *student) mark(questions []*record.Question) (rightAtFirst int) {
	for _, question := range questions {
		if h := s.histories[question.ID]; h != nil {
			rightAtFirst += oneIf(question.IsRight(h.all.first))
		}
	}
	return rightAtFirst
}

// Score returns a student's mark in a lesson, and the pages that they can still answer.
func (r *Report) Score(id record.StudentID, lesson record.LessonID) host.Score {
	s, questions := r.students[id], r.markedQuestions(lesson)
	score := host.Score{Right: s.mark(questions), OutOf: outOf(questions)}
	for _, question := range questions {
		switch {
		case s.histories[question.ID] != nil || question.IsRetired:
		case r.seen.Has(id, question.ID):
			score.Forfeited++
		default:
			score.OpenPages = append(score.OpenPages, question.Page)
		}
	}
	slices.Sort(score.OpenPages)
	return score
}

func outOfNotes(assignments []assignment) (notes []string) {
	for _, column := range assignments {
		note := fmt.Sprintf("%s is out of %d", words.Quote(column.heading), outOf(column.questions))
		retired := len(column.questions) - outOf(column.questions)
		switch {
		case column.lesson.Title == "":
			note += ", by the questions that were answered; --content DIR gives the whole lesson"
		case retired > 0:
			note += "; a right answer to " + words.Count(retired, "question") + " that it no longer has is extra"
		}
		notes = append(notes, note)
	}
	return notes
}

// An importer must get an ID as it gave it, so only text that a spreadsheet would run gets an apostrophe.
func safeCells(cells []string) (safe []string) {
	for _, cell := range cells {
		safe = append(safe, words.Cell(cell))
	}
	return safe
}

func headerRow(identity []string, assignments []assignment) []string {
	row := slices.Clone(identity)
	for _, column := range assignments {
		row = append(row, column.heading)
	}
	return safeCells(row)
}

func markRow(s *student, assignments []assignment) []string {
	row := safeCells(s.Identity)
	if row == nil {
		row = safeCells([]string{s.Name})
	}
	for _, column := range assignments {
		row = append(row, strconv.Itoa(s.mark(column.questions)))
	}
	return row
}

// fitTo adds what one platform's importer needs. docs/marks.md names the sources.
func (b *Gradebook) fitTo(platform roster.Platform, firstMark int, assignments []assignment) {
	switch platform {
	case roster.Canvas:
		b.Style.HasNoByteOrderMark = true // it compares the first heading exactly
		points := make([]string, firstMark)
		points[0] = "Points Possible"
		for _, column := range assignments {
			points = append(points, strconv.Itoa(outOf(column.questions)))
		}
		b.Rows = slices.Insert(b.Rows, 1, points)
	case roster.Blackboard:
		b.Style.QuotesAll = true
	case roster.Brightspace:
		for i := range assignments {
			b.Rows[0][firstMark+i] += " Points Grade"
		}
		for i := range b.Rows {
			b.Rows[i] = append(b.Rows[i], "#")
		}
		b.Rows[0][len(b.Rows[0])-1] = "End-of-Line Indicator"
	}
}
