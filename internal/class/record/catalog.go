package record

import (
	"reflect"
	"slices"

	"fixstep/internal/files/content"
)

// Catalog is every lesson and question that a course has seen. Each one's ID is its place in the list, from 1.
type Catalog struct {
	Lessons   []Lesson
	Questions []Question

	changed Rows
}

// Lesson returns the lesson that has an ID.
func (c *Catalog) Lesson(id LessonID) *Lesson { return &c.Lessons[id-1] }

// Question returns the question that has an ID. It is valid until the catalog next grows.
func (c *Catalog) Question(id QuestionID) *Question { return &c.Questions[id-1] }

// TakeChanges returns the rows that have changed since the last call.
func (c *Catalog) TakeChanges() Rows {
	changed := c.changed
	c.changed = Rows{}
	return changed
}

// Asked is a question as one edition of a lesson puts it.
type Asked struct {
	Question QuestionID // 0 on a page that has none
	Order    []int      // for each choice on the page, its index in the question's Choices
}

// NewKey says that a question's right answer has been corrected.
type NewKey struct {
	Question QuestionID
	OldKey   int
}

// Learn brings the catalog up to date with a lesson's file. It returns what each page asks, and the keys that changed.
func (c *Catalog) Learn(lesson *content.Lesson) (pages []Asked, newKeys []NewKey) {
	id := c.learnLesson(Lesson{Name: lesson.Name, Title: lesson.Title, Folder: lesson.Folder}, questionsIn(lesson, 0))
	known, written := c.questionsOf(id), questionsIn(lesson, id)
	earlier := match(known, written)

	pages = make([]Asked, len(lesson.Pages))
	for i, question := range written {
		if old := earlier[i]; old != nil {
			question = corrected(old, question)
			if question.Key != old.Key {
				newKeys = append(newKeys, NewKey{Question: old.ID, OldKey: old.Key})
			}
		}
		pages[question.Page-1] = Asked{Question: c.Put(question), Order: question.Order}
	}
	for _, question := range known {
		isAsked := slices.ContainsFunc(pages, func(page Asked) bool { return page.Question == question.ID })
		if !isAsked {
			question.IsRetired = true
			c.Put(question)
		}
	}
	return pages, newKeys
}

func (c *Catalog) questionsOf(lesson LessonID) (questions []Question) {
	for _, question := range c.Questions {
		if question.Lesson == lesson {
			questions = append(questions, question)
		}
	}
	return questions
}

// learnLesson takes a lesson for a known one of the same name if it has the same folder, or the same title
// and some question. So a file may be moved or retitled, while week3/quiz.toml and week4/quiz.toml stay two.
func (c *Catalog) learnLesson(lesson Lesson, written []Question) LessonID {
	sharesAQuestion := func(known Lesson) bool {
		return slices.ContainsFunc(match(c.questionsOf(known.ID), written), func(q *Question) bool { return q != nil })
	}
	for _, isSame := range []func(Lesson) bool{
		func(known Lesson) bool { return known.Folder == lesson.Folder && known.Title != "" },
		func(known Lesson) bool {
			return known.Title == "" || known.Title == lesson.Title && sharesAQuestion(known)
		},
	} {
		for _, known := range c.Lessons {
			if known.Name == lesson.Name && isSame(known) {
				lesson.ID = known.ID
				return c.PutLesson(lesson)
			}
		}
	}
	return c.PutLesson(lesson)
}

// PutLesson adds a lesson that has no ID, or replaces the one that has its ID.
func (c *Catalog) PutLesson(lesson Lesson) LessonID {
	if lesson.ID == 0 {
		c.Lessons = append(c.Lessons, Lesson{})
		lesson.ID = LessonID(len(c.Lessons))
	}
	if *c.Lesson(lesson.ID) != lesson {
		*c.Lesson(lesson.ID) = lesson
		c.changed.Lessons = append(c.changed.Lessons, lesson)
	}
	return lesson.ID
}

// Put adds a question that has no ID, or replaces the one that has its ID.
func (c *Catalog) Put(question Question) QuestionID {
	if question.ID == 0 {
		c.Questions = append(c.Questions, Question{})
		question.ID = QuestionID(len(c.Questions))
	}
	if !reflect.DeepEqual(*c.Question(question.ID), question) {
		*c.Question(question.ID) = question
		c.changed.Questions = append(c.changed.Questions, question)
	}
	return question.ID
}

// LearnUnwritten finds or adds a question that is in no file: a game's, or a quick poll. It is known by its words.
func (c *Catalog) LearnUnwritten(lessonName string, asked Question) Asked {
	lesson := c.learnLesson(Lesson{Name: lessonName, Title: lessonName}, nil)
	question := Question{Lesson: lesson, Label: asked.Label, Wording: asked.Wording, Key: asked.Key}
	for _, known := range c.Questions {
		if known.Lesson == lesson && known.Label == asked.Label && known.Wording == asked.Wording {
			question = known
		}
	}
	var order []int
	for _, words := range asked.Choices {
		order = append(order, question.ChoiceNamed(words))
	}
	return Asked{Question: c.Put(question), Order: order}
}

// questionsIn returns a lesson's questions as if each were new.
func questionsIn(lesson *content.Lesson, id LessonID) (questions []Question) {
	for index, page := range lesson.Pages {
		if page.Question == "" {
			continue
		}
		question := Question{
			Lesson:  id,
			Label:   page.ID,
			Page:    index + 1,
			Wording: page.Question,
			Setting: Setting{Text: page.Text, Run: page.RunSource(), Reveal: page.Reveal},
			Choices: page.Choices,
			Key:     page.Answer,
		}
		for choice := range page.Choices {
			question.Order = append(question.Order, choice)
		}
		questions = append(questions, question)
	}
	return questions
}

// corrected returns a question as it is now written, with the ID and the choices' indexes that it had before.
func corrected(old *Question, written Question) Question {
	question := written
	question.ID = old.ID
	question.Choices = slices.Clone(old.Choices)
	question.Order = matchChoices(old, written.Choices)
	for place, words := range written.Choices {
		if question.Order[place] == NoChoice {
			question.Order[place] = len(question.Choices)
			question.Choices = append(question.Choices, "")
		}
		question.Choices[question.Order[place]] = words
	}
	if written.Key != NoKey {
		question.Key = question.Order[written.Key]
	}
	return question
}
