package class

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"fixstep/internal/class/marks"
)

func TestAHandedOutPageIsAnsweredAloneAndRecorded(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		ada := r.join("ada", classCode)
		r.openQuestion()
		r.press("h")
		late := r.join("bo", classCode)
		sees(t, ada, "page 2 of 4", "How far", "will be recorded")
		sees(t, late, "page 2 of 4", "How far", "will be recorded")

		r.breakVoteFile()
		late.Type("2 ") // paused, so that only the news can redraw the screen
		wait(5 * time.Second)
		sees(t, late, "not saved yet")
		r.mendVoteFile()
		sees(t, late, "answer saved")
		ada.Type("l\x1b[F\r1")
		sees(t, ada, "answer saved")

		rows := r.savedVotes()
		wantText(t, strings.Join(rows[0], "|"), "|bo|two-clocks|2|")
		wantText(t, strings.Join(rows[0], "|"), "|false|2|"+r.savedID()+"|1|own")
		wantText(t, strings.Join(rows[1], "|"), "|ada|blind|0|")
		wantText(t, strings.Join(rows[1], "|"), "|1|game")
		r.wantVotes(0, 0, 0)
	}, following)
}

func TestAStudentPastTheAllowanceIsToldAndNothingIsWritten(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		for range maxOwnAnswers - 1 {
			r.class.allowance.take("ada", marks.Game)
		}
		ada := r.join("ada", classCode)
		ada.Type("l\x1b[F\r11")
		sees(t, ada, "NOT recorded")
		ada.Type("\x1b")
		wait(time.Second)
		ada.Type("l\r\x1b[6~1")
		sees(t, ada, "answer saved")
		if rows := r.savedVotes(); len(rows) != 2 {
			t.Errorf("the rows are %q", rows)
		}
	}, paused)
}

func TestNewNamesCannotFillTheDiskAndTomorrowThereIsRoomAgain(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *room) {
		for i := range maxOwnAnswersInClass {
			r.class.allowance.take(strconv.Itoa(i/maxOwnAnswers), marks.OwnWork)
		}
		if r.class.allowance.take("new", marks.OwnWork) {
			t.Error("there is no limit for the class")
		}
		wait(allowanceTime)
		if !r.class.allowance.take("0", marks.OwnWork) {
			t.Error("the limit never ends")
		}
	}, paused)
}
