package class

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/class/marks"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

// Each test here is a case of the rule for marks, played on a real server and read from the report.

// ask1 is a question whose right answer is 2.
const ask1 = "[[page]]\ntext = 'Look.'\nquestion = 'Whihc ball is smooth?'\n" +
	"choices = ['the top one', 'the middle one', 'none of tehm']\nanswer = 2\n"

const tell = "[[page]]\ntext = 'Only words.'\n"

// quiz is a class with a roster, which follows the teacher on the first page of a lesson of their own.
type quiz struct {
	*classroom
	file string
}

func inQuiz(t *testing.T, pages string, test func(*quiz)) {
	file := filepath.Join(t.TempDir(), "quiz.toml")
	harness.WriteFile(t, file, "title = 'Quiz'\n"+pages)
	q := &quiz{file: file}
	inVirtualRoom(t, func(_ *testing.T, r *classroom) {
		q.classroom = r
		q.teach("quiz", 1)
		test(q)
	}, q.options()...)
}

func (q *quiz) options() []option {
	return []option{withContent(filepath.Dir(q.file)), listing("ada", "bo"), following, paused}
}

func (q *quiz) restart(changes ...option) {
	q.classroom = q.classroom.restart(append(q.options(), changes...)...)
}

func (q *quiz) edit(pages string) {
	harness.WriteFile(q.t, q.file, "title = 'Quiz'\n"+pages)
	wait(2 * time.Second)
}

// types has a student join, and press keys one at a time.
func (q *quiz) types(name, keys string) *viewer {
	return typeSlowly(q.join(name, q.codeOf(name)), keys)
}

// typesAlone is types for a student who opens the lesson by themself.
func (q *quiz) typesAlone(name, keys string) *viewer {
	q.taught.SetFollowing(false)
	return typeSlowly(q.logIn(name, q.codeOf(name)).viewCommand("lesson quiz"), keys)
}

func typeSlowly(student *viewer, keys string) *viewer {
	for _, key := range keys {
		student.Type(string(key))
		wait(time.Second)
	}
	return student
}

// teach opens a page on the teacher's screen. page counts from 1.
func (r *classroom) teach(lesson string, page int) {
	library := r.Library(access.Login{IsTeacher: true})
	r.teacher.Open(host.Opening{Lesson: harness.Must(library.Lesson(lesson)), Page: page - 1})
	r.teacherScreen()
}

// report is what `fixstep report` would add up now, and what it would say besides.
func (r *classroom) report() (report *marks.Report, said string) {
	rows := r.record()
	newKeys, notes := marks.Reread(&rows, harness.Library(), false)
	report = marks.New(rows, marks.Scope{})
	return report, strings.Join(append(notes, report.Remarked(newKeys...)...), "\n")
}

// wantMarks takes each student's name, and how many questions they answered, were right at first, and in the end.
func (r *classroom) wantMarks(want ...string) {
	r.t.Helper()
	report, _ := r.report()
	var got []string
	for _, row := range slices.Collect(report.ByStudent())[1:] {
		got = append(got, strings.Join(row[:4], " "))
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("the marks are %q, not %q", got, want)
	}
}

func (r *classroom) wantQuestions(count int) {
	r.t.Helper()
	report, _ := r.report()
	if rows := slices.Collect(report.ByQuestion())[1:]; len(rows) != count {
		r.t.Errorf("the questions are %q", rows)
	}
}

func TestAChangedVoteIsMarkedAsItStoodWhenTheRoundClosed(t *testing.T) {
	inQuiz(t, ask1+tell, func(q *quiz) {
		q.types("ada", "12")
		bo := q.types("bo", "21")
		q.press("enter")
		q.teach("quiz", 2)
		q.teach("quiz", 1)
		sees(t, typeSlowly(bo, "2"), "2 not counted")
		q.wantVotes(1, 1, 0)
		q.wantMarks("ada 1 1 1", "bo 1 0 0")
	})
}

func TestAVoteStandsEverywhereIfItsChangeComesTooLate(t *testing.T) {
	inQuiz(t, ask1, func(q *quiz) {
		ada, bo := q.types("ada", "1"), q.types("bo", "")
		q.press("h")
		wait(time.Second)
		typeSlowly(ada, "2")
		typeSlowly(bo, "2")
		q.press("f")
		wait(time.Second)
		sees(t, bo, "seen before: your vote will not count")
		sees(t, typeSlowly(ada, "2"), "2 not counted: you have seen the answer")
		q.wantVotes(1, 0, 0)
		q.wantMarks("ada 1 0 1", "bo 1 1 1")
	})
}

func TestTheNextPageIsStillNextAfterOneIsAddedBefore(t *testing.T) {
	const added = "[[page]]\ntext = 'Added.'\n"
	inQuiz(t, tell+ask1, func(q *quiz) {
		q.edit(added + tell + ask1)
		q.press("pgdn")
		q.teacherSees("3 of 3")
	})
}

func TestAVerdictOwnsUpToAKeyThatThePageDoesNotShowYet(t *testing.T) {
	inQuiz(t, ask1, func(q *quiz) {
		ada := q.types("ada", "1")
		q.press("pgdn pgdn pgdn")
		q.edit(strings.Replace(ask1, "answer = 2", "answer = 1", 1))
		sees(t, ada, "you answered 1: right by the new key")
	})
}

func TestANoticeLeavesTheChoicesOnTheProjector(t *testing.T) {
	inQuiz(t, ask1, func(q *quiz) {
		q.edit(ask1 + tell)
		q.teacherSees("has changed")
		q.teacherSees("none of tehm")
	})
}

func TestASecondRoundIsTheLastAnswerAndTheFirstStands(t *testing.T) {
	inQuiz(t, ask1, func(q *quiz) {
		ada, bo := q.types("ada", "1"), q.types("bo", "2")
		q.press("enter a")
		typeSlowly(ada, "32")
		typeSlowly(bo, "3")
		q.wantMarks("ada 1 0 1", "bo 1 1 0")
	})
}

func TestFollowingWhileTheAnswerIsShownMakesALaterAnswerTooLate(t *testing.T) {
	for _, comesLate := range []bool{false, true} {
		inQuiz(t, ask1, func(q *quiz) {
			q.types("ada", "1")
			if !comesLate {
				q.types("bo", "")
			}
			q.press("enter enter")
			if comesLate {
				q.types("bo", "")
			}
			q.restart()
			for _, name := range []string{"ada", "bo"} {
				student := q.typesAlone(name, "")
				sees(t, student, "will not count")
				sees(t, typeSlowly(student, "2"), "not counted: you had seen the answer")
			}
			q.wantMarks("ada 1 0 0", "bo 0 0 0")
		})
	}
}

func TestAStudentWhoWasNotThereCanStillAnswerAlone(t *testing.T) {
	inQuiz(t, ask1, func(q *quiz) {
		q.types("ada", "").hangUp()
		q.press("enter enter")
		sees(t, q.typesAlone("ada", "2"), "answer saved")
		sees(t, q.typesAlone("bo", "2"), "answer saved") // the teacher's screen still has the answer, unfollowed
		q.wantMarks("ada 1 1 1", "bo 1 1 1")
	})
}

func TestLettingAPageRunByAnyKeyMakesLaterAnswersTooLate(t *testing.T) {
	for _, keys := range []string{"\r", " ", "r ", "r...", "\t ", "j "} {
		inQuiz(t, ask1, func(q *quiz) {
			q.typesAlone("ada", keys).hangUp()
			q.typesAlone("ada", "2").hangUp()
			q.typesAlone("bo", keys).hangUp()
			q.taught.SetFollowing(true)
			sees(t, q.types("bo", "2"), "2 not counted: you had seen the answer")
			q.press("enter")
			q.teacherSees("Left out: 1 student")
			q.wantVotes(0, 0, 0)
			q.wantMarks("ada 0 0 0", "bo 0 0 0")
		})
	}
}

func TestLeavingAQuestionNeitherRunsItNorCostsIt(t *testing.T) {
	inQuiz(t, ask1+"scene = 'jump'\n", func(q *quiz) {
		ada := q.typesAlone("ada", "\x1b")
		sees(t, ada, "glide")
		q.typesAlone("ada", "2")
		q.wantMarks("ada 1 1 1", "bo 0 0 0")
	})
}

func TestOnlyTheFirstTimeThroughALessonCounts(t *testing.T) {
	inQuiz(t, ask1, func(q *quiz) {
		q.typesAlone("ada", "1")
		q.typesAlone("ada", "2")
		q.typesAlone("bo", "2")
		q.restart(asNew)
		q.typesAlone("bo", "1")
		q.wantMarks("ada 1 0 0", "bo 1 1 1")
	})
}

func TestAQuestionWhoseAnswerWasShownStaysClosed(t *testing.T) {
	for _, votes := range []string{"", "1"} {
		for _, showing := range []string{"enter enter", "r space"} {
			for _, restarts := range []bool{false, true} {
				inQuiz(t, ask1+tell, func(q *quiz) {
					q.types("ada", votes)
					q.press(showing)
					wait(time.Second)
					q.teach("quiz", 2)
					if restarts {
						q.restart()
					}
					q.teach("quiz", 1)
					q.teacherSees("closed: the answer was shown")
					q.press("a")
					q.teacherSees("stays closed")
					sees(t, q.types("bo", "2"), "2 not counted: no vote is open")
				})
			}
		}
	}
}

func TestACorrectedKeyMarksEveryAnswerAnewAndTheTeacherIsToldHowMany(t *testing.T) {
	const news = "quiz, page 1 has a new key, which changes the marks of 1 of its 2 answers"
	corrected := strings.Replace(ask1, "answer = 2", "answer = 1", 1)
	answer := func(q *quiz) {
		q.types("ada", "21")
		q.typesAlone("bo", "3")
	}
	inQuiz(t, ask1, func(q *quiz) { // during the class
		answer(q)
		q.edit(corrected)
		q.teacherSees("has a new key")
		wantText(t, q.log.String(), news)
		harness.OK(t, os.Remove(q.file))
		q.wantMarks("ada 1 1 1", "bo 1 0 0")
		_, said := q.report()
		wantText(t, said, "marked by its last key")
	})
	inQuiz(t, ask1, func(q *quiz) { // after it
		answer(q)
		q.stop()
		q.edit(corrected)
		q.wantMarks("ada 1 1 1", "bo 1 0 0")
		_, said := q.report()
		wantText(t, said, news)
		q.restart()
		wantText(t, strings.Join(q.News(), "\n"), news)
	})
}

func TestACorrectedQuestionIsTheSameOneAndNoChoiceChangesItsMeaning(t *testing.T) {
	const corrected = tell + "[[page]]\ntext = 'Look.'\nquestion = 'Which ball is smooth?'\n" +
		"choices = ['none of them', 'the top one', 'the middle one']\nanswer = 3\n"
	inQuiz(t, ask1, func(q *quiz) {
		ada := q.types("ada", "3")
		bo := q.typesAlone("bo", "")
		q.edit(corrected)
		typeSlowly(bo, "2") // on the page as it was when he opened it
		q.taught.SetFollowing(true)
		q.teach("quiz", 2)
		q.wantVotes(1, 0, 0)
		sees(t, ada, "you answered 1: saved")
		sees(t, typeSlowly(bo, "1"), "not counted")
		q.wantQuestions(1)
		q.wantMarks("ada 1 0 0", "bo 1 1 1")
		wantText(t, strings.Join(q.savedVotes()[0], "|"), "|2|Which ball is smooth?|1|none of them|false|")
	})
}

func TestAReplacedQuestionIsANewOneUnlessItKeepsItsID(t *testing.T) {
	const other = "[[page]]\ntext = 'Look.'\nquestion = 'How many steps?'\nchoices = ['one', 'two']\nanswer = 2\n"
	for _, test := range []struct{ before, after, want string }{
		{ask1, other, "ada 2 1 1"},
		{ask1 + "id = 'a'\n", other + "id = 'A'\n", "ada 1 0 0"},
		{ask1 + "id = 'a'\n", ask1 + "id = 'b'\n", "ada 2 1 1"},
	} {
		inQuiz(t, test.before, func(q *quiz) {
			q.typesAlone("ada", "1")
			q.edit(test.after)
			q.typesAlone("ada", "2")
			q.wantMarks(test.want, "bo 0 0 0")
		})
	}
}

func TestQuestionsOfOneWordingAreSeveral(t *testing.T) {
	inQuiz(t, ask1+ask1+ask1, func(q *quiz) {
		ada := q.types("ada", "")
		for page, choice := range []string{"2", "1", "2"} {
			q.teach("quiz", page+1)
			sees(t, typeSlowly(ada, choice), "saved")
			q.press("enter enter")
		}
		q.wantQuestions(3)
		q.wantMarks("ada 3 2 2", "bo 0 0 0")
	})
}

func TestEachClassHasItsOwnQuickPoll1(t *testing.T) {
	inQuiz(t, tell, func(q *quiz) {
		for range 2 {
			q.press("y 2")
			q.teacherSees("Quick poll 1")
			q.wantVotes(0, 0)
			q.types("ada", "1")
			q.restart(asNew)
		}
		q.wantQuestions(2)
	})
}

func TestScreenAndReportAgreeOnARemovedStudentWhoCanBeLetBackIn(t *testing.T) {
	inQuiz(t, ask1, func(q *quiz) {
		q.types("ada", "2")
		q.press("u enter y")
		q.teacherSees("removed")
		q.restart()
		q.wantVotes(0, 0, 0)
		q.wantMarks("ada 0 0 0", "bo 0 0 0")

		q.press("u enter")
		q.teacherSees("Let ada back in?")
		q.press("y")
		sees(t, q.types("ada", ""), "you answered 2: saved")
		q.wantVotes(0, 1, 0)
		q.wantMarks("ada 1 1 1", "bo 0 0 0")
	})
}
