package marks

import (
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/class/record"
	"fixstep/internal/files/text"
)

const questionColumns = "lesson page question type answered first_right last_right first_percent last_percent " +
	"commonest_wrong commonest_wrong_count voted_again before_percent after_percent change"

// category says what a question counts toward. A report lists them in this order.
type category int

const (
	marked category = iota
	game
	poll
)

var categoryNames = map[category]string{marked: "question", game: "game", poll: "poll"}

func categoryOf(question *record.Question) category {
	switch question.Key {
	case record.GameKey:
		return game
	case record.NoKey:
		return poll
	}
	return marked
}

// questionTotals is what all students answered to one question.
type questionTotals struct {
	*record.Question
	lesson string
	score
	pairs        score          // of those who voted both before and after, so that latecomers do not skew the change
	wrongAnswers map[string]int // counts of first answers
}

// ByQuestion returns a header, then a row for each question, the worst answered first. Games and polls come last.
func (r *Report) ByQuestion() iter.Seq[[]string] {
	totals := map[record.QuestionID]*questionTotals{}
	for _, s := range r.students {
		for id, h := range s.histories {
			if totals[id] == nil {
				question := r.catalog.Question(id)
				lesson := r.catalog.Lesson(question.Lesson).Name
				totals[id] = &questionTotals{Question: question, lesson: lesson, wrongAnswers: map[string]int{}}
			}
			totals[id].addHistory(h)
		}
	}
	rows := [][]string{strings.Fields(questionColumns)}
	for _, t := range slices.SortedFunc(maps.Values(totals), worstFirst) {
		rows = append(rows, t.row())
	}
	return slices.Values(rows)
}

func (t *questionTotals) addHistory(h *history) {
	t.add(t.Question, h.all)
	if first := h.all.first; !t.IsRight(first) {
		t.wrongAnswers[t.Choices[first.Choice]]++
	}
	if h.votes.isBeforeAndAfter() {
		t.pairs.add(t.Question, h.votes)
	}
}

func worstFirst(a, b *questionTotals) int {
	return cmp.Or(
		cmp.Compare(categoryOf(a.Question), categoryOf(b.Question)),
		cmp.Compare(share(a.firstRight, a.answered), share(b.firstRight, b.answered)),
		cmp.Compare(share(a.lastRight, a.answered), share(b.lastRight, b.answered)),
		cmp.Compare(b.answered, a.answered),
		cmp.Compare(a.lesson, b.lesson),
		cmp.Compare(a.Page, b.Page),
		cmp.Compare(a.Wording, b.Wording),
		cmp.Compare(a.ID, b.ID),
	)
}

func share(part, whole int) float64 { return float64(part) / float64(whole) }

// percent is whole, since a decimal point would be misread in a region that writes a comma.
func percent(part, whole int) int { return int(math.Round(100 * share(part, whole))) }

func (t *questionTotals) row() []string {
	category := categoryOf(t.Question)
	row := []string{text.Protect(t.lesson), strconv.Itoa(t.Page), text.Protect(t.Wording), categoryNames[category]}
	if category == poll {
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

func (t *questionTotals) changeBetweenRounds() []string {
	pairs := t.pairs
	if pairs.answered == 0 {
		return []string{"0", "", "", ""}
	}
	before := percent(pairs.firstRight, pairs.answered)
	after := percent(pairs.lastRight, pairs.answered)
	change := percent(pairs.lastRight-pairs.firstRight, pairs.answered)
	return numbers(pairs.answered, before, after, change)
}
