package host

import (
	"slices"

	"fixstep/internal/files/content"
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

// Tally is the votes on a question.
type Tally struct {
	Rounds [][]int // the votes for each choice, each time that it was asked
	Voted  int     // in the latest round, as last announced
	Voters int     // those who are connected or have voted
}

// Ballot is one student's part in the question last asked.
type Ballot struct {
	Choices int // 0 once the question is closed
	Round   int // from 1
	Chosen  int // from 1; 0 before they vote
	Saved   bool
}

// OwnAnswer is what a student answered alone.
type OwnAnswer struct {
	Question Question
	Choice   int // an index, or content.NoChoice if they ran the page without answering
	InGame   bool
}

// Receipt is what has become of a student's own answers.
type Receipt int

// The receipts.
const (
	Saved   Receipt = iota // every answer is on the disk
	Waiting                // an answer is still on its way to the disk
	Refused                // the last answer was past a limit
)
