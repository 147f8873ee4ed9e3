package record

import (
	"cmp"
	"fmt"
	"slices"
)

// matcher pairs the questions of a lesson's file with those that the lesson had before.
type matcher struct {
	known, written []Question
	earlier        []*Question // for each written question; nil until it is paired
	isTaken        map[QuestionID]bool
}

// match returns, for each written question, the known one that it is, or nil if it is new.
// The surest evidence goes first, so that a doubtful pair cannot take a question from a sure one.
func match(known, written []Question) []*Question {
	known = slices.Clone(known)
	slices.SortStableFunc(known, func(a, b Question) int { return cmp.Compare(a.Page, b.Page) })
	m := &matcher{known: known, written: written, earlier: make([]*Question, len(written))}
	m.isTaken = map[QuestionID]bool{}

	m.pairEquals(func(q *Question) string { return q.Label })
	m.pairEquals(wordsOf)
	for paired := true; paired; { // each pair leaves the others with fewer rivals
		paired = m.pairClosest()
		if !paired {
			paired = m.pairInOrder()
		}
	}
	return m.earlier
}

// wordsOf is the same for two questions that differ only in the order of their choices.
func wordsOf(q *Question) string {
	return fmt.Sprintf("%q %q %q", q.Wording, q.Setting, slices.Sorted(slices.Values(q.offered())))
}

// unpaired returns the known questions, and the indexes of the written ones, that have no partner yet.
func (m *matcher) unpaired() (known []*Question, written []int) {
	for i := range m.known {
		if !m.isTaken[m.known[i].ID] {
			known = append(known, &m.known[i])
		}
	}
	for i := range m.written {
		if m.earlier[i] == nil {
			written = append(written, i)
		}
	}
	return known, written
}

func (m *matcher) pair(known *Question, written int) {
	m.earlier[written] = known
	m.isTaken[known.ID] = true
}

// pairEquals pairs questions that have the same key. Where several have one key, it
// pairs them in order, but only if there are as many as before.
func (m *matcher) pairEquals(keyOf func(*Question) string) {
	known, written := m.unpaired()
	knownWith, writtenWith := map[string][]*Question{}, map[string][]int{}
	for _, question := range known {
		knownWith[keyOf(question)] = append(knownWith[keyOf(question)], question)
	}
	for _, i := range written {
		writtenWith[keyOf(&m.written[i])] = append(writtenWith[keyOf(&m.written[i])], i)
	}
	for key, group := range writtenWith {
		if key == "" || len(knownWith[key]) != len(group) {
			continue
		}
		for place, i := range group {
			if old := knownWith[key][place]; !haveOtherLabels(old, &m.written[i]) {
				m.pair(old, i)
			}
		}
	}
}

func haveOtherLabels(a, b *Question) bool {
	return a.Label != "" && b.Label != "" && a.Label != b.Label
}

// pairClosest pairs two questions if each is more like the other than like any rival, wherever their pages are.
// It reports whether it made any pair.
func (m *matcher) pairClosest() (paired bool) {
	known, written := m.unpaired()
	for _, old := range known {
		i, isFound := soleBest(written, func(i int) float64 { return questionLikeness(old, &m.written[i]) })
		if !isFound {
			continue
		}
		back, _ := soleBest(known, func(rival *Question) float64 { return questionLikeness(rival, &m.written[i]) })
		if back == old {
			m.pair(old, i)
			paired = true
		}
	}
	return paired
}

// soleBest finds nothing if the best score is 0, or is shared.
func soleBest[Item any](items []Item, scoreOf func(Item) float64) (best Item, isFound bool) {
	var nothing Item
	top := 0.0
	for _, item := range items {
		switch score := scoreOf(item); {
		case score > top:
			top = score
			best = item
			isFound = true
		case score == top:
			best = nothing
			isFound = false
		}
	}
	return best, isFound
}

// pairInOrder makes the pairs that are most alike in all and do not cross, as a diff of two files does.
// It reports whether it made any.
func (m *matcher) pairInOrder() (paired bool) {
	known, written := m.unpaired()
	// best[k][w] is the most likeness to be had from the known questions from k on, and the written ones from w on.
	best := make([][]float64, len(known)+1)
	for k := len(known); k >= 0; k-- {
		best[k] = make([]float64, len(written)+1)
		for w := len(written) - 1; w >= 0 && k < len(known); w-- {
			together := likenessInPlace(known[k], &m.written[written[w]]) + best[k+1][w+1]
			best[k][w] = max(together, best[k+1][w], best[k][w+1])
		}
	}
	for k, w := 0, 0; best[k][w] > 0; {
		switch best[k][w] {
		case best[k+1][w]:
			k++
		case best[k][w+1]:
			w++
		default:
			m.pair(known[k], written[w])
			paired = true
			k, w = k+1, w+1
		}
	}
	return paired
}
