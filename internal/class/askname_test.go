package class

import (
	"testing"
	"time"
)

func TestTheInvitationTypedAsItStandsAsksForAName(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		student := r.join("NAME", classCode)
		sees(t, student, "Your name")
		student.Type(" \rname\rZoë  Adx\x7fa\r")
		sees(t, student, "Zoë Ada")

		// A resume code already says who it is.
		code := resumeCodeOf(t, student)
		student.hangUp()
		sees(t, r.join("NAME", code), "Zoë Ada")
	}, paused)
}

func TestWithNoNameThereIsNoSeat(t *testing.T) {
	for how, giveUp := range map[string]func(*viewer){
		"Ctrl-C":  func(v *viewer) { v.Type("\x03") },
		"waiting": func(*viewer) { wait(2*time.Minute + time.Second) },
	} {
		inVirtualRoom(t, func(t *testing.T, r *classroom) {
			student := r.join("NAME", classCode)
			sees(t, student, "Your name")
			giveUp(student)
			said, status := student.finish()
			wantText(t, said, "no name was given")
			if status != statusFailed || len(r.taught.Students()) > 0 {
				t.Errorf("%s: status %d, with the students %v", how, status, r.taught.Students())
			}
		}, paused)
	}
}
