package class

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/class/room"

	"golang.org/x/crypto/ssh"
)

func (r *classroom) names() []string {
	var names []string
	for _, student := range r.taught.Students() {
		if !student.IsRemoved {
			names = append(names, student.Name)
		}
	}
	return names
}

func TestARunIsKeptForTenMinutesAfterEachDrop(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		code := resumeCodeOf(t, ada)
		ada.enter("physics=42")
		for range 2 {
			ada.hangUp()
			wait(10*time.Minute - 2*time.Second)
			ada = r.join("whoever", code)
			sees(t, ada, "physics 42 Hz")
		}

		ada.hangUp()
		wait(10 * time.Minute)
		if _, err := r.tryLogIn("ada", ssh.Password(code)); err == nil {
			t.Error("the resume code still works")
		}
	}, paused)
}

func TestAStudentWhoDropsInTheirFirstSecondIsAway(t *testing.T) {
	inVirtualRoom(t, func(_ *testing.T, r *classroom) {
		r.join("ada", classCode).hangUp()
		r.press("u")
		r.teacherSees("away")
	})
}

func TestDecliningARemovalLeavesTheSameStudentChosen(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.join("ada", classCode)
		r.join("bo", classCode)
		r.press("u down enter n enter y")
		if names := r.names(); !slices.Equal(names, []string{"ada"}) {
			t.Errorf("the list is %v", names)
		}
	}, paused)
}

func TestComingBackStopsTheTimeRunningOut(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		code := resumeCodeOf(t, ada)
		ada.hangUp()
		wait(5 * time.Minute)
		ada = r.join("ada", code)
		ada.hangUp()
		wait(9 * time.Minute)
		if !r.hasSeat(code) {
			t.Error("the seat expired by the time of its first drop")
		}
	}, paused)
}

func TestACodeThatExpiresDuringTheLoginSaysSo(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		code := resumeCodeOf(t, ada)
		ada.hangUp()
		wait(10*time.Minute - 5*time.Second)
		late := r.logIn("ada", code)
		wait(10 * time.Second)

		said, _ := late.view(80, 24).finish()
		wantText(t, said, "has expired")
	}, paused)
}

func TestResumingEndsTheConnectionThatHadTheRun(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		old := r.join("ada", classCode)
		old.enter("physics=42")
		sees(t, r.join("ada", resumeCodeOf(t, old)), "physics 42 Hz")

		said, _ := old.finish()
		wantText(t, said, "resumed from another connection")
	}, paused)
}

func TestTheRunLeftLongestAgoIsDroppedWhenTooManyAreKept(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		stays := r.join("stays", classCode)
		for _, name := range []string{"b-first", "c-second", "a-third"} {
			r.join(name, classCode).hangUp()
		}
		want := []string{"a-third", "c-second", "stays"}
		if names := r.names(); !slices.Equal(names, want) || !stays.connected() {
			t.Errorf("the list is %v", names)
		}
	}, withPlaces(2), paused)
}

func TestARemovedStudentCannotResumeButCanJoinAgain(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		code := resumeCodeOf(t, ada)
		r.remove("ada")

		said, _ := ada.finish()
		wantText(t, said, "removed you")
		said, _ = r.join("ada", code).finish() // as for one who was away at the time
		wantText(t, said, "removed you")
		sees(t, r.join("ada", classCode), "resume code")
	}, paused)
}

func TestNamesAreTidiedAndKeptApart(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		for _, name := range []string{"ada", "Ada", "Ａｄａ", " \x07", "bo\x1b[2J\nb", strings.Repeat("x", 200)} {
			r.join(name, classCode)
		}
		want := []string{"ada", "Ada-2", "bo[2J b", "student", strings.Repeat("x", 31) + "…", "Ａｄａ-3"}
		if names := r.names(); !slices.Equal(names, want) {
			t.Errorf("the list is %q", names)
		}
		if strings.Contains(r.log.String(), "\x1b") {
			t.Errorf("the log has an escape sequence: %q", r.log)
		}
	}, paused)
}

func TestANameThatCannotBeSeenIsReplaced(t *testing.T) {
	for _, wanted := range []string{"", " ", "\u200b", "\u200b \u200d"} {
		if name := room.TidyName(wanted); name != "student" {
			t.Errorf("%q becomes %q", wanted, name)
		}
	}
}

func TestInAFullClassAStudentCanTakeOverTheirOwnSeatAndNoOther(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		away := r.join("bo", classCode)
		awayCode := resumeCodeOf(t, away)
		away.hangUp()
		r.join("cy", classCode)
		old := r.join("ada", classCode)
		old.enter("physics=42")

		sees(t, r.join("ada", resumeCodeOf(t, old)), "physics 42 Hz")
		said, _ := old.finish()
		wantText(t, said, "resumed from another connection")
		for _, password := range []string{classCode, awayCode} {
			said, _ = r.join("bo", password).finish()
			wantText(t, said, "the class is full")
		}
	}, withPlaces(2), paused)
}

func TestAGuestWhoHasAnsweredKeepsTheirNameAndCodeAllClass(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		first := r.join("ada", classCode)
		code := resumeCodeOf(t, first)
		typeSlowly(first, "1").hangUp()
		wait(time.Hour)
		r.wantNames()

		r.join("ada", classCode).Type("2")
		sees(t, r.join("whoever", code), "you answered 1")
		r.wantMarks("ada 1 1 1", "ada-2 1 0 0")
	}, following, paused)
}
