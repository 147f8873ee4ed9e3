package marks

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/class/record"
	"fixstep/internal/files/text"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

const questionColumns = "lesson page question type answered first_right last_right first_percent last_percent " +
	"commonest_wrong commonest_wrong_count voted_again before_percent after_percent change " +
	"split first_split class"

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
	pairs         score          // of those who voted both before and after, so that latecomers do not skew the change
	wrongFirsts   map[string]int // in a game, one choice may be both right and wrong
	firsts, lasts []int          // how many students began, and ended, with each choice
}

// ByQuestion returns a header, then a row for each question, the worst answered first. Games and polls come last.
func (r *Report) ByQuestion() iter.Seq[[]string] {
	totals := map[record.QuestionID]*questionTotals{}
	for _, s := range r.students {
		for id, h := range s.histories {
			if totals[id] == nil {
				question := r.catalog.Question(id)
				lesson := r.catalog.Lesson(question.Lesson).Name
				totals[id] = &questionTotals{Question: question, lesson: lesson, wrongFirsts: map[string]int{}}
				totals[id].firsts = make([]int, len(question.Choices))
				totals[id].lasts = make([]int, len(question.Choices))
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
	t.firsts[h.all.first.Choice]++
	t.lasts[h.all.last.Choice]++
	if first := h.all.first; !t.IsRight(first) {
		t.wrongFirsts[t.Choices[first.Choice]]++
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
		const columnsOfMarks = 10
		return slices.Concat(row, numbers(t.answered), make([]string, columnsOfMarks), t.splits())
	}
	return slices.Concat(
		row,
		t.fields(),
		numbers(percent(t.firstRight, t.answered), percent(t.lastRight, t.answered)),
		t.commonestWrong(),
		t.changeBetweenRounds(),
		t.splits(),
	)
}

// commonestWrong takes the first in the alphabet of those that tie.
func (t *questionTotals) commonestWrong() []string {
	commonest := ""
	most := 0
	for text, count := range t.wrongFirsts {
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

// splits also names the class of a quick poll, since each class has a poll 1.
func (t *questionTotals) splits() []string {
	class := ""
	if t.lesson == host.QuickPollName {
		class = text.Protect(t.Label)
	}
	return []string{t.split(t.lasts), t.split(t.firsts), class}
}

// split lists the choices in the page's order, and then any that have been taken out but had been chosen.
func (t *questionTotals) split(counts []int) string {
	order := slices.Clone(t.Order)
	for choice, count := range counts {
		if !slices.Contains(order, choice) && (count > 0 || len(t.Order) == 0) {
			order = append(order, choice)
		}
	}
	parts := make([]string, len(order))
	for i, choice := range order {
		parts[i] = fmt.Sprintf("%s = %d", t.Choices[choice], counts[choice])
	}
	return words.Cell(strings.Join(parts, "; "))
}
