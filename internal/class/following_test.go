package class

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// looker is a follower of either kind.
type looker interface {
	terminal
	Type(keys string)
}

// wantNothingMissed compares a screen with the same one painted afresh, within one frame of the teacher's.
func wantNothingMissed(t *testing.T, when string, follower looker) {
	t.Helper()
	const ctrlL = "\x0c"
	patched := follower.Screen()
	follower.Type(ctrlL)
	wait(10 * time.Millisecond)
	if afresh := follower.Screen(); patched != afresh {
		t.Errorf("%s, a follower had\n%s\nand not\n%s", when, patched, afresh)
	}
}

func TestFollowersShareTheTeachersFramesAndKeepTheirOwnRows(t *testing.T) {
	inWebRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		laptop := r.openPage().Join("bo", classCode, harness.LaptopView)
		phone := r.openPage().Join("cy", classCode, harness.PhoneView)
		followers := []looker{ada, laptop, phone}
		typeAll := func(keys string) func() {
			return func() {
				for _, follower := range followers {
					follower.Type(keys)
				}
			}
		}
		steps := []struct {
			name string
			do   func()
		}{
			{"at first", func() { r.press("esc") }},
			{"after a scheduled change of rate", func() {}},
			{"in a poll", func() { r.press("y 3") }},
			{"after a vote", typeAll("2")},
			{"under the histogram", func() { r.press("enter") }},
			{"under their own help", typeAll("?")},
			{"with that closed", typeAll("?")},
			{"in a new window", func() { harness.OK(t, ada.session.WindowChange(20, 70)) }},
			{"in another view", func() { laptop.Show(harness.View{Columns: 80, Rows: 24, PictureOnly: true}) }},
			{"on their own", func() { r.press("esc f") }},
		}
		// The teacher's frames come every 100 ms. Those of an own run keep to them, or count from the step
		// that starts it. So each step is 20 ms after a frame, and screens are compared from 40 ms to 70 ms.
		wait(20 * time.Millisecond)
		for _, step := range steps {
			step.do()
			wait(1420 * time.Millisecond)
			for _, follower := range followers {
				wantNothingMissed(t, step.name, follower)
			}
			wait(50 * time.Millisecond)
		}
		sees(t, ada, "ada")
		if patches := strings.Count(ada.Raw(), "\x1b[0m\x1b[?2026h"); patches < 70 {
			t.Errorf("only %d frames were shared", patches)
		}
	}, running("display=10 at:2.7s:physics=11"), following)
}

func TestAFollowerGetsNoPatchIfMoreThanThePictureChanged(t *testing.T) {
	tests := map[string]struct {
		run       string
		change    func(*classroom, *studentRun)
		wantPatch bool
	}{
		"nothing":      {change: func(*classroom, *studentRun) {}, wantPatch: true},
		"the header":   {run: "at:0.1s:physics=11", change: func(*classroom, *studentRun) {}},
		"their key":    {change: func(_ *classroom, s *studentRun) { s.Handle(keys.Event{Key: "x"}) }},
		"a saved vote": {change: func(_ *classroom, s *studentRun) { s.leader.changes++ }},
	}
	for name, test := range tests {
		inVirtualRoom(t, func(t *testing.T, r *classroom) {
			session := r.runOfNewStudent()
			var grid cells.Grid
			grid.Resize(80, 24)
			session.Draw(&grid, host.Link{})
			test.change(r, session)
			wait(150 * time.Millisecond)
			session.Advance(0, nil)
			if patch := session.patch(host.Link{}); (patch != nil) != test.wantPatch {
				t.Errorf("with %s changed, having a patch is %v", name, patch != nil)
			}
			wait(time.Second)
		}, running("display=10 "+test.run), following)
	}
}

func TestAFollowerSeesTheTeachersRunWithoutTheMenus(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		r.press("esc up s")
		r.teacherSees("Settings")
		sees(t, ada, "physics 11 Hz", "following the teacher")
		wait(time.Second)
		if strings.Contains(ada.Screen(), "Settings") {
			t.Errorf("a follower sees the teacher's menu:\n%s", ada.Screen())
		}
	}, following, paused)
}

func TestVotesAndKeysDoNotCountTowardAFollowersFrameRate(t *testing.T) {
	inVirtualRoom(t, func(t *testing.T, r *classroom) {
		ada := r.join("ada", classCode)
		for range 40 {
			wait(110 * time.Millisecond)
			r.press("?")
		}
		wantText(t, ada.Screen(), "shown 10.0 Hz")
	}, running("display=10"), following)
}
