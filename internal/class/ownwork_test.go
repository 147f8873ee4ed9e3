package class

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/class/record"
	"fixstep/internal/class/room"
	"fixstep/internal/term/host"
)

func TestAHandedOutPageIsAnsweredAloneAndRecorded(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		r.openQuestion()
		r.press("h")
		late := r.join("bo", classCode)
		sees(t, ada, "page 2 of 4", "How far", "will be recorded")
		sees(t, late, "page 2 of 4", "How far", "will be recorded")

		r.breakRecord()
		late.Type("2 ") // paused, so that only the news can redraw the screen
		wait(5 * time.Second)
		sees(t, late, "not saved yet")
		r.mendRecord()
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
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		game := host.OwnAnswer{Question: &host.Question{Lesson: "blind", Text: "Which?", Choices: []string{"a"}}}
		id := record.StudentID(r.listed("ada").ID)
		for range 499 {
			r.desk.change(func(r *room.Room) { r.Record(id, game) })
		}
		ada.Type("l\x1b[F\r11")
		sees(t, ada, "NOT recorded")
		ada.Type("\x1b")
		wait(time.Second)
		ada.Type("l\r\x1b[6~1")
		sees(t, ada, "answer saved")
		if rows := r.savedVotes(); len(rows) != 501 {
			t.Errorf("there are %d rows", len(rows))
		}
	}, paused)
}
