package migrate

import (
	"strings"
	"time"

	"fixstep/internal/class/record"
)

// answer is one row of votes.csv.
type answer struct {
	Time         time.Time
	Name, Lesson string
	Page         int // from 1
	Question     string
	Choice       int    // from 1, or 0 for a page that was run with no answer
	Text         string // of the choice
	Right        *bool  // nil for a poll
	Class        string // empty in version 1
	Round        int
	Kind         record.Kind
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

var columnNames = strings.Fields("time name lesson page question choice answer correct version class round kind")
