package record

import "slices"

// IsConsistent reports whether every row that another row names is there. That fails only in a damaged record.
func (r *Rows) IsConsistent() bool {
	isStudent := map[StudentID]bool{}
	for _, student := range r.Students {
		isStudent[student.ID] = true
	}
	isWhole := true
	for i, lesson := range r.Lessons {
		isWhole = isWhole && int(lesson.ID) == i+1
	}
	for i, class := range r.Classes {
		isWhole = isWhole && int(class.ID) == i+1
	}
	for i := range r.Questions {
		isWhole = isWhole && int(r.Questions[i].ID) == i+1 && r.isWholeQuestion(&r.Questions[i])
	}
	for _, seat := range r.Seats {
		isWhole = isWhole && isStudent[seat.Student]
	}
	for i := range r.Events {
		isWhole = isWhole && isStudent[r.Events[i].Student] && r.isWholeEvent(&r.Events[i])
	}
	return isWhole
}

func (r *Rows) isWholeQuestion(q *Question) bool {
	isMissing := func(choice int) bool { return choice < 0 || choice >= len(q.Choices) }
	return isAmong(int(q.Lesson), len(r.Lessons)) && q.Key < len(q.Choices) && !slices.ContainsFunc(q.Order, isMissing)
}

func (r *Rows) isWholeEvent(e *Event) bool {
	if !isAmong(int(e.Class), len(r.Classes)) || !isAmong(int(e.Question), len(r.Questions)) || e.Round < 1 {
		return false
	}
	return e.Choice == NoChoice || isAmong(e.Choice+1, len(r.Questions[e.Question-1].Choices))
}

// isAmong counts from 1.
func isAmong(number, count int) bool { return number >= 1 && number <= count }
