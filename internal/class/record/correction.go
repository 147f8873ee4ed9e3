package record

import "slices"

// questionLikeness is 0 unless the second question could be a correction of the first.
func questionLikeness(old, written *Question) float64 {
	const leastWording, leastChoices = 0.6, 0.5
	wording := likeness(old.Wording, written.Wording)
	choices := shareKept(old.offered(), written.Choices)
	isReworded := wording < leastWording && wordEdits(old.Wording, written.Wording) > 1
	if isReworded || choices < leastChoices || haveOtherLabels(old, written) || asksOfAnotherRun(old, written) {
		return 0
	}
	was, is := &old.Setting, &written.Setting
	return wording + choices + wordsShared(was.Text, is.Text) + wordsShared(was.Run, is.Run) +
		wordsShared(was.Reveal, is.Reveal)
}

// likenessInPlace lets the page's number settle a tie.
func likenessInPlace(old, written *Question) float64 {
	const slight = 1e-6
	alike := questionLikeness(old, written)
	if alike > 0 && old.Page == written.Page && !old.IsRetired {
		return alike + slight
	}
	return alike
}

// asksOfAnotherRun reports whether a new key came with a new text and a new run. The old key was then no mistake.
func asksOfAnotherRun(old, written *Question) bool {
	was, is := &old.Setting, &written.Setting
	if *was == (Setting{}) || was.Text == is.Text || was.Run == is.Run || written.Key == NoKey {
		return false
	}
	return matchChoices(old, written.Choices)[written.Key] != old.Key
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
