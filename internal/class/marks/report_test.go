package marks_test

import (
	"iter"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/class/marks"
	"fixstep/internal/class/record"
)

// term is two days of a course. In each question, the first choice is the right one.
func term() record.Rows {
	choices := []string{"right", "wrong", "=worse"}
	rows := record.Rows{
		Students: []record.Student{
			{ID: 1, Name: "Ada", IsListed: true}, {ID: 2, Name: "Bob", IsListed: true},
			{ID: 3, Name: "00123", IsListed: true}, {ID: -1, Name: "=1+1"}, {ID: -2, Name: "only watched"},
		},
		Lessons: []record.Lesson{{ID: 1, Name: "@alpha"}},
		Questions: []record.Question{
			{ID: hard, Lesson: 1, Page: 2, Wording: "+Hard?", Choices: choices},
			{ID: easy, Lesson: 1, Page: 4, Wording: "Easy?", Choices: choices},
			{ID: liked, Lesson: 1, Page: 1, Wording: "Liked it?", Choices: choices, Key: record.NoKey},
			{ID: fault, Lesson: 1, Wording: "Which fault?", Choices: choices, Key: record.GameKey},
		},
		Classes: []record.Class{{ID: 1, Name: "one"}, {ID: 2, Name: "two"}},
	}
	add := func(class record.ClassID, student record.StudentID,
		question record.QuestionID, round, choice int, kind record.Kind) {
		event := record.Event{
			Class: class, Student: student, Question: question, Round: round, Choice: choice, Kind: kind,
		}
		event.WasRight = choice == 0
		event.SetTime(time.Date(2026, 3, 1+int(class), 10, len(rows.Events), 0, 0, time.UTC))
		rows.Events = append(rows.Events, event)
	}
	add(1, 1, hard, 1, 1, record.Vote)
	add(1, 2, hard, 1, 2, record.Vote)
	add(1, -1, hard, 1, 2, record.Vote)
	add(1, 1, hard, 2, 0, record.Vote)
	add(1, 2, hard, 2, 1, record.Vote)
	add(1, 1, easy, 1, 0, record.Vote)
	add(1, 1, liked, 1, 0, record.Vote)
	add(2, 1, easy, 1, 1, record.Vote)
	add(2, 2, hard, 1, 0, record.OwnWork)
	add(2, 2, fault, 1, 1, record.Game)
	add(2, 2, fault, 1, 0, record.Game)
	add(2, -2, hard, 1, record.NoChoice, record.Shown)
	return rows
}

const (
	hard record.QuestionID = iota + 1
	easy
	liked
	fault
)

func lines(table iter.Seq[[]string]) (lines []string) {
	for row := range table {
		lines = append(lines, strings.Join(row, ","))
	}
	return lines[1:]
}

func wantRows(t *testing.T, table iter.Seq[[]string], want ...string) {
	t.Helper()
	if got := lines(table); !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestAReportCountsEachQuestionOnceForEachStudent(t *testing.T) {
	wantRows(t, marks.New(term(), marks.Scope{}).ByStudent(),
		"'00123,0,0,0,0,0,0,0,0,0,0,0,0,0,,,yes,",
		"'=1+1,1,0,0,1,0,0,0,0,0,0,0,0,1,2026-03-02 10:02:00,2026-03-02 10:02:00,no,",
		"Ada,2,1,1,2,1,1,0,0,0,1,0,0,2,2026-03-02 10:00:00,2026-03-03 10:07:00,yes,",
		"Bob,1,0,1,1,0,0,1,1,1,0,2,1,1,2026-03-02 10:01:00,2026-03-03 10:10:00,yes,",
	)
}

func TestAReportPutsTheWorstAnsweredQuestionFirstAndRunsNoFormula(t *testing.T) {
	wantRows(t, marks.New(term(), marks.Scope{}).ByQuestion(),
		"'@alpha,2,'+Hard?,question,3,0,2,0,67,'=worse,2,2,0,50,50,"+
			"right = 2; wrong = 0; =worse = 1,right = 0; wrong = 1; =worse = 2,",
		"'@alpha,4,Easy?,question,1,1,0,100,0,,0,0,,,,"+
			"right = 0; wrong = 1; =worse = 0,right = 1; wrong = 0; =worse = 0,",
		"'@alpha,0,Which fault?,game,1,0,1,0,100,wrong,1,0,,,,"+
			"right = 1; wrong = 0; =worse = 0,right = 0; wrong = 1; =worse = 0,",
		"'@alpha,1,Liked it?,poll,1,,,,,,,,,,,"+
			"right = 1; wrong = 0; =worse = 0,right = 1; wrong = 0; =worse = 0,",
	)
}

func TestEachAnswerSaysWhetherItCounts(t *testing.T) {
	rows := term()
	vote := rows.Events[2]
	vote.Digit = 3
	skip, late := vote, vote
	skip.Kind, skip.Choice = record.OwnWork, record.NoChoice
	skip.Digit = 0
	late.Round = 2
	rows.Events = []record.Event{vote, vote, skip, late}
	const start = "2026-03-02T10:02:00Z,'=1+1,'@alpha,2,'+Hard?,"
	wantRows(t, marks.New(rows, marks.Scope{}).ByAnswer(),
		start+"3,'=worse,false,2,one,1,vote,no,",
		start+"3,'=worse,false,2,one,1,vote,yes,",
		start+"0,(looked first),false,2,one,1,own,no,",
		start+"3,'=worse,false,2,one,2,vote,no,",
	)
}

func TestRoundsAreOrderedAndPairedByTheirClassAndNotByTheClock(t *testing.T) {
	beforeMidnight := time.Date(2026, 3, 2, 23, 59, 0, 0, time.UTC)
	for _, shift := range []time.Duration{-time.Hour, 2 * time.Minute} {
		for _, sortedByClock := range []bool{false, true} { // as a migrated folder is
			rows := term()
			first, second := rows.Events[0], rows.Events[3]
			first.SetTime(beforeMidnight)
			second.SetTime(beforeMidnight.Add(shift))
			rows.Events = []record.Event{first, second}
			if sortedByClock && shift < 0 {
				slices.Reverse(rows.Events)
			}
			report := marks.New(rows, marks.Scope{})
			wantRows(t, report.ByQuestion(), "'@alpha,2,'+Hard?,question,1,0,1,0,100,wrong,1,1,0,100,100,"+
				"right = 1; wrong = 0; =worse = 0,right = 0; wrong = 1; =worse = 0,")
			if ada := lines(report.ByStudent())[1]; !strings.HasPrefix(ada, "Ada,1,0,1,1,0,1,0,0,0,0,0,0,1,") {
				t.Errorf("with the clock moved by %v: %s", shift, ada)
			}
		}
	}
}

func TestWhatWasSeenBeforeAReportsFirstDayStillMakesAnAnswerTooLate(t *testing.T) {
	rows := term()
	rows.Events[1].Kind = record.OwnWork
	bob := lines(marks.New(rows, marks.Scope{Since: "2026-03-03"}).ByStudent())[2]
	if !strings.HasPrefix(bob, "Bob,0,0,0,") {
		t.Error(bob)
	}
}
