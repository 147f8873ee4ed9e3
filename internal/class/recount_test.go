package class

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fixstep/internal/class/access"
	"fixstep/internal/class/marks"
	"fixstep/internal/harness"
)

// crashedAfter returns the files that a crash leaves if class.json was last written before some votes.
func (r *room) crashedAfter(votes func()) string {
	wait(time.Second)
	stale := harness.ReadFile(r.classPath())
	votes()
	wait(time.Second)
	state := r.filesNow()
	harness.WriteFile(r.t, filepath.Join(state, classFileName), stale)
	return state
}

func TestVotesThatOnlyVotesCSVHasAreInTheTallyAfterACrash(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		bo := r.join("bo", classCode)
		ada.Type("1")
		next := r.another(r.crashedAfter(func() {
			ada.Type("2")
			bo.Type("13")
			r.join("late", classCode).Type("3")
		}))
		next.wantVotes(0, 1, 2)

		bo = next.join("bo", resumeCodeOf(t, bo))
		sees(t, bo, "you answered 3")
		bo.Type("1")
		wait(time.Second)
		next.wantVotes(1, 1, 1)
		next.restart().wantVotes(1, 1, 1)
	}, following)
}

func TestVotesOnAQuestionThatWasNeverSavedAreFoundByItsLesson(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *room) {
		ada := r.join("ada", classCode)
		next := r.another(r.crashedAfter(func() {
			r.openQuestion()
			ada.Type("2")
		}))
		next.openQuestion()
		next.wantVotes(0, 1, 0)
	}, following)
}

func TestARecountLeavesOutRemovedStudentsAndOtherClasses(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *room) {
		r.openQuestion()
		r.join("earlier", classCode).Type("1")
		wait(time.Second)
		r = r.restart(asNew, following)
		r.openQuestion()
		r.join("eve", classCode).Type("2")
		r.join("ada", classCode).Type("3")
		wait(time.Second)
		r.class.Remove("eve")
		r.restart().wantVotes(0, 0, 1)
	}, following)
}

func TestTwoStudentsWhoHadOneNameInTurnKeepAVoteEach(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *room) {
		r.openQuestion()
		for _, choice := range []string{"1", "2"} {
			ada := r.join("ada", classCode)
			ada.Type(choice)
			wait(time.Second)
			ada.hangUp()
			wait(access.ResumeTime)
		}
		r.restart().wantVotes(1, 1, 0)
	}, following)
}

func TestAChoiceThatWasWaitingForTheDiskOutlastsAnEarlierRow(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		ada.Type("1")
		wait(time.Second)
		earlier := harness.ReadFile(r.votesPath())
		harness.OK(t, os.Remove(r.votesPath()))
		r.breakVoteFile()
		ada.Type("2")
		wait(time.Second)

		state := r.filesNow()
		harness.WriteFile(t, filepath.Join(state, "votes.csv"), earlier)
		r.another(state).wantVotes(0, 1, 0)
		harness.OK(t, os.Remove(r.votesPath())) // so that the first server can end cleanly
	}, following)
}

func TestAStudentWhoJoinedWhileTheDiskWasFullHasASeatOnceTheirAnswerIsSaved(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		harness.OK(t, os.Remove(r.classPath()))
		harness.OK(t, os.Mkdir(r.classPath(), 0o700))
		code := resumeCodeOf(t, r.join("ada", classCode))
		wait(10 * time.Millisecond)
		harness.OK(t, os.Remove(r.classPath()))

		stored := make(chan []byte)
		r.class.record(marks.Answer{Name: "ada"}, func() {
			data, _ := os.ReadFile(r.classPath()) // a missing file fails the test below
			stored <- data
		})
		wantText(t, string(<-stored), code)
	}, paused)
}
