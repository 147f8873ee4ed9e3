package marks

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/files/text"
)

const answerColumns = "time name lesson page question choice answer correct version class round kind counts id"

// skippedText stands for the answer of a student who ran a page without giving one.
const skippedText = "(looked first)"

// ByAnswer returns a header, then a row for each answer in the order in which they came.
func (r *Report) ByAnswer() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		if !yield(strings.Fields(answerColumns)) {
			return
		}
		protected := protectedTexts{}
		stands := r.standingAnswers()
		for i, given := range r.answers {
			if !yield(r.answerRow(given.Event, stands[i], protected)) {
				return
			}
		}
	}
}

// standingAnswers says of each answer whether it counts, and was not changed within its round.
func (r *Report) standingAnswers() []bool {
	type ballot struct {
		voting  record.Voting
		student record.StudentID
	}
	stands := make([]bool, len(r.answers))
	isChanged := map[ballot]bool{}
	for i, given := range slices.Backward(r.answers) {
		stands[i] = given.counts
		if given.Kind == record.Vote {
			voting := record.Voting{Class: given.Class, Question: given.Question, Round: given.Round}
			key := ballot{voting: voting, student: given.Student}
			stands[i] = given.counts && !isChanged[key]
			isChanged[key] = isChanged[key] || given.counts
		}
	}
	return stands
}

// protectedTexts remembers what text.Protect gave, since that is slow and a million rows share a few texts.
type protectedTexts map[string]string

func (p protectedTexts) of(plain string) string {
	safe, isKnown := p[plain]
	if !isKnown {
		safe = text.Protect(plain)
		p[plain] = safe
	}
	return safe
}

func (r *Report) answerRow(given *record.Event, stands bool, protected protectedTexts) []string {
	const version = "2"
	s, question := r.students[given.Student], r.catalog.Question(given.Question)
	choice, words := given.Digit, skippedText
	if given.Choice != record.NoChoice {
		words = question.Choices[given.Choice]
	}
	if place := slices.Index(question.Order, given.Choice); place >= 0 { // the choices may have been put in a new order
		choice = place + 1
	}
	correct := ""
	if question.Key != record.NoKey {
		correct = strconv.FormatBool(question.IsRight(given))
	}
	return []string{
		given.Time().Format(time.RFC3339),
		protected.of(s.Name),
		protected.of(r.catalog.Lesson(question.Lesson).Name),
		strconv.Itoa(question.Page),
		protected.of(question.Wording),
		strconv.Itoa(choice),
		protected.of(words),
		correct,
		version,
		protected.of(r.rows.Classes[given.Class-1].Name),
		strconv.Itoa(given.Round),
		record.KindNames[given.Kind],
		yesOrNo(stands),
		protected.of(s.SchoolID),
	}
}
