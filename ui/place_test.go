package ui

import (
	"encoding/json"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

// restarted returns a new teacher, who has gone to where another was.
func restarted(t *testing.T, before *user) (*user, *fakeClass) {
	t.Helper()
	var place host.Place
	harness.OK(t, json.Unmarshal(harness.Must(json.Marshal(before.Place())), &place))
	u, class := teacher(t, "")
	u.press("k").teacher().GoTo(place)
	return u.wait(0), class
}

func TestATeacherComesBackToThePageAndItsPhase(t *testing.T) {
	before, _ := teacher(t, "")
	u, class := restarted(t, before.press("l enter pgdn"))
	u.sees(t, "page 2 of 4", "shows them", "paused")
	if class.question == nil {
		t.Error("the question is not open")
	}
	u, class = restarted(t, before.press("enter"))
	u.sees(t, "runs it", "paused")
	if class.question != nil {
		t.Error("the class can vote after seeing the votes")
	}
	u, _ = restarted(t, before.press("enter"))
	u.sees(t, "Measuring", "!paused", "!The answer")
	u, _ = restarted(t, before.wait(time.Minute))
	u.sees(t, "The answer", "!Measured").wait(time.Minute).sees(t, "The answer", "Measured")
}

func TestAPlaceThatIsGoneIsReported(t *testing.T) {
	gone := []host.Place{{Lesson: "gone"}, {Lesson: "two-clocks", Page: 4}, {Lesson: "two-clocks", Page: -1}}
	for _, place := range gone {
		u, _ := teacher(t, "")
		u.GoTo(place)
		u.sees(t, "no longer there")
	}
}
