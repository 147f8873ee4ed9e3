package record

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// likeness is the share of two texts that is the same, by letters or by words, from 0 to 1.
func likeness(a, b string) float64 {
	letters := max(utf8.RuneCountInString(a), utf8.RuneCountInString(b), 1)
	words := max(len(strings.Fields(a)), len(strings.Fields(b)), 1)
	byLetters := 1 - float64(levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b)))/float64(letters)
	byWords := 1 - float64(wordEdits(a, b))/float64(words)
	return max(byLetters, byWords)
}

// wordEdits counts the words that must be added, taken out or changed to make one text the other.
func wordEdits(a, b string) int {
	letterOf := map[string]rune{} // the library compares letters, so each word becomes one
	spell := func(text string) string {
		var letters []rune
		for word := range strings.FieldsSeq(strings.ToLower(text)) {
			if letterOf[word] == 0 {
				letterOf[word] = 'a' + rune(len(letterOf))
			}
			letters = append(letters, letterOf[word])
		}
		return string(letters)
	}
	return levenshtein.ComputeDistance(spell(a), spell(b))
}

// wordsShared is the share of two texts' words that both have, in any order. It is quick enough for a whole page.
func wordsShared(a, b string) float64 {
	first, second := strings.Fields(a), strings.Fields(b)
	unmatched := map[string]int{}
	for _, word := range first {
		unmatched[word]++
	}
	shared := 0
	for _, word := range second {
		if unmatched[word] > 0 {
			unmatched[word]--
			shared++
		}
	}
	return float64(shared) / float64(max(len(first), len(second), 1))
}

var digits = regexp.MustCompile(`\d+`)

// choiceLikeness is 0 for choices that are unlike. "10 ms" and "20 ms" are, though they differ in one letter.
func choiceLikeness(a, b string) float64 {
	const least = 0.5
	alike := likeness(a, b)
	if alike < least || !slices.Equal(digits.FindAllString(a, -1), digits.FindAllString(b, -1)) {
		return 0
	}
	return alike
}
