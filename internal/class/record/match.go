package record

import (
	"cmp"
	"slices"
	"strings"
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
	m.pairEquals(func(q *Question) string { return wordsOf(q) + "\n" + q.Setting })
	m.pairEquals(wordsOf)
	for m.pairInOrder() { // a question that was moved as well as corrected is left for the next pass
	}
	return m.earlier
}

// wordsOf is the same for two questions that differ only in the order of their choices.
func wordsOf(q *Question) string {
	return q.Wording + "\n" + strings.Join(slices.Sorted(slices.Values(q.offered())), "\n")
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

// pairInOrder makes the pairs that are most alike in all and do not cross, as a diff of two files does.
// It reports whether it made any.
func (m *matcher) pairInOrder() (paired bool) {
	known, written := m.unpaired()
	// best[k][w] is the most likeness to be had from the known questions from k on, and the written ones from w on.
	best := make([][]float64, len(known)+1)
	for k := len(known); k >= 0; k-- {
		best[k] = make([]float64, len(written)+1)
		for w := len(written) - 1; w >= 0 && k < len(known); w-- {
			together := questionLikeness(known[k], &m.written[written[w]]) + best[k+1][w+1]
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

// questionLikeness is 0 unless the second question could be a correction of the first.
func questionLikeness(old, written *Question) float64 {
	const leastWording, leastChoices = 0.6, 0.5
	wording := likeness(old.Wording, written.Wording)
	choices := shareKept(old.offered(), written.Choices)
	isReworded := wording < leastWording && wordEdits(old.Wording, written.Wording) > 1
	if isReworded || choices < leastChoices || haveOtherLabels(old, written) {
		return 0
	}
	sum := wording + choices
	if old.Setting == written.Setting {
		sum++
	}
	if old.Page == written.Page && !old.IsRetired {
		sum += 0.01 // this only settles a tie
	}
	return sum
}

// shareKept returns how many of the fewer choices are also among the others, perhaps corrected.
func shareKept(old, written []string) float64 {
	kept := 0
	for _, choice := range old {
		if slices.ContainsFunc(written, func(other string) bool { return choiceLikeness(choice, other) > 0 }) {
			kept++
		}
	}
	fewer := max(min(len(old), len(written)), 1)
	return float64(min(kept, fewer)) / float64(fewer)
}

// matchChoices returns, for each written choice, the index of the old one that it is, or NoChoice if it is new.
func matchChoices(old *Question, written []string) []int {
	order := slices.Repeat([]int{NoChoice}, len(written))
	for {
		var bestPlace, bestIndex int
		best := 0.0
		for place, words := range written {
			for index := range old.Choices {
				isFree := order[place] == NoChoice && !slices.Contains(order, index)
				if fit := choiceFit(old, index, words, place); isFree && fit > best {
					bestPlace = place
					bestIndex = index
					best = fit
				}
			}
		}
		if best == 0 {
			return order
		}
		order[bestPlace] = bestIndex
	}
}

// choiceFit is 0 unless the words at a place could be a correction of an old choice.
func choiceFit(old *Question, index int, words string, place int) float64 {
	const slight = 0.001 // less than any difference of a letter
	fit := choiceLikeness(old.Choices[index], words)
	oldPlace := slices.Index(old.Order, index)
	switch {
	case oldPlace == place && (fit > 0 || wordEdits(old.Choices[index], words) <= 1):
		return fit + slight
	case oldPlace < 0 && len(old.Order) > 0 && fit < 1: // a choice that was taken out returns only as it was
		return 0
	}
	return fit
}
