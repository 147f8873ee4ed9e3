package room

import (
	"fixstep/internal/class/record"
	"fixstep/internal/files/content"
	"fixstep/internal/term/host"
)

// lessons is what is on offer, and which question each page asks.
type lessons struct {
	all, forStudents *content.Library
	catalog          record.Catalog
	// editions has each version of each file, since a page that is open does not change when its file does.
	editions map[edition][]record.Asked
}

type edition struct{ name, source string }

func newLessons(rows record.Rows) lessons {
	catalog := record.Catalog{Lessons: rows.Lessons, Questions: rows.Questions}
	return lessons{catalog: catalog, editions: map[edition][]record.Asked{}}
}

// Offer changes the scenes, presets and lessons on offer. It returns the keys that this corrects.
func (r *Room) Offer(library *content.Library) (newKeys []record.NewKey) {
	r.lessons.all = library
	r.lessons.forStudents = library.ForStudents(r.class.Released)
	for _, lesson := range library.Lessons {
		pages, corrected := r.lessons.catalog.Learn(lesson)
		r.lessons.editions[edition{lesson.Name, lesson.Source}] = pages
		newKeys = append(newKeys, corrected...)
	}
	r.outcome.WakeEveryone = true
	return newKeys
}

// Library returns what the teacher, or else a student, may open.
func (r *Room) Library(forTeacher bool) *content.Library {
	if forTeacher {
		return r.lessons.all
	}
	return r.lessons.forStudents
}

// find returns a question's place in the record. For nil, that is the zero Asked.
func (r *Room) find(question *host.Question) record.Asked {
	if question == nil {
		return record.Asked{}
	}
	if lesson := question.Edition; lesson != nil {
		return r.lessons.editions[edition{lesson.Name, lesson.Source}][question.Page-1]
	}
	unwritten := record.Question{Wording: question.Text, Choices: question.Choices, Key: record.GameKey}
	if question.Lesson == host.QuickPollName {
		unwritten.Label = r.class.Name // each class counts its polls from 1
		unwritten.Key = record.NoKey
	}
	return r.lessons.catalog.LearnUnwritten(question.Lesson, unwritten)
}

func (r *Room) question(id record.QuestionID) *record.Question { return r.lessons.catalog.Question(id) }
