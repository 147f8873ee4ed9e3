package record

import "slices"

// Lesson is a group of questions: a lesson's file, a game, or the quick polls.
type Lesson struct {
	ID     LessonID
	Name   string
	Title  string // empty if only its answers are known
	Folder string // where its file was last read; empty if it is built in
}

// Question is a question as it was last seen. It stays the same one while the teacher corrects it.
type Question struct {
	ID        QuestionID
	Lesson    LessonID
	Label     string // the page's id, or the class of a quick poll
	Page      int    // from 1, or 0 if it is on no page
	IsRetired bool   // the lesson no longer has it
	Wording   string
	Setting   Setting

	// Choices has every choice that was ever offered. None is taken out or moved, so an answer keeps its meaning.
	Choices []string
	Order   []int // the indexes of those that are offered now
	Key     int   // the index of the right one, or one of the constants below
}

// Setting is the rest of a question's page, which tells apart questions of one wording. It is empty if it is unknown.
type Setting struct{ Text, Run, Reveal string }

// The keys that are no choice.
const (
	NoKey      = -1 // it is a poll
	UnknownKey = -2 // its lesson is gone, and no answer to it was right
	GameKey    = -3 // each answer says whether it was right
)

// IsMarked reports whether the question counts toward marks.
func (q *Question) IsMarked() bool { return q.Key != NoKey && q.Key != GameKey }

// IsRight reports whether an answer is right by the present key.
func (q *Question) IsRight(answer *Event) bool {
	if q.Key == GameKey {
		return answer.WasRight
	}
	return answer.Choice != NoChoice && answer.Choice == q.Key
}

// ChoiceNamed returns the index of a choice with exactly these words, and adds it if there is none.
func (q *Question) ChoiceNamed(words string) int {
	if index := slices.Index(q.Choices, words); index >= 0 {
		return index
	}
	q.Choices = append(slices.Clip(q.Choices), words) // a copy, since saved rows share the old list
	return len(q.Choices) - 1
}

// offered returns the words of the choices that are offered now, or else of all that are known.
func (q *Question) offered() []string {
	if len(q.Order) == 0 {
		return q.Choices
	}
	words := make([]string, len(q.Order))
	for i, index := range q.Order {
		words[i] = q.Choices[index]
	}
	return words
}
