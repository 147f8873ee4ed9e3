package marks_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/class/marks"
)

// term is two days of a course. In each answer, choice 1 is the right one.
func term() []marks.Answer {
	monday := time.Date(2026, 3, 2, 10, 0, 0, 0, time.UTC)
	var answers []marks.Answer
	add := func(day int, name, question string, page, round, choice int, kind marks.Kind) {
		right := choice == 1
		answer := marks.Answer{
			Time: monday.AddDate(0, 0, day).Add(time.Duration(len(answers)) * time.Minute),
			Name: name, Lesson: "alpha", Page: page, Question: question, Class: "one", Round: round, Kind: kind,
			Choice: choice, Text: []string{"", "right", "wrong", "worse"}[choice], Right: &right,
		}
		if question == "Liked it?" {
			answer.Right = nil
		}
		answers = append(answers, answer)
	}
	add(0, "Ada", "Hard?", 2, 1, 2, marks.Vote)
	add(0, "bob", "Hard?", 2, 1, 3, marks.Vote)
	add(0, "=1+1", "Hard?", 2, 1, 3, marks.Vote)
	add(0, "Ada", "Hard?", 2, 2, 1, marks.Vote)
	add(0, "bob", "Hard?", 2, 2, 2, marks.Vote)
	add(0, "Ada", "Easy?", 1, 1, 1, marks.Vote)
	add(0, "Ada", "Liked it?", 1, 1, 1, marks.Vote)
	add(1, "ADA", "Easy?", 4, 1, 2, marks.Vote) // the page has moved
	add(1, "bob", "Hard?", 2, 1, 1, marks.OwnWork)
	add(1, "bob", "Which fault?", 1, 1, 2, marks.Game)
	add(1, "bob", "Which fault?", 1, 1, 1, marks.Game)
	return answers
}

func reportOn(answers []marks.Answer) *marks.Report {
	report := marks.NewReport([]string{"Ada", "Bob", "00123"})
	for _, answer := range answers {
		report.Add(answer)
	}
	return report
}

func wantRows(t *testing.T, table [][]string, want ...string) {
	t.Helper()
	var got []string
	for _, row := range table[1:] {
		got = append(got, strings.Join(row, ","))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestAReportCountsEachQuestionOnceForEachStudent(t *testing.T) {
	wantRows(t, reportOn(term()).ByStudent(),
		"'00123,0,0,0,0,0,0,0,0,0,0,0,0,0,,,yes",
		"'=1+1,1,0,0,1,0,0,0,0,0,0,0,0,1,2026-03-02 10:02:00,2026-03-02 10:02:00,no",
		"Ada,2,1,1,2,1,1,0,0,0,1,0,0,2,2026-03-02 10:00:00,2026-03-03 10:07:00,yes",
		"Bob,1,0,1,1,0,0,1,1,1,0,2,1,1,2026-03-02 10:01:00,2026-03-03 10:10:00,yes",
	)
}

func TestAReportPutsTheWorstAnsweredQuestionFirst(t *testing.T) {
	wantRows(t, reportOn(term()).ByQuestion(),
		"alpha,2,Hard?,question,3,0,2,0,67,worse,2,2,0,50,50",
		"alpha,4,Easy?,question,1,1,0,100,0,,0,0,,,",
		"alpha,1,Which fault?,game,1,0,1,0,100,wrong,1,0,,,",
		"alpha,1,Liked it?,poll,1,,,,,,,,,,",
	)
}

func TestTheOrderOfTheRowsDoesNotChangeAReport(t *testing.T) {
	tables := func(report *marks.Report) [][]string { return append(report.ByStudent(), report.ByQuestion()...) }
	want := tables(reportOn(term()))
	dice := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		answers := term()
		dice.Shuffle(len(answers), func(i, j int) { answers[i], answers[j] = answers[j], answers[i] })
		if got := tables(reportOn(answers)); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestLookingAtAnAnswerFirstIsNoRightFirstAnswer(t *testing.T) {
	var answers []marks.Answer
	for name, choices := range map[string][]int{"00123": {0}, "Ada": {0, 1}, "Bob": {1, 0}} {
		for _, choice := range choices {
			right := choice == 1
			answers = append(answers, marks.Answer{
				Name: name, Lesson: "alpha", Page: 2, Question: "Hard?", Kind: marks.OwnWork,
				Choice: choice, Text: []string{marks.SkippedText, "right"}[choice], Right: &right,
			})
		}
	}
	wantRows(t, reportOn(answers).ByStudent(),
		"'00123,0,0,0,0,0,0,0,0,0,0,0,0,0,,,yes",
		"Ada,1,0,1,0,0,0,1,0,1,0,0,0,0,,,yes",
		"Bob,1,1,1,0,0,0,1,1,1,0,0,0,0,,,yes",
	)
	wantRows(t, reportOn(answers).ByQuestion(), "alpha,2,Hard?,question,2,1,2,50,100,(looked first),1,0,,,")
}
