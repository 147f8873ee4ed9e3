package class

import (
	"testing"
	"time"
)

// askInWords is a question on a page with no run. Its right answer is 2.
const askInWords = ask1 + "scene = 'none'\nreveal = 'It blends.'\n"

func TestAClassGetsTheAnswerToAPageOfWordsAfterItsVotes(t *testing.T) {
	inQuiz(t, askInWords+tell, func(q *quiz) {
		ada, bo := q.types("ada", "2"), q.types("bo", "")
		q.press("enter")
		q.teacherSees("100% (1)")
		q.press("enter")
		wait(time.Second)
		sees(t, ada, "The answer: the middle one. It blends.")
		sees(t, ada, "100% (1)")
		sees(t, ada, "you answered 2: right")
		bo.hangUp()
		q.restart()
		q.teacherSees("It blends.")
		sees(t, q.typesAlone("bo", "2"), "not counted: you had seen the answer")
		q.wantMarks("ada 1 1 1", "bo 0 0 0")
	})
}

func TestKeysOfARunDoNotCostAQuestionInWords(t *testing.T) {
	for _, keys := range []string{" ", "r ", "r...", "\t ", "j ", "x", "bnn", "\x1b"} {
		inQuiz(t, askInWords, func(q *quiz) {
			q.types("bo", "")
			q.press("space . r")
			wait(5 * time.Second)
			q.types("bo", "2")
			q.typesAlone("ada", keys).hangUp()
			sees(t, q.typesAlone("ada", "2"), "Right: the middle one.")
			q.wantMarks("ada 1 1 1", "bo 1 1 1")
		})
	}
}

func TestLookingAtTheAnswerToAQuestionInWordsCostsIt(t *testing.T) {
	inQuiz(t, askInWords, func(q *quiz) {
		sees(t, q.typesAlone("ada", "\r"), "The answer: the middle one.")
		q.typesAlone("ada", "2")
		q.wantMarks("ada 0 0 0", "bo 0 0 0")
	})
}

func TestAPageOfWordsCanBeHandedOut(t *testing.T) {
	inQuiz(t, askInWords, func(q *quiz) {
		ada := q.types("ada", "")
		q.press("h")
		wait(time.Second)
		sees(t, typeSlowly(ada, " 1"), "Not so. The answer: the middle one.")
		q.wantMarks("ada 1 0 0", "bo 0 0 0")
	})
}

func TestAPollInWordsEndsWithItsVotes(t *testing.T) {
	const poll = "[[page]]\nscene = 'none'\ntext = 'Say.'\nquestion = 'Which?'\nchoices = ['this', 'that']\n"
	for _, key := range []string{"enter", "pgdn"} {
		inQuiz(t, poll+tell, func(q *quiz) {
			q.press(key)
			q.teacherSees("enter goes on")
			q.press(key)
			q.teacherSees("Only words.")
		})
	}
}
