package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fixstep/internal/content"
	"fixstep/internal/harness"
	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/setup"
	"fixstep/ui/internal/activity"
)

func opened(opening host.Opening, dice uint64, height int) *user {
	config := harness.Config("")
	config.Opening = opening
	config.Dice = dice
	return sit(config, 80, height)
}

func TestEveryPageFitsAndSettlesAsItClaims(t *testing.T) {
	for _, lesson := range harness.Library().Lessons {
		u := opened(host.Opening{Lesson: lesson}, 0, 23) // a served student has a row less
		for i, page := range lesson.Pages {
			u.sees(t, fmt.Sprintf("page %d of %d", i+1, len(lesson.Pages)))
			u.reads(t, slices.Concat(page.Choices, []string{page.Text, page.Question})...)
			if len(u.shown.boxes) != u.Run().Lanes() {
				t.Errorf("%s, page %d hides a lane:\n%s", lesson.Name, i+1, u.look())
			}
			u.runPage(t, page)
			u.press("pgdn")
		}
		u.sees(t, "That was the last page")
	}
}

// runPage answers a page rightly, and wants its claims to hold on screen.
func (u *user) runPage(t *testing.T, page *content.Page) {
	t.Helper()
	if page.Question != "" {
		if u.wait(time.Second).Run().Now() != 0 {
			t.Fatalf("the page ran before its prediction:\n%s", u.look())
		}
		u.press(strconv.Itoa(page.Answer + 1))
	}
	u.Seek(page.Duration, nil)
	for _, expect := range page.Expects {
		measured := u.Run().Summaries()[expect.Lane].Figures[expect.Figure]
		if !expect.Holds(measured) {
			t.Errorf("the screen measured %g, not %g:\n%s", measured, expect.Value, u.look())
		}
		u.reads(t, "Measured: ", expect.Format(measured))
	}
	u.reads(t, page.Reveal)
	if page.Question != "" {
		u.sees(t, "Right: ")
	}
}

func TestAStudentCanPlayWithAPageAndGetBack(t *testing.T) {
	u := opened(host.Opening{Menu: true}, 0, 24).press("enter pgdn").sees(t, "page 2 of 4", "physics 8 Hz")
	u.press("1 up").wait(5*time.Second).sees(t, "physics 11 Hz", "home gets back", "!Measured")
	u.press("home").wait(5*time.Second).sees(t, "physics 8 Hz", "Not so.", "Measured: speed 100%")
	u.press("s pgup").sees(t, "page 1 of 4").press("pgup").sees(t, "page 1 of 4")
	u.press(": pgdn").sees(t, "page 2 of 4").press("esc").sees(t, "!page 2")
}

func TestAnAnswerIsAboutThePageAsWritten(t *testing.T) {
	u := opened(host.Opening{Menu: true}, 0, 24).press("enter pgdn up 9").sees(t, "physics 11 Hz", "paused")
	u.press("1").sees(t, "physics 8 Hz", "!paused")
}

func TestAClickerGoesOnToTheNextLesson(t *testing.T) {
	lessons := harness.Library().Lessons
	u := opened(host.Opening{Lesson: lessons[0], Page: len(lessons[0].Pages) - 1}, 0, 24)
	u.press("pgdn").sees(t, "That was the last page").press("pgdn").sees(t, lessons[1].Title, "page 1 of")

	last := lessons[len(lessons)-1]
	u = opened(host.Opening{Lesson: last, Page: len(last.Pages) - 1}, 0, 24)
	u.press("pgdn pgdn pgdn").sees(t, "That was the last page")
}

// choose presses the digit of a choice that is on screen, or of another one.
func (u *user) choose(t *testing.T, text string, right bool) *user {
	t.Helper()
	before, _, found := strings.Cut(u.words(), ") "+text)
	if !found {
		t.Fatalf("%q is not a choice:\n%s", text, u.look())
	}
	digit := before[len(before)-1:]
	if right {
		return u.press(digit)
	}
	if digit == "1" {
		return u.press("2")
	}
	return u.press("1")
}

func TestEveryMysteryHidesItsSettingsAndCanBeCured(t *testing.T) {
	presetOf := func(u *user) *content.Preset { return u.guide.Current().(*activity.Mystery).Preset }
	met := map[string]bool{}
	for dice := range uint64(100) {
		u := opened(host.Opening{Mystery: true}, dice, 24)
		preset := presetOf(u)
		if presetOf(opened(host.Opening{Mystery: true}, dice, 24)) != preset {
			t.Fatalf("seed %d gives two mysteries", dice)
		}
		if met[preset.Name] {
			continue
		}
		met[preset.Name] = true
		truth := preset.Mystery
		u.wait(time.Second).press("s c b :").sees(t, "physics ? Hz", "!Settings", "!=", "!interpolate", "!(z)")
		u.reads(t, truth.Symptom)
		u.press("enter").choose(t, truth.Fault, false).sees(t, "it is not that")
		u.press("enter").choose(t, truth.Fault, true).choose(t, truth.Remedy, false).sees(t, "not the cure")
		u.press("enter").choose(t, truth.Remedy, true).sees(t, "Cured: ", " went from ", "!physics ? Hz")
		if presetOf(u.press("enter")) == preset {
			t.Errorf("%s comes twice in a row", preset.Name)
		}
	}
	if len(met) != 13 {
		t.Errorf("met %d mysteries", len(met))
	}
}

func TestAMysterysSecretsDoNotGetOut(t *testing.T) {
	u := opened(host.Opening{Mystery: true}, 1, 24).press("m").sees(t, "!Scenes").press("esc").sees(t, "lane 1")
	picture := u.shown.boxes[0].Picture
	u.Handle(keys.Event{Mouse: keys.RightPress, X: picture.X + 5, Y: picture.Y + 1})
	if u.Run().DroppedBodies() > 0 {
		t.Error("the mouse changed the run")
	}
	u.press("esc c").sees(t, "fixstep --scene glide --physics 8 --display 30   ")
}

func TestTheBlindTestClimbsUntilTheUserCannotTell(t *testing.T) {
	u := opened(host.Opening{Blind: true}, 7, 24)
	keyOf := func(smoothing setup.Smoothing) string {
		if u.Run().Latest(0).Settings.Smoothing == smoothing {
			return "1"
		}
		return "2"
	}
	for range 6 {
		u.wait(time.Second).press("i").sees(t, "lane 1", "lane 2", "!judder", "!none", "!moved")
		u.press(keyOf(setup.Interpolate))
	}
	for range 2 {
		u.sees(t, "physics 25 Hz").press(keyOf(setup.NoSmoothing))
	}
	u.sees(t, "up to 14 Hz, but not at 25 Hz", "judder").press("enter enter").sees(t, "even at 8 Hz")
	u.press("enter")
	for range 30 {
		u.press(keyOf(setup.Interpolate))
	}
	u.sees(t, "at every rate, up to 985 Hz")
}
