package menu

import (
	"testing"
	"time"

	"fixstep/internal/term/host"
)

func TestTheTeachersListTellsAbsenceFromLeavingAndTimesNoCommand(t *testing.T) {
	for want, student := range map[string]host.Student{
		" not connected":            {},
		" away":                     {LookingAt: "a game"},
		" trace":                    {Present: true, LookingAt: "trace"},
		" 30.0 Hz     0 ms  a game": {Present: true, LookingAt: "a game", Link: host.Link{Shown: 30}},
		"    - Hz     1 ms  a game": {Present: true, LookingAt: "a game", Link: host.Link{Delay: time.Millisecond}},
	} {
		if got := studentState(student); got != want {
			t.Errorf("%+v is shown as %q, not %q", student, got, want)
		}
	}
}
