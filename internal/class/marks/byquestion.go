package marks

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/files/text"
)

const questionColumns = "lesson page question type answered first_right last_right first_percent last_percent " +
	"commonest_wrong commonest_wrong_count voted_again before_percent after_percent change"

var categoryNames = map[category]string{marked: "question", game: "game", poll: "poll"}

// questionTotals is what all students answered to one question.
type questionTotals struct {
	*question
	score
	wrongAnswers map[string]int // counts of first answers
}

// ByQuestion returns a header, then a row for each question, the worst answered first. Games and polls come last.
func (r *Report) ByQuestion() [][]string {
	totals := map[*question]*questionTotals{}
	var sorted []*questionTotals
	for _, q := range r.questions {
		totals[q] = &questionTotals{question: q, wrongAnswers: map[string]int{}}
		sorted = append(sorted, totals[q])
	}
	for _, s := range r.students {
		for q, h := range s.histories {
			answers := s.countingSkips(q, h.all)
			totals[q].add(answers)
			if first := answers.first; !first.right {
				totals[q].wrongAnswers[first.text.Value()]++
			}
		}
	}
	slices.SortFunc(sorted, worstFirst)

	rows := [][]string{strings.Fields(questionColumns)}
	for _, t := range sorted {
		rows = append(rows, t.row())
	}
	return rows
}

func worstFirst(a, b *questionTotals) int {
	return cmp.Or(
		cmp.Compare(a.category, b.category),
		cmp.Compare(share(a.firstRight, a.answered), share(b.firstRight, b.answered)),
		cmp.Compare(share(a.lastRight, a.answered), share(b.lastRight, b.answered)),
		cmp.Compare(b.answered, a.answered),
		cmp.Compare(a.lesson, b.lesson),
		cmp.Compare(a.page, b.page),
		cmp.Compare(a.wording, b.wording),
	)
}

func share(part, whole int) float64 { return float64(part) / float64(whole) }

// percent is whole, since a decimal point would be misread in a region that writes a comma.
func percent(part, whole int) int { return int(math.Round(100 * share(part, whole))) }

func (t *questionTotals) row() []string {
	row := []string{text.Protect(t.lesson), strconv.Itoa(t.page), text.Protect(t.wording), categoryNames[t.category]}
	if t.category == poll {
		row = append(row, strconv.Itoa(t.answered))
		nothingIsRight := make([]string, len(strings.Fields(questionColumns))-len(row))
		return append(row, nothingIsRight...)
	}
	return slices.Concat(
		row,
		t.fields(),
		numbers(percent(t.firstRight, t.answered), percent(t.lastRight, t.answered)),
		t.commonestWrong(),
		t.changeBetweenRounds(),
	)
}

// commonestWrong takes the first in the alphabet of those that tie.
func (t *questionTotals) commonestWrong() []string {
	commonest := ""
	most := 0
	for text, count := range t.wrongAnswers {
		if count > most || count == most && text < commonest {
			commonest = text
			most = count
		}
	}
	return []string{text.Protect(commonest), strconv.Itoa(most)}
}

// changeBetweenRounds counts only those who voted both before and after, so that latecomers do not skew it.
func (t *questionTotals) changeBetweenRounds() []string {
	var pairs score
	for _, votes := range t.rounds {
		if !votes.before.isEmpty() && !votes.after.isEmpty() {
			pairs.add(span{first: votes.before.last, last: votes.after.last})
		}
	}
	if pairs.answered == 0 {
		return []string{"0", "", "", ""}
	}
	before := percent(pairs.firstRight, pairs.answered)
	after := percent(pairs.lastRight, pairs.answered)
	change := percent(pairs.lastRight-pairs.firstRight, pairs.answered)
	return numbers(pairs.answered, before, after, change)
}
