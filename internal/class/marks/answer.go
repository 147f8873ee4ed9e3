// Package marks keeps students' answers in votes.csv, and adds them up for the teacher.
package marks

import (
	"strconv"
	"strings"
	"time"

	"fixstep/internal/files/text"
)

// FileName is the name of the file of answers in the state folder.
const FileName = "votes.csv"

// Kind says how an answer was given.
type Kind string

// The kinds of answer, as the file spells them.
const (
	Vote    Kind = "vote" // to a question that the teacher put to the class
	OwnWork Kind = "own"  // in a lesson that the student went through alone
	Game    Kind = "game" // in a mystery or the blind test
)

// SkippedText stands for the answer of a student who ran a page without giving one.
const SkippedText = "(looked first)"

// Answer is one row of the file.
type Answer struct {
	Time         time.Time
	Name, Lesson string
	Page         int // from 1
	Question     string
	Choice       int    // from 1, or 0 with SkippedText
	Text         string // of the choice
	Right        *bool  // nil for a poll
	Class        string // the same for all answers in one class
	Round        int    // 1, or more when a question is asked again
	Kind         Kind
}

// The columns, in the order of the file. Version 1 ends with columnVersion.
const (
	columnTime = iota
	columnName
	columnLesson
	columnPage
	columnQuestion
	columnChoice
	columnAnswer
	columnCorrect
	columnVersion
	columnClass
	columnRound
	columnKind
	columnCount
)

const (
	header  = "time,name,lesson,page,question,choice,answer,correct,version,class,round,kind"
	version = "2"
)

var columnNames = strings.Split(header, ",")

// row is the answer as a line of the file.
func (a Answer) row() string {
	correct := ""
	if a.Right != nil {
		correct = strconv.FormatBool(*a.Right)
	}
	return text.QuotedRow(
		a.Time.Format(time.RFC3339),
		text.Protect(a.Name),
		text.Protect(a.Lesson),
		strconv.Itoa(a.Page),
		text.Protect(a.Question),
		strconv.Itoa(a.Choice),
		text.Protect(a.Text),
		correct,
		version,
		text.Protect(a.Class),
		strconv.Itoa(max(a.Round, 1)),
		string(a.Kind),
	)
}
