package ui

import (
	"strings"
	"testing"

	"fixstep/internal/term/keys"
)

// rowOf returns the first row of the screen that has a text.
func (u *user) rowOf(t *testing.T, text string) int {
	t.Helper()
	above, _, found := strings.Cut(u.look(), text)
	if !found {
		t.Fatalf("%q is missing from:\n%s", text, u.look())
	}
	return strings.Count(above, "\n")
}

func (u *user) click(row int) *user {
	u.Handle(keys.Event{Mouse: keys.Press, X: 10, Y: row})
	u.Handle(keys.Event{Mouse: keys.Release, X: 10, Y: row})
	return u
}

func TestAClickChoosesTheItemUnderIt(t *testing.T) {
	for _, names := range []string{"l", "l end"} { // the second has scrolled
		u := open("").press(names)
		lesson := u.control.Library().Lessons[9]
		u.click(u.rowOf(t, lesson.Title))
		if got, want := u.Place(), lesson.Name; got.Lesson != want || got.Page != 0 {
			t.Errorf("after %q, a click opened %v and not %q", names, got, want)
		}
	}
}

func TestAClickOnlySelectsASetting(t *testing.T) {
	u := open("").press("s")
	u.click(u.rowOf(t, "► physics")+1).sees(t, "► display", "!:display=")
	u.press("right").sees(t, "!display 30 Hz")
}

func TestAClickBesideTheItemsDoesNothing(t *testing.T) {
	u := open("").press("l end")
	before := u.look()
	heading := u.rowOf(t, "Mystery fault") - 1
	for _, row := range []int{0, 1, heading, 21, 22, 23, 99} {
		if u.click(row).look() != before {
			t.Fatalf("a click on row %d led to:\n%s", row, u.look())
		}
	}
	u.Handle(keys.Event{Mouse: keys.RightPress, X: 10, Y: heading + 1})
	u.sees(t, "Mystery fault", "Blind test")

	u, _ = teacher(t, "")
	u.press("u")
	u.click(u.rowOf(t, "► student")+1).sees(t, "Students")
}

func TestAClickReachesOnlyAnItemThatWasSeen(t *testing.T) {
	u := open("").press("l")
	row := u.rowOf(t, "Two clocks")
	u.press("p").click(row).sees(t, "Presets")

	u.press("l").Announce(strings.Repeat("news ", 70))
	u.click(u.rowOf(t, "news")).sees(t, "Two clocks", "!page 1")

	u = open("").press("s")
	row = u.rowOf(t, "► physics")
	u.press("enter").sees(t, ":physics=").click(row+1).sees(t, "► physics")

	u, leader := student("")
	row = u.press("m").rowOf(t, "bounce")
	leader.following = true       // which takes the scenes away
	u.student().voteIsOpen = true // a new vote would close the menu
	u.click(row).sees(t, "► theme")
}

func TestADoubleClickRemovesNobody(t *testing.T) {
	u, class := teacher(t, "")
	u.press("u")
	u.click(u.rowOf(t, "► student")).sees(t, "Remove student?")
	u.click(u.rowOf(t, "Yes, remove")).sees(t, "► No, keep")
	if len(class.removed) > 0 {
		t.Errorf("it removed %v", class.removed)
	}
}
