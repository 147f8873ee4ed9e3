package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func onPhone(opening host.Opening) *user {
	config := harness.Config("")
	config.Opening = opening
	u := sitAsStudent(config, &fakeLeader{}, 60, 20)
	u.link.PictureOnly = true
	u.look()
	return u
}

func labelsOf(buttons []host.Button) (labels []string) {
	for _, button := range buttons {
		labels = append(labels, button.Label)
	}
	return labels
}

func TestEveryPagesWordsAreInItsTextAndNotInItsPicture(t *testing.T) {
	for _, lesson := range harness.Library().Lessons {
		for index, page := range lesson.Pages {
			u := onPhone(host.Opening{Lesson: lesson, Page: index}).sees(t, "!"+lesson.Title+" ", "!quit")
			text := u.student().Text()
			all := fmt.Sprint(text.Passages)
			wanted := []string{page.Text, page.Question}
			for _, line := range slices.Concat(page.Code...) {
				wanted = append(wanted, line.Statement, line.Comment)
			}
			for _, want := range wanted {
				if !strings.Contains(all, want) {
					t.Errorf("%s, page %d, lacks %q: %s", lesson.Name, index+1, want, all)
				}
			}
			if got := text.Answers; !slices.Equal(got, page.Choices) {
				t.Errorf("%s, page %d, has the answers %q", lesson.Name, index+1, got)
			}
		}
	}
}

func TestAGamesTextKeepsItsSecrets(t *testing.T) {
	text := onPhone(host.Opening{Blind: true}).student().Text()
	if labels := labelsOf(text.Buttons); slices.Contains(labels, "settings") || len(text.Answers) == 0 {
		t.Errorf("the blind test offers %q and the answers %v", labels, text.Answers)
	}
	if rates := onPhone(host.Opening{Mystery: true}).student().Text().Rates; rates != "physics ? Hz, display ? Hz" {
		t.Errorf("a mystery gives its rates as %q", rates)
	}
}

func TestButtonsComeFromTheKeyMap(t *testing.T) {
	u := onPhone(host.Opening{})
	buttons := slices.Clone(u.student().Text().Buttons)
	buttons = slices.DeleteFunc(buttons, func(b host.Button) bool { return !b.IsMain })
	want := []host.Button{
		{Key: "down", Label: "physics down", IsMain: true},
		{Key: "up", Label: "physics up", IsMain: true},
	}
	if !slices.Equal(buttons[:2], want) {
		t.Errorf("the first buttons are %v", buttons[:2])
	}
	u.student().leader.(*fakeLeader).following = true
	if labels := labelsOf(u.student().Text().Buttons); slices.Contains(labels, "physics up") {
		t.Errorf("a follower is offered %q", labels)
	}
}

func TestChoosingAThemeIsNoChangeToALesson(t *testing.T) {
	u := onPhone(host.Opening{Lesson: harness.Library().Lessons[0]})
	u.student().UseLightTheme(true)
	u.look()
	if corner := u.student().Text().Corner; !u.grid.LightPage || strings.Contains(corner, "changed") {
		t.Errorf("light is %v, and the corner says %q", u.grid.LightPage, corner)
	}
}

func TestAPhoneHasEveryLaneOfEveryPage(t *testing.T) {
	for _, lesson := range harness.Library().Lessons {
		for index, page := range lesson.Pages {
			u := onPhone(host.Opening{Lesson: lesson, Page: index})
			if page.Panel != content.DebuggerPanel && !page.WordsOnly && len(u.shown.boxes) != u.Run().Lanes() {
				t.Errorf("%s, page %d:\n%s", lesson.Name, index+1, u.look())
			}
		}
	}
}

func TestAPhoneHasTheDebuggerAsText(t *testing.T) {
	u := onPhone(host.Opening{}).wait(time.Second).press("b n n").sees(t, "!while")
	listing := u.student().Live().Listing
	current := slices.IndexFunc(listing, func(line host.CodeLine) bool { return line.IsCurrent })
	if current < 0 || listing[current].Note == "" || !strings.Contains(fmt.Sprint(listing), "while") {
		t.Errorf("the listing is %v", listing)
	}
}

func TestLiveFiguresKeepAGamesSecrets(t *testing.T) {
	u := onPhone(host.Opening{Blind: true}).wait(time.Second)
	if live := u.student().Live(); len(live.Figures) > 0 {
		t.Errorf("the blind test has %v", live)
	}
	u = onPhone(host.Opening{Mystery: true})
	for range 6 {
		u.press("v").wait(time.Second).look()
		for _, figures := range u.student().Live().Figures {
			if !strings.Contains(figures.Name, "lane") && figures.Name != "the stick" {
				t.Errorf("a mystery has %v", figures)
			}
		}
	}
}

func TestAButtonThatGivesUpSaysSo(t *testing.T) {
	for want, opening := range map[string]host.Opening{
		"I cannot tell":     {Blind: true},
		"skip the question": {Lesson: harness.Library().Lessons[0], Page: 1},
	} {
		buttons := onPhone(opening).student().Text().Buttons
		labels := labelsOf(slices.DeleteFunc(slices.Clone(buttons), func(b host.Button) bool { return !b.IsMain }))
		if !slices.Contains(labels, want) || slices.Contains(labels, "go on") {
			t.Errorf("the buttons are %q", labels)
		}
	}
}

func TestAfterALessonTheNextOneIsOffered(t *testing.T) {
	lessons := harness.Library().Lessons
	u := onPhone(host.Opening{Lesson: lessons[4], Page: len(lessons[4].Pages) - 1}).press("end down down")
	menu := u.student().Text().Menu
	if label := menu.Items[menu.Selected].Label; label != "Next: "+lessons[5].Title {
		t.Fatalf("the menu offers %q", label)
	}
	if place := u.press("enter").Place(); place.Lesson != lessons[5].Name {
		t.Errorf("it opens %v", place)
	}
}

func TestTheAccumulatorsRowSaysHoldsOnce(t *testing.T) {
	u := open("smoothing=none lane:physics=10 lane:physics=13").wait(time.Second)
	if screen := u.look(); strings.Count(screen, "holds") != 1 {
		t.Errorf("the screen is:\n%s", screen)
	}
}
