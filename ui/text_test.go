package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func onPhone(opening host.Opening) *user {
	config := harness.Config("")
	config.Opening = opening
	u := sitAsStudent(config, &fakeLeader{}, 60, 20)
	u.link.PictureOnly = true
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
				wanted = append(wanted, line.String())
			}
			for _, want := range wanted {
				if !strings.Contains(all, want) {
					t.Errorf("%s, page %d, lacks %q: %s", lesson.Name, index+1, want, all)
				}
			}
			if got := labelsOf(text.Answers); !slices.Equal(got, page.Choices) {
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
