package class

import (
	"fmt"
	"testing"
	"time"

	"fixstep/internal/class/store"
	"fixstep/internal/harness"
)

const twoStudents = "name,id\nAda,1\nBo,2\n"

func (r *classroom) editRoster(text string) {
	harness.WriteFile(r.t, r.options.Roster.Path, text)
	wait(2 * time.Second)
}

func TestALatecomerJoinsInMidVoteAndNobodyElseNotices(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		code := r.codeOf("1")
		ada := typeSlowly(r.join("x", code), "1")
		r.editRoster("name,id\nAda King,1\nBo,2\nBo,3\n")
		r.teacherSees("3 students, 1 new and 0 gone")
		sees(t, ada, "Ada King", "you answered 1: saved")

		typeSlowly(r.join("x", r.codeOf("3")), "2")
		r.wantNames("Ada King", "Bo (2)", "Bo (3)")
		r.wantVotes(1, 1, 0)
		r.wantMarks("Ada King 1 1 1", "Bo 0 0 0", "Bo 1 0 0")
		if r.codeOf("1") != code {
			t.Error("correcting a name changed its code")
		}
	}, listing(twoStudents), following, paused)
}

func TestABrokenRosterIsReportedAndTheOldOneStays(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for broken, want := range map[string]string{
			twoStudents + "\"Cy,3\n":      "list.csv:4: a quote",
			"":                            "no names",
			"name,id\nXi,7\nYo,8\nZe,9\n": "--state",
			"name,id\nBo,1\nAda,2\n":      "an ID must stay with its student",
		} {
			r.editRoster(broken)
			r.teacherSees("keeps its roster")
			wantText(t, r.log.String(), want)
			r.wantNames("Ada", "Bo")
		}
		sees(t, r.join("x", r.codeOf("Bo")), "Bo", "physics")
	}, listing(twoStudents), paused)
}

func TestAStudentTakenOffTheRosterIsOutUntilTheyArePutBack(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		code := r.codeOf("Bo")
		bo := r.join("x", code)
		r.editRoster("name,id\nAda,1\n")
		said, _ := bo.finish()
		wantText(t, said, "no longer on this class's roster")
		r.wantRefused(code)
		r.wantNames("Ada")
		r.editRoster(twoStudents)
		sees(t, r.join("x", code), "Bo", "physics")
	}, listing(twoStudents), paused)
}

func TestACodeThatIsReissuedStopsWorkingAtOnce(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		leaked := r.codeOf("Bo")
		thief, ada := r.join("x", leaked), r.join("x", r.codeOf("Ada"))
		course, _, err := store.Open(r.options.State)
		harness.OK(t, err)
		harness.OK(t, course.Reissue(&harness.Must(course.Enrol(r.options.Roster))[1]))
		harness.OK(t, course.Close())
		wait(2 * time.Second)

		said, _ := thief.finish()
		wantText(t, said, "has been replaced")
		r.wantRefused(leaked)
		sees(t, r.join("x", r.codeOf("Bo")), "Bo", "physics")
		if !ada.connected() {
			t.Error("another student was cut off")
		}
	}, listing(twoStudents), paused)
}

func TestAStudentWhoFinishesHomeworkIsToldTheirScoreWhichTheGradebookHasToo(t *testing.T) {
	inQuiz(t, ask1+ask1+ask1+ask1, func(q *quiz) {
		q.types("ada", "2") // in class
		q.press("enter enter")
		q.restart(asNew)
		ada := q.typesAlone("ada", "")
		const skip = "\x1b[F"
		ada.Type(skip + skip + "1\r\r\r") // she leaves one for later, gets one wrong, and looks at the last
		sees(t, ada, "you have 1 question left", "1 of 4 right at first", "in 1 you saw the answer", "on page 2")
		ada.Type("\r2" + skip + skip + skip)
		sees(t, ada, "You have finished Quiz", "Your score: 2 of 4 right at first")

		report, _ := q.report()
		if rows := fmt.Sprint(harness.Must(report.Gradebook()).Rows); rows != "[[name Quiz] [ada 2] [bo 0]]" {
			t.Errorf("the gradebook is %s", rows)
		}
	})
}
