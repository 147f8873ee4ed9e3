package class

import (
	"encoding/json"
	"testing"
	"time"

	"fixstep/internal/harness"
)

// throughJSON is what a restart does to the tallies.
func throughJSON(saved savedPolls) savedPolls {
	var read savedPolls
	harness.Must(0, json.Unmarshal(harness.Must(json.Marshal(saved)), &read))
	return read
}

func TestTalliesComeBackFromTheirStoredForm(t *testing.T) {
	var saved savedPolls
	inVirtualRoom(t, func(_ *testing.T, r *room) {
		r.openQuestion()
		r.join("ada", classCode).Type("2")
		r.teacherSees("1 of 1 voted")
		saved = throughJSON(r.class.poll.saved())
	}, following)

	saved.Tallies[0].Rounds[0]["late"] = ballot{Name: "late", Chosen: 3, Votes: 1}
	saved.Tallies[0].Rounds[0]["damaged"] = ballot{Chosen: 4}
	inVirtualRoom(t, func(_ *testing.T, r *room) {
		r.openQuestion()
		r.class.poll.restore(saved)
		r.wantVotes(0, 1, 1)
		wait(time.Second)
		if rows := r.savedVotes(); len(rows) != 1 || rows[0][1] != "late" {
			r.t.Errorf("want a row only for the vote that had not been saved: %q", rows)
		}
	}, following)
}
