package class

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/marks"
	"fixstep/internal/class/record"
	"fixstep/internal/class/store"
	"fixstep/internal/files/text"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

// openQuestion has the teacher turn to the first question of the first lesson. It has three choices.
func (r *classroom) openQuestion() { r.press("l enter pgdn") }

func (r *classroom) recordPath() string { return store.PathIn(r.options.State) }

// breakRecord moves it away, after which SQLite refuses to write to it.
func (r *classroom) breakRecord() {
	wait(time.Second)
	harness.OK(r.t, os.Rename(r.recordPath(), r.recordPath()+".away"))
}

func (r *classroom) mendRecord() { harness.OK(r.t, os.Rename(r.recordPath()+".away", r.recordPath())) }

// record returns what is on the disk, once all that is on its way has got there.
func (r *classroom) record() record.Rows {
	r.t.Helper()
	wait(time.Second)
	rows, _, err := store.Read(r.options.State)
	harness.OK(r.t, err)
	return rows
}

// savedVotes returns the rows of `report --by answer`, without the header.
func (r *classroom) savedVotes() [][]string {
	return slices.Collect(marks.New(r.record(), marks.Scope{}).ByAnswer())[1:]
}

// savedID is the class's ID as the file has it. Its letters are random, and now and then read like a date.
func (r *classroom) savedID() string { return text.Protect(r.ID()) }

func (r *classroom) wantVotes(want ...int) {
	r.t.Helper()
	r.teacherScreen() // by then the room knows what is on it
	rounds := r.taught.Votes().Rounds
	if counts := rounds[len(rounds)-1]; !slices.Equal(counts, want) {
		r.t.Errorf("the votes are %v, not %v", counts, want)
	}
}

func TestADigitThatIsNoVoteSaysSoWhileThatIsTrue(t *testing.T) {
	for _, size := range []cells.Rect{{W: 80, H: 24}, {W: 50, H: 14}} {
		inVirtualRoom(t, func(t *testing.T, r *classroom) {
			ada := r.logIn("ada", classCode).view(size.W, size.H)
			shows := func(text string) { // at once, since time alone would also end the message
				t.Helper()
				wait(500 * time.Millisecond)
				wantText(t, ada.Screen(), text)
			}
			ada.Type("1")
			shows("1 not counted: no vote is open")
			r.openQuestion()
			shows("press a digit")
			ada.Type("2")
			shows("you answered 2: saved")
			ada.Type("4")
			shows("4 not counted: press 1 to 3")
			ada.Type("0")
			shows("0 not counted: press 1 to 3")
			ada.Type("2")
			shows("you answered 2: saved")
			r.wantVotes(0, 1, 0)

			ada.Type("4")
			wait(3 * time.Second)
			shows("you answered 2: saved")
			r.press("enter")
			ada.Type("3")
			shows("3 not counted: no vote is open")
		}, following)
	}
}

func TestAFollowerIsToldWhyAKeyOfTheRunDoesNothing(t *testing.T) {
	const why = "following: that key is the teacher's"
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		shows := func(keys, text string) {
			t.Helper()
			ada.Type(keys)
			wait(500 * time.Millisecond)
			wantText(t, ada.Screen(), text)
			wait(3 * time.Second)
		}
		for _, key := range []string{"n", " ", "x", "\x1b[A", "\x1b[6~"} {
			shows(key, why)
		}
		shows("~", "following the teacher")
		r.openQuestion()
		shows("n", "press a digit to answer")
	}, following)
}

func TestVotesAreSavedAsTheyArriveAndThenRevealed(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		sees(t, ada, "How far does the second ball", "press a digit")
		ada.Type("1")
		sees(t, ada, "you answered 1")
		r.join("bo", classCode).Type("3")
		r.teacherSees("2 of 2 voted")

		harness.WantMode(t, r.recordPath(), 0o600)
		row := r.savedVotes()[0]
		harness.Must(time.Parse(time.RFC3339, row[0]))
		wantText(t, strings.Join(row, "|"), "|ada|two-clocks|2|")
		wantText(t, strings.Join(row, "|"), "?|1|just as far|true|2|")

		ada.hangUp()
		ada = r.join("ada", resumeCodeOf(t, ada))
		sees(t, ada, "you answered 1")

		r.press("enter")
		histogram := regexp.MustCompile(`(?s)just as far .* 50% \(1\).*quarter as far +0% .*times as far .* 50% \(1\)`)
		if screen := r.teacherScreen(); !histogram.MatchString(screen) {
			t.Errorf("no histogram:\n%s", screen)
		}
		r.press("enter")
		sees(t, ada, "The answer: just as far", "Measured", "you answered 1: right")
	}, following)
}

func TestTheTenthVoteOnAQuestionStands(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		ada.Type("11" + "21212121" + "3" + "12") // the same answer again is no vote
		sees(t, ada, "2 not counted: the limit is 10 votes")

		r.wantVotes(0, 0, 1)
		if rows := r.savedVotes(); len(rows) != 10 {
			t.Errorf("%d votes were saved", len(rows))
		}
	}, following)
}

func TestNoNameCanRunAsAFormula(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		for _, name := range []string{"=1+1", "+1", "-1", "@SUM(A1)", `=a";=1+1,"`} {
			r.join(name, classCode).Type("1")
			wait(time.Second)
			rows := r.savedVotes()
			if saved := rows[len(rows)-1][1]; saved != "'"+name {
				t.Errorf("%q was saved as %q", name, saved)
			}
		}
	}, following)
}

func TestAVoteShowsAsSavedOnlyOnceItIs(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		r.breakRecord()
		ada := r.join("ada", classCode)
		ada.Type("1")
		wait(5 * time.Second)
		sees(t, ada, "you answered 1: not saved yet")
		r.teacherSees("votes NOT saved")
		r.wantVotes(1, 0, 0)

		r.mendRecord()
		sees(t, ada, "you answered 1: saved")
		if strings.Contains(r.teacherScreen(), "NOT saved") {
			t.Errorf("the teacher is not told:\n%s", r.teacherScreen())
		}
		r.wantMarks("ada 1 1 1")
	}, following)
}

func TestTheTeachersScreenIsWokenWhenTheDiskWorksAgain(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		r.breakRecord()
		ada.Type("1")
		wait(5 * time.Second)
		wake := make(chan struct{}, 1)
		_, release := r.console(wake)
		defer release()
		r.mendRecord()
		wait(2 * time.Second)
		if len(wake) == 0 {
			t.Error("the teacher would not see it until the next key")
		}
	}, following)
}

func TestAskingAgainCountsAfreshAndKeepsTheFirstRound(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		ada, bo := r.join("ada", classCode), r.join("bo", classCode)
		sees(t, ada, "0 of 2 voted")
		ada.Type("2")
		bo.Type("2")
		sees(t, bo, "2 of 2 voted")
		r.press("enter a a") // the second key finds an empty round
		sees(t, ada, "0 of 2 voted again", "to answer again")
		ada.Type("1")
		sees(t, bo, "1 of 2 voted again")
		r.press("pgdn")
		sees(t, bo, "before", "100% (2)", "after", "100% (1)")
		wantText(t, strings.Join(r.savedVotes()[2], "|"), "|true|2|"+r.savedID()+"|2|vote")
	}, following)
}

func TestTheCountIsAnnouncedTwiceASecondAtMost(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		watcher := r.runOfNewStudent()
		var grid cells.Grid
		grid.Resize(80, 24)
		screens := map[string]bool{}
		for range 100 {
			harness.OK(t, r.runOfNewStudent().leader.Vote(0))
			wait(19 * time.Millisecond)
			watcher.Advance(0, nil)
			watcher.Draw(&grid, host.Link{})
			screens[grid.String()] = true
		}
		if len(screens) < 3 || len(screens) > 5 {
			t.Errorf("a follower had %d screens in two seconds", len(screens))
		}
		r.teacherSees("100 of 101 voted")
	}, following)
}

func TestAQuickPollReachesAStudentWhoWasNotFollowingInASmallWindow(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.logIn("ada", classCode).view(40, 8)
		sees(t, ada, "too small")
		r.press("y 3")
		sees(t, ada, "Quick poll 1", "press a digit to answer")
		ada.Type("3")
		sees(t, ada, "you answered 3: saved")
		wantText(t, strings.Join(r.savedVotes()[0], "|"), "|ada|quick-poll|0|Quick poll 1|3|choice 3||2|")

		r.press("esc f")
		r.openQuestion()
		sees(t, ada, "How far", "1) just as far", "3) almost four")
		ada.Type("1")
		sees(t, ada, "you answered 1: saved")
		r.press("enter")
		sees(t, ada, "resume code")
	}, paused)
}

func TestEachFollowerIsToldWhetherTheirOwnVoteWasRight(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		ada, small := r.join("ada", classCode), r.logIn("bo", classCode).view(50, 14)
		phone, silent := r.browse("cy", classCode), r.join("di", classCode)
		ada.Type("1")
		small.Type("2")
		phone.Type("3")
		wait(time.Second)
		r.press("enter enter")
		sees(t, ada, "you answered 1; the vote has closed") // the page is still running
		sees(t, ada, "The answer", "you answered 1: right")
		sees(t, small, "you answered 2: not right")
		sees(t, phone, "you answered 3: not right")
		sees(t, silent, "The answer", "following the teacher")

		r.press("pgdn")
		sees(t, ada, "page 3 of", "following the teacher")
	}, following)
}

func TestADigitInAMenuOrAfterAnOwnAnswerIsAnsweredWithTheReason(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		r.openQuestion()
		ada := r.join("ada", classCode)
		ada.Type("m1")
		sees(t, ada, "1 not counted: close the menu first")
		r.press("h")
		sees(t, ada, "will be recorded")
		ada.Type("12")
		sees(t, ada, "2 is not counted: no question is open")
	}, following)
}
