package marks

import (
	"fmt"
	"slices"

	"fixstep/internal/class/record"
	"fixstep/internal/files/content"
	"fixstep/internal/words"
)

// Reread brings a record's questions up to date with their lessons' files, where those can still be found.
// library has the built-in lessons, and those of the folder that isNamed. It returns the keys that this corrects.
func Reread(rows *record.Rows, library *content.Library, isNamed bool) (newKeys []record.NewKey, notes []string) {
	catalog := record.Catalog{Lessons: rows.Lessons, Questions: rows.Questions}
	folders := map[string]*content.Library{}
	for _, known := range rows.Lessons {
		lesson := lessonNamed(library, known.Name)
		if known.Folder != "" && (lesson == nil || lesson.Folder == "" || lesson.Title != known.Title) {
			if folders[known.Folder] == nil {
				folders[known.Folder], _ = content.NewFolder(known.Folder, library).Read() // the note below will do
			}
			lesson = lessonNamed(folders[known.Folder], known.Name)
			if lesson == nil || lesson.Folder != known.Folder {
				notes = append(notes, unreadNote(rows, known)...)
				continue
			}
			if isNamed && hasAnswers(rows, known) {
				notes = append(notes, known.Name+" is not in --content, so it is marked by its file in "+known.Folder)
			}
		}
		if lesson != nil {
			_, corrected := catalog.Learn(lesson)
			newKeys = append(newKeys, corrected...)
		}
	}
	rows.Lessons = catalog.Lessons
	rows.Questions = catalog.Questions
	return newKeys, notes
}

func lessonNamed(library *content.Library, name string) *content.Lesson {
	for _, lesson := range library.Lessons {
		if lesson.Name == name {
			return lesson
		}
	}
	return nil
}

func hasAnswers(rows *record.Rows, lesson record.Lesson) bool {
	isAnswer := func(event record.Event) bool { return rows.Questions[event.Question-1].Lesson == lesson.ID }
	return slices.ContainsFunc(rows.Events, isAnswer)
}

// unreadNote says nothing of a lesson that nobody has answered.
func unreadNote(rows *record.Rows, lesson record.Lesson) []string {
	if !hasAnswers(rows, lesson) {
		return nil
	}
	return []string{fmt.Sprintf("%s is gone from %s, or has a mistake, so it is marked by its last key; "+
		"--content names another folder", lesson.Name, lesson.Folder)}
}

// Remarked says how many of the answers that count a corrected key has marked differently.
// It says nothing of a question that has none.
func (r *Report) Remarked(newKeys ...record.NewKey) (news []string) {
	if len(newKeys) == 0 {
		return nil
	}
	stands := r.standingAnswers()
	for _, newKey := range newKeys {
		question := r.catalog.Question(newKey.Question)
		answers, changed := 0, 0
		for i, given := range r.answers {
			if given.Question == question.ID && stands[i] {
				answers++
				changed += oneIf((given.Choice == newKey.OldKey) != question.IsRight(given.Event))
			}
		}
		if changed > 0 || answers > 0 && newKey.OldKey != record.UnknownKey {
			news = append(news, fmt.Sprintf("%s, page %d has a new key, which changes the marks of %d of its %s",
				r.catalog.Lesson(question.Lesson).Name, question.Page, changed, words.Count(answers, "answer")))
		}
	}
	return news
}
