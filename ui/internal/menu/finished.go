package menu

import (
	"fmt"

	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

// NextSteps is what a student can do after a lesson's last page.
type NextSteps struct {
	OpenPage     func(index int)
	OtherLessons func()

	Lesson     *content.Lesson // the next in the course; or nil
	OpenLesson func()
}

// Finished tells a student in a class that a lesson is over, with their score, and offers what they have left out.
func Finished(lesson *content.Lesson, score host.Score, next NextSteps) *Menu {
	title := "You have finished " + lesson.Title
	if open := len(score.OpenPages); open > 0 {
		title = "That was the last page, but you have " + words.Count(open, "question") + " left"
	}
	var items []Item
	add := func(label, detail string, choose func()) {
		items = append(items, Item{group: scoreInWords(score), label: label, detail: detail, choose: choose})
	}
	for _, page := range score.OpenPages {
		add(fmt.Sprintf("Answer the question on page %d", page), "", func() { next.OpenPage(page - 1) })
	}
	add("Stay on the last page", "The teacher has your answers, so there is nothing to hand in.", func() {})
	if next.Lesson != nil {
		add("Next: "+next.Lesson.Title, next.Lesson.About, next.OpenLesson)
	}
	add("Choose another lesson", "", next.OtherLessons)
	return &Menu{Title: title, items: fixed(items)}
}

func scoreInWords(score host.Score) string {
	if score.OutOf == 0 {
		return "It has no questions that earn marks"
	}
	text := fmt.Sprintf("Your score: %d of %d right at first", score.Right, score.OutOf)
	if score.Forfeited > 0 {
		text += fmt.Sprintf("; in %d you saw the answer before giving one", score.Forfeited)
	}
	return text
}
