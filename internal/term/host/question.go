package host

import (
	"slices"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
)

// QuickPollName stands in the record where a lesson's name would.
const QuickPollName = "quick-poll"

// Question is something to answer: on a lesson's page, in a quick poll or in a game.
type Question struct {
	Lesson  string          // the name of the lesson or game
	Edition *content.Lesson // the lesson as it was when the page was opened; nil for a question on no page
	Page    int             // from 1
	Text    string
	Choices []string
	Right   int // an index into Choices, or content.NoChoice if none is right
}

// QuestionOn returns the question on a lesson's page, or nil if it has none. index counts from 0.
func QuestionOn(lesson *content.Lesson, index int) *Question {
	page := lesson.Pages[index]
	if page.Question == "" {
		return nil
	}
	return &Question{
		Lesson:  lesson.Name,
		Edition: lesson,
		Page:    index + 1,
		Text:    page.Question,
		Choices: page.Choices,
		Right:   page.Answer,
	}
}

// ChoiceArea is some cells that show one choice of a question.
type ChoiceArea struct {
	cells.Rect
	Choice int // from 1
}

// ChoiceAreas is where a screen has its choices.
type ChoiceAreas []ChoiceArea

// At returns the choice in a cell, or 0 if there is none.
func (areas ChoiceAreas) At(x, y int) int {
	index := slices.IndexFunc(areas, func(area ChoiceArea) bool { return area.Contains(x, y) })
	if index < 0 {
		return 0
	}
	return areas[index].Choice
}

// Showing is what the teacher's screen puts in front of a class.
type Showing struct {
	Place    Place
	Question *Question // the quick poll's, or else the page's; nil if there is none
	Phase    Phase     // of that question
	AnswerTo *Question // the page's, once its run has moved and so may give the answer away
}

// Tally is the votes on the question on screen.
type Tally struct {
	Rounds  [][]int // the votes for each choice, each time that it was asked
	Voted   int     // in the latest round
	Voters  int     // those who are connected or have voted
	LeftOut int     // of those who voted, since they had seen the answer

	IsClosed       bool // the class has seen the latest round's votes
	AnswerWasShown bool // so it can never open again
}

// Ballot is one student's part in the question on the teacher's screen.
type Ballot struct {
	Question int64 // tells it from any other
	Choices  int   // 0 unless the vote is open
	Round    int   // from 1
	Chosen   int   // from 1; 0 if they have not voted
	Saved    bool
	TooLate  bool // they saw the answer before any vote of theirs, which therefore does not count
	Right    int  // from 1, once the answer is on screen; otherwise 0

	HasNewKey bool // Right is a correction of the answer on screen
}

// OwnAnswer is what a student answered alone.
type OwnAnswer struct {
	Question *Question
	Choice   int // an index, or content.NoChoice if they ran the page without answering
}

// Receipt is what has become of a student's last own answer.
type Receipt int

// The receipts.
const (
	Saved   Receipt = iota // it is on the disk
	Waiting                // it is still on its way to the disk
	Refused                // it was past a limit
	TooLate                // they had seen the answer, so it does not count
)

// Score is how a student has done in a lesson, as the teacher's gradebook will have it.
type Score struct {
	Right, OutOf int
	Forfeited    int   // questions whose answer they saw before giving their own
	OpenPages    []int // from 1; those whose questions they can still answer
}
