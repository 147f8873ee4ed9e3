package migrate

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/class/roster"
	"fixstep/internal/term/host"
)

// builder turns the old files' names and wordings into numbered rows.
type builder struct {
	rows      record.Rows
	catalog   record.Catalog
	students  map[string]record.StudentID // by the name as written
	folded    map[string]record.StudentID // by the name in lower case
	listed    map[string]record.StudentID // by roster.Key
	classes   map[string]record.ClassID
	questions map[questionKey]record.QuestionID
	twins     map[questionKey]bool // wordings that stand on several pages of a lesson
	last      *savedClass          // nil if there is none
}

type questionKey struct {
	lesson, wording string
	class           string // of a quick poll
	page            int    // of a twin
	isGame          bool
}

func build(answers []answer, listed []string, secret []byte, last *savedClass) record.Rows {
	b := &builder{
		students:  map[string]record.StudentID{},
		folded:    map[string]record.StudentID{},
		listed:    map[string]record.StudentID{},
		classes:   map[string]record.ClassID{},
		questions: map[questionKey]record.QuestionID{},
		last:      last,
	}
	for _, name := range listed {
		b.addListed(name, secret)
	}
	answers = append(answers, last.unsavedVotes()...)
	slices.SortStableFunc(answers, func(a, b answer) int { return cmp.Compare(a.Time.Unix(), b.Time.Unix()) })
	b.twins = findTwins(answers)
	b.addClasses(answers)

	games := map[record.Event]bool{}
	for i := range answers {
		event := b.eventOf(&answers[i])
		if games[event] { // a crash could write a row twice, and only in a game would both count
			continue
		}
		if event.Kind == record.Game {
			games[event] = true
		}
		event.Number = int64(len(b.rows.Events) + 1)
		b.rows.Events = append(b.rows.Events, event)
	}
	if last != nil {
		b.addSeats()
		b.addVotings()
	}
	b.addWhoWasShown()
	b.rows.Lessons = b.catalog.Lessons
	b.rows.Questions = b.catalog.Questions
	return b.rows
}

func (b *builder) addListed(name string, secret []byte) {
	student := record.Student{ID: record.StudentID(len(b.rows.Students) + 1), Name: name, IsListed: true}
	if secret != nil {
		student.Code = roster.CodeFromSecret(secret, name)
	}
	b.listed[roster.Key(name)] = student.ID
	b.rows.Students = append(b.rows.Students, student)
}

// studentNamed keeps guests apart unless their names differ only in letter case, as the old servers did.
func (b *builder) studentNamed(name string) record.StudentID {
	if id := b.students[name]; id != 0 {
		return id
	}
	id := cmp.Or(b.listed[roster.Key(name)], b.folded[strings.ToLower(name)])
	if id == 0 {
		id = record.StudentID(-len(b.rows.Students) - 1)
		b.rows.Students = append(b.rows.Students, record.Student{ID: id, Name: name})
	}
	b.students[name] = id
	b.folded[strings.ToLower(name)] = id
	return id
}

// className takes each day for a class where the row names none.
func className(a *answer) string {
	if a.Class != "" {
		return a.Class
	}
	return a.Time.Format(time.DateOnly)
}

// addClasses puts the class of class.json last, since only the last can go on.
func (b *builder) addClasses(answers []answer) {
	for i := range answers {
		name := className(&answers[i])
		isLast := b.last != nil && name == b.last.ID
		if b.classes[name] == 0 && !isLast {
			b.addClass(record.Class{Name: name, SavedAt: answers[i].Time, Ended: true})
		}
	}
	if b.last != nil {
		b.addClass(b.last.row())
	}
}

func (b *builder) addClass(class record.Class) {
	class.ID = record.ClassID(len(b.rows.Classes) + 1)
	b.classes[class.Name] = class.ID
	b.rows.Classes = append(b.rows.Classes, class)
}

// findTwins tells two questions of one wording from one that was moved to another page.
// They are two if a student met both pages in the same way in one class.
func findTwins(answers []answer) map[questionKey]bool {
	type visit struct {
		question    questionKey
		name, class string
		kind        record.Kind
	}
	twins, pages := map[questionKey]bool{}, map[visit]int{}
	for i := range answers {
		a := &answers[i]
		key := visit{questionKey{lesson: a.Lesson, wording: a.Question}, a.Name, a.Class, a.Kind}
		if page, isKnown := pages[key]; isKnown && page != a.Page {
			twins[key.question] = true
		}
		pages[key] = a.Page
	}
	return twins
}

// questionOf returns the question of a row, which is valid until the next call.
func (b *builder) questionOf(a *answer) *record.Question {
	key := questionKey{lesson: a.Lesson, wording: a.Question, isGame: a.Kind == record.Game}
	if b.twins[key] {
		key.page = a.Page
	}
	if a.Lesson == host.QuickPollName {
		key.class = className(a)
	}
	if b.questions[key] == 0 {
		question := record.Question{Lesson: b.lessonOf(key), Label: key.class, Wording: a.Question}
		question.Key = record.UnknownKey
		b.questions[key] = b.catalog.Put(question)
	}
	question := b.catalog.Question(b.questions[key])
	question.Page = a.Page
	return question
}

func (b *builder) lessonOf(key questionKey) record.LessonID {
	lesson := record.Lesson{Name: key.lesson}
	if key.isGame || key.class != "" {
		lesson.Title = lesson.Name // as for all questions that are in no file
	}
	for _, known := range b.catalog.Lessons {
		if known.Name == lesson.Name && known.Title == lesson.Title {
			return known.ID
		}
	}
	return b.catalog.PutLesson(lesson)
}

func (b *builder) eventOf(a *answer) record.Event {
	question := b.questionOf(a)
	event := record.Event{
		Class:    b.classes[className(a)],
		Student:  b.studentNamed(b.last.nameAt(a.Name, a.Class, a.Time)),
		Question: question.ID,
		Kind:     a.Kind,
		Round:    a.Round,
		Choice:   record.NoChoice,
		Digit:    a.Choice,
	}
	event.SetTime(a.Time)
	if a.Choice == 0 {
		event.Kind = record.OwnWork
		return event
	}
	event.Choice = question.ChoiceNamed(a.Text)
	switch {
	case a.Kind == record.Game:
		question.Key = record.GameKey
		event.WasRight = a.Right != nil && *a.Right
	case a.Right == nil:
		question.Key = record.NoKey
	case *a.Right:
		question.Key = event.Choice
	case question.Key == event.Choice || question.Key == record.NoKey: // the key has since been corrected
		question.Key = record.UnknownKey
	}
	return event
}
