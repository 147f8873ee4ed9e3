package ui

import (
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

func TestAPageScrollsNoFurtherThanItsEnd(t *testing.T) {
	u := sit(harness.Config(""), 60, 16).press("?" + strings.Repeat(" down", 50))
	atEnd := u.look()
	if u.press("up").look() == atEnd {
		t.Error("one key up does not move it")
	}
}

func TestAPageScrollsOnlyAsFarAsItsWindowNeeds(t *testing.T) {
	for opener, firstRow := range map[string]string{"?": "pause, or run on", "c": "fixstep --scene"} {
		u := sit(harness.Config(strings.Repeat(" at:9:label=a-rather-long-name-for-a-lane", 20)), 60, 16).press(opener)
		atStart := u.look()
		if u.press("up up").look() != atStart || u.press("down").look() == atStart {
			t.Errorf("%s does not start at its top:\n%s", opener, u.look())
		}
		u.press("down down down down").sees(t, "physics 8 Hz", "q quit")
		u.grid.Resize(80, 60) // and all of it fits
		u.sees(t, firstRow)
	}
}

func TestAMenuClosesByItsOwnKeyOrOneThatChangesThePicture(t *testing.T) {
	for _, names := range []string{"? ?", "? esc", "? enter", "? j", "? p"} {
		open("").press(names).sees(t, "!Keys")
	}
	open("").press("p ?").sees(t, "Keys", "physics rate", "!next group")
	open("").press("s j").sees(t, "Settings")
}

func TestAMenuMovesByGroupsAndToItsEnds(t *testing.T) {
	u := open("").press("l right").sees(t, "►     Mystery fault")
	u.press("left").sees(t, "►  1  Two clocks").press("up").sees(t, "►     Blind test")
	u.press("home").sees(t, "►  1  Two clocks")
}

func TestTheSettingsChangeTypeAndRemoveValues(t *testing.T) {
	u := open("").press("s right").sees(t, "physics 11 Hz", "judder")
	u.press("backspace").sees(t, "physics 8 Hz")
	u.press("enter '30 enter").sees(t, "physics 30 Hz", "Settings")
	u.press("down down down right").sees(t, "fixstep  bounce").press("delete").sees(t, "fixstep  glide")
	u.press("down down").sees(t, "► Picture", "6 of 12")
	u.press("enter "+strings.Repeat("down ", 8)+"right").sees(t, ":label= ")
	u.press("esc end enter").sees(t, "► Fountain", "12 of 15")
}

func TestALadderTakesTheNearestRungFromAnyValue(t *testing.T) {
	for _, c := range []struct {
		name      setup.Name
		from      string
		direction int
		want      string
	}{
		{name: "physics", from: "59.94", direction: 1, want: "60"},
		{name: "limit", from: "700", direction: 1, want: "off"},
		{name: "seed", from: "20", direction: -1, want: "9"},
		{name: "seed", from: "0", direction: -1, want: "0"},
		{name: "max-frame", from: "1/4", direction: -1, want: "100ms"},
		{name: "camera", from: "chase", direction: 1, want: "fixed"},
		{name: "smoothing", from: "hermite", direction: 1, want: "auto"},
		{name: "smoothing", from: "none", direction: 1, want: "extrapolate"},
	} {
		u, setting := open(string(c.name)+"="+c.from), setup.Named(c.name)
		u.control.Climb(setting, c.direction)
		if got := u.control.ValueText(setting); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestASceneFromAFileLiesBetweenTheLastAndTheFirst(t *testing.T) {
	const text = "view = [0, 0, 9, 9]" + oneBall
	inScene(text).press("tab").sees(t, "fixstep  glide")
	inScene(text).press("shift-tab").sees(t, "fixstep  runner")
	open("scene=bounce").press("shift-tab").sees(t, "fixstep  glide")
}

func TestTheCommandLineStartsTheRunAsItStands(t *testing.T) {
	u := open("lane:smoothing=none at:0.5:jump at:0.5:physics=30 at:9:physics=50").wait(time.Second).press("c")
	u.sees(t, "--physics 30", "--lane smoothing=none", ":jump", ":physics=50", "!:physics=30")
}

func TestAMenuThatShrinksUnderItsSelectionStillWorks(t *testing.T) {
	u, leader := student("")
	u.press("m end").look()
	leader.following = true       // which takes the scenes away
	u.student().voteIsOpen = true // a new vote would close the menu
	u.rush("up").sees(t, "► theme")

	leader.following = false
	u.press("end")
	leader.following = true
	u.sees(t, "► colors")
}
