package marks

import (
	"strconv"

	"fixstep/internal/class/record"
)

// history is the answers of one student to one question that count.
type history struct{ all, votes, ownWork span }

func (h *history) add(answer *record.Event) {
	h.all.add(answer)
	switch answer.Kind {
	case record.Vote:
		h.votes.add(answer)
	case record.OwnWork:
		h.ownWork.add(answer)
	}
}

// span is the first and the last of some answers. Both are nil if there are none.
type span struct{ first, last *record.Event }

// add takes the next answer. A vote is what it was when its round closed, so a change takes the place of the old one.
// Within a class the rounds give the order, since a migrated folder has only a clock's.
func (s *span) add(answer *record.Event) {
	if s.first == nil || areVotesOfOneClass(s.first, answer) && answer.Round <= s.first.Round {
		s.first = answer
	}
	if s.last == nil || !areVotesOfOneClass(s.last, answer) || answer.Round >= s.last.Round {
		s.last = answer
	}
}

func areVotesOfOneClass(a, b *record.Event) bool {
	return a.Kind == record.Vote && b.Kind == record.Vote && a.Class == b.Class
}

// isBeforeAndAfter reports whether a span is a vote in the first round, and one after the teacher asked again.
func (s *span) isBeforeAndAfter() bool {
	return s.first != nil && areVotesOfOneClass(s.first, s.last) && s.first.Round == 1 && s.last.Round > 1
}

// score counts spans, and those that start or end with a right answer.
type score struct{ answered, firstRight, lastRight int }

func (s *score) add(question *record.Question, answers span) {
	if answers.first == nil {
		return
	}
	s.answered++
	s.firstRight += oneIf(question.IsRight(answers.first))
	s.lastRight += oneIf(question.IsRight(answers.last))
}

func (s *score) fields() []string { return numbers(s.answered, s.firstRight, s.lastRight) }

func numbers(values ...int) []string {
	fields := make([]string, len(values))
	for i, value := range values {
		fields[i] = strconv.Itoa(value)
	}
	return fields
}
