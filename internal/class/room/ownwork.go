package room

import (
	"fixstep/internal/class/record"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// ownAnswer is a student's last one.
type ownAnswer struct {
	number  int64 // of its event
	receipt host.Receipt
}

// Record takes what a student answered alone, or that they ran a page without answering.
func (r *Room) Record(student record.StudentID, answer host.OwnAnswer) {
	seat := r.seating.seats[student]
	asked := r.find(answer.Question)
	question := r.question(asked.Question)
	if answer.Choice == content.NoChoice {
		r.noteSkip(student, question)
		return
	}
	event := record.Event{
		Student:  student,
		Question: question.ID,
		Kind:     record.OwnWork,
		Round:    1,
		Choice:   asked.Order[answer.Choice],
		Digit:    answer.Choice + 1,
	}
	if question.Key == record.GameKey {
		event.Kind = record.Game
		event.WasRight = answer.Choice == answer.Question.Right
	}

	// A first answer is always kept, or a student could use up their allowance and then look at every answer.
	isFirst := event.Kind == record.OwnWork && !r.ledger.seen.Has(student, question.ID)
	isAllowed := r.ledger.allowance.take(student, event.Kind, r.now) || isFirst
	if !isAllowed || r.isBacklogFull() {
		seat.own = ownAnswer{receipt: host.Refused}
		r.outcome.Wake = append(r.outcome.Wake, student)
		return
	}
	seat.own = ownAnswer{number: r.add(event), receipt: host.Saved}
	if question.IsMarked() && !isFirst {
		seat.own.receipt = host.TooLate
	}
}

func (r *Room) noteSkip(student record.StudentID, question *record.Question) {
	if r.ledger.seen.Has(student, question.ID) {
		return
	}
	event := record.Event{
		Student: student, Question: question.ID, Kind: record.Shown, Round: 1, Choice: record.NoChoice,
	}
	if question.IsMarked() {
		event.Kind = record.OwnWork
	}
	r.ledger.allowance.take(student, record.OwnWork, r.now)
	r.add(event)
}

// IsTooLateFor reports whether a student has seen a question's answer, so that theirs would not count.
func (r *Room) IsTooLateFor(student record.StudentID, question *host.Question) bool {
	return r.isTooLate(student, r.find(question).Question)
}

func (r *Room) isTooLate(student record.StudentID, question record.QuestionID) bool {
	return r.question(question).IsMarked() && r.ledger.seen.Has(student, question)
}

func (r *Room) receiptOf(student record.StudentID) host.Receipt {
	own := r.seating.seats[student].own
	if own.receipt == host.Saved && own.number > r.ledger.saved {
		return host.Waiting
	}
	return own.receipt
}
