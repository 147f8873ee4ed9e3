package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

func studentAt(opening host.Opening, width, height int) (*user, *fakeLeader) {
	config, leader := harness.Config(""), &fakeLeader{}
	config.Opening = opening
	return sitAsStudent(config, leader, width, height), leader
}

// point does something with the mouse, on the last place where the screen has a text.
func (u *user) point(t *testing.T, text string, actions ...keys.MouseAction) *user {
	t.Helper()
	screen := u.look()
	at := strings.LastIndex(screen, text)
	if at < 0 {
		t.Fatalf("%q is missing from:\n%s", text, screen)
	}
	rows := strings.Split(screen[:at], "\n")
	for _, action := range actions {
		u.Handle(keys.Event{Mouse: action, X: cells.Width(rows[len(rows)-1]), Y: len(rows) - 1})
	}
	return u
}

func wantAnswers(t *testing.T, leader *fakeLeader, want ...int) {
	t.Helper()
	var got []int
	for _, answer := range leader.recorded {
		got = append(got, answer.Choice+1)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the answers are %v, and not %v", got, want)
	}
}

func TestEveryChoiceOfEveryLessonCanBeClicked(t *testing.T) {
	for _, lesson := range harness.Library().Lessons {
		for index, page := range lesson.Pages {
			for choice := range page.Choices {
				size := [][2]int{{80, 24}, {160, 48}, {50, 15}}[(index+choice)%3]
				u, leader := studentAt(host.Opening{Lesson: lesson, Page: index}, size[0], size[1])
				u.wait(time.Second).point(t, " "+content.Numbered(choice, ""), keys.Press, keys.Release) // beside it
				wantAnswers(t, leader)
				u.point(t, content.Numbered(choice, page.Choices[choice][:1]), keys.Press, keys.Release)
				wantAnswers(t, leader, choice+1)
			}
		}
	}
}

func TestADoubleClickAnswersOnce(t *testing.T) {
	u, leader := studentAt(host.Opening{Blind: true}, 80, 24)
	u.wait(time.Second).point(t, "2) the", keys.Press, keys.Release, keys.Press, keys.Release)
	u.look()
	u.wait(500*time.Millisecond).point(t, "2) the", keys.Press).wait(time.Second).point(t, "2) the", keys.Release)
	wantAnswers(t, leader, 2)
}

func TestOnASlowLinkAQuestionSettlesLater(t *testing.T) {
	u, leader := studentAt(host.Opening{Blind: true}, 80, 24)
	u.link.Delay = time.Second
	u.wait(1500*time.Millisecond).point(t, "2) the", keys.Press, keys.Release)
	u.wait(100*time.Millisecond).point(t, "1) the", keys.Press, keys.Drag, keys.Release)
	wantAnswers(t, leader, 1)
}

func TestADragAnswersNothing(t *testing.T) {
	u, leader := studentAt(host.Opening{Blind: true}, 80, 24)
	u.wait(time.Second)
	u.point(t, "lane 1", keys.Press).point(t, "2) the", keys.Drag, keys.Release)
	u.point(t, "1) the", keys.Press).point(t, "2) the", keys.Release)
	u.point(t, "1) the", keys.Press).point(t, "upper lane", keys.Drag, keys.Release)
	u.point(t, "1) the", keys.Press).point(t, "lane 1", keys.Drag).point(t, "1) the", keys.Drag, keys.Release)
	wantAnswers(t, leader)
}

func TestAChoiceUnderAMenuCannotBeClicked(t *testing.T) {
	u, leader := studentAt(host.Opening{Blind: true}, 80, 24)
	area := u.wait(time.Second).shown.choices[0]
	u.press("?").look()
	u.Handle(keys.Event{Mouse: keys.Press, X: area.X, Y: area.Y})
	u.Handle(keys.Event{Mouse: keys.Release, X: area.X, Y: area.Y})
	wantAnswers(t, leader)
}

func TestAButtonThatWasPressedTwiceDoesNotRunPastAQuestion(t *testing.T) {
	u, leader := studentAt(host.Opening{Lesson: harness.Library().Lessons[0]}, 60, 20)
	goOn := keys.Event{Key: keys.PageDown, Seen: new(u.student().Question())}
	u.Handle(goOn)
	u.Handle(goOn)
	u.Handle(keys.Event{Choice: 1, Seen: goOn.Seen})
	wantAnswers(t, leader)
	u.Handle(keys.Event{Choice: 2, Seen: new(u.student().Question())})
	wantAnswers(t, leader, 2)
}

func TestAFingerOnABodyDoesNotPutTheVerdictOff(t *testing.T) {
	u := onPhone(host.Opening{Lesson: harness.Library().Lessons[0], Page: 1}).press("1")
	touchEverywhere := func() {
		u.look()
		for x := range u.shown.boxes[0].Picture.W {
			u.mouse(keys.Press, x, u.shown.boxes[0].Picture.H/2).mouse(keys.Release, x, 0)
		}
	}
	touchEverywhere()
	if u.wait(30 * time.Second).guide.Page().AwaitsItsRun() {
		t.Fatal("the verdict never came")
	}
	touchEverywhere()
	if !u.control.Changed() {
		t.Error("after the verdict, no body can be grabbed")
	}
}
