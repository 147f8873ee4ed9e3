package content_test

import (
	"strings"
	"testing"
)

const wordsOnly = "title = Quiz\n[[page]]\nscene = 'None'\ntext = 'Welcome.'\n"

func TestAPageOfWordsRefusesWhatNeedsARun(t *testing.T) {
	expectMistake(t, checkLesson(t, wordsOnly), noMistake)
	for key, line := range map[string]string{
		"settings": "settings = { physics = 50 }",
		"lane":     "[[page.lane]]\nphysics = 50",
		"at":       "at = '1s:jump'",
		"panel":    "panel = 'frames'",
		"duration": "duration = '1s'",
		"expect":   "[[page.expect]]\nfigure = 'steps'\nvalue = 220",
	} {
		expectMistake(t, checkLesson(t, wordsOnly+line), `:5: a page with scene = "none" has only words, and no "`+key)
	}
}

func TestOnlyGivenBacksANumberOnAPageOfWords(t *testing.T) {
	text := edit(wordsOnly, "Welcome", "At 60 Hz")
	expectMistake(t, checkLesson(t, text), ":4: warning: page 1: the number 60 cannot be checked")
	expectMistake(t, checkLesson(t, text+"given = [60]"), noMistake)
}

func TestAPageOfWordsMayFillTheScreen(t *testing.T) {
	withRows := func(count int) string {
		return edit(wordsOnly, "Welcome.", strings.Repeat(strings.Repeat("w", 78)+" ", count))
	}
	expectMistake(t, checkLesson(t, withRows(20)), noMistake)
	expectMistake(t, checkLesson(t, withRows(21)), ":2: page 1: its words take 21 rows")
	expectMistake(t, checkLesson(t, withRows(19)+"code = 'a();'"), noMistake)
	expectMistake(t, checkLesson(t, withRows(20)+"code = 'a();'"), "1 of code and 20 of words")
}
