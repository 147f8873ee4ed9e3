package host

import (
	"slices"

	"fixstep/internal/content"
)

// Question is something to answer: on a lesson's page, in a quick poll or in a game.
type Question struct {
	Lesson  string   `json:"lesson"` // the name of the lesson or game
	Page    int      `json:"page"`   // from 1, or 0 if it is on no page
	Text    string   `json:"text"`
	Choices []string `json:"choices"`
	Right   int      `json:"right"` // an index into Choices, or content.NoChoice if none is right
}

// QuestionOn returns the question on a lesson's page. index counts from 0.
func QuestionOn(lesson *content.Lesson, index int) *Question {
	page := lesson.Pages[index]
	return &Question{
		Lesson:  lesson.Name,
		Page:    index + 1,
		Text:    page.Question,
		Choices: page.Choices,
		Right:   page.Answer,
	}
}

// SameAs compares the lesson and the wording. It ignores the page, since pages move when a lesson is edited.
func (q *Question) SameAs(other *Question) bool {
	return q.Lesson == other.Lesson && q.Text == other.Text && slices.Equal(q.Choices, other.Choices)
}
