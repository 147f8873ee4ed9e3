package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/activity"
)

func opened(opening host.Opening, dice uint64, height int) *user {
	config := harness.Config("")
	config.Opening = opening
	config.GameSeed = dice
	return sit(config, 80, height)
}

func TestEveryPageFitsAndSettlesAsItClaims(t *testing.T) {
	for _, lesson := range harness.Library().Lessons {
		u := opened(host.Opening{Lesson: lesson}, 0, 23) // a served student has a row less
		for i, page := range lesson.Pages {
			u.sees(t, fmt.Sprintf("page %d of %d", i+1, len(lesson.Pages)))
			u.reads(t, slices.Concat(page.Choices, []string{page.Text, page.Question})...)
			if len(u.shown.boxes) != u.Run().Lanes() && !page.WordsOnly {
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
	u := opened(host.Opening{Menu: true}, 0, 24).press("enter pgdn").sees(t, "page 2 of 4", "physics=8")
	u.press("2 up").wait(5*time.Second).sees(t, "physics=11", "home gets back", "!Measured")
	u.press("home").wait(5*time.Second).sees(t, "physics=8", "Not so.", "Measured: speed 100%")
	u.press("s pgup").sees(t, "page 1 of 4").press("pgup").sees(t, "page 1 of 4")
	u.press(": pgdn").sees(t, "page 2 of 4").press("esc").sees(t, "!page 2")
}

func TestAnAnswerIsAboutThePageAsWritten(t *testing.T) {
	u := opened(host.Opening{Menu: true}, 0, 24).press("enter pgdn up 9").sees(t, "physics=11", "paused")
	u.press("1").sees(t, "physics=8", "!paused")
}

func TestAClickerGoesOnToTheNextLesson(t *testing.T) {
	lessons := harness.Library().Lessons
	u := opened(host.Opening{Lesson: lessons[0], Page: len(lessons[0].Pages) - 1}, 0, 24)
	u.press("pgdn pgdn pgdn").sees(t, "That was the last page").press("pgdn").sees(t, lessons[1].Title, "page 1 of")

	last := lessons[len(lessons)-1]
	u = opened(host.Opening{Lesson: last, Page: len(last.Pages) - 1}, 0, 24)
	u.press("pgdn pgdn pgdn").sees(t, "That was the last page")
}

// keyOf returns the digit of a choice that is on screen.
func (u *user) keyOf(t *testing.T, text string) string {
	t.Helper()
	before, _, found := strings.Cut(u.words(), ") "+text)
	if !found {
		t.Fatalf("%q is not a choice:\n%s", text, u.look())
	}
	return before[len(before)-1:]
}

// choose presses the digit of a choice that is on screen, or of another one.
func (u *user) choose(t *testing.T, text string, right bool) *user {
	t.Helper()
	digit := u.keyOf(t, text)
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
	for dice := range uint64(200) {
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
		u.press("enter").choose(t, truth.Fault, true).choose(t, truth.Cure.Remedy, true)
		u.sees(t, "Cured: ", " went from ", "!physics ? Hz", "!The usual cure")
		if presetOf(u.press("enter")) == preset {
			t.Errorf("%s comes twice in a row", preset.Name)
		}
	}
	if len(met) != countMysteries() {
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

func TestEnterRunsAPageAndThenTurnsIt(t *testing.T) {
	u := open("").press("l enter pgdn enter").wait(5*time.Second).sees(t, "The answer: ", "!Not so")
	u.press("enter").sees(t, "page 3 of 4")
}

func TestAPredictionCannotBeChangedOrSkippedByResetting(t *testing.T) {
	u := open("").press("l enter pgdn home").sees(t, "paused", "How far")
	u.press("2").wait(5*time.Second).press("1").sees(t, "Not so")
}

func TestAPagesFiguresStandOnceTheyAreMeasured(t *testing.T) {
	u := open("").press("l enter pgdn end").wait(time.Second).sees(t, "Measuring: 1 of 4 s")
	measured := u.wait(3 * time.Second).Run().Summaries()[0].Figures[meter.Judder]
	text := "Measured: judder " + u.guide.Page().Lesson.Pages[2].Expects[0].Format(measured)
	u.sees(t, text, "!gets back").press("up").wait(time.Second).sees(t, text)
}

func TestAPageMeasuresNoOtherRun(t *testing.T) {
	for _, names := range []string{"tab", "p enter", ": 'smoothing=auto enter"} {
		open("").press("l enter "+names).wait(10*time.Second).sees(t, "home gets back", "!Measur")
	}
}

func TestTheLanesStandStillThroughAPage(t *testing.T) {
	for page := range 4 {
		u := opened(host.Opening{Lesson: harness.Library().Lessons[0], Page: page}, 0, 24)
		before := u.shown.boxes[0]
		for range 2 {
			u.press("space").wait(time.Second).look()
			if u.shown.boxes[0] != before {
				t.Errorf("page %d: the lane went from %v to %v", page+1, before, u.shown.boxes[0])
			}
			u.Seek(10*time.Second, nil)
		}
	}
}

func TestTroubleShowsOnACard(t *testing.T) {
	u := open("").press("l enter").enter("scene=spring physics=2")
	u.wait(time.Minute).sees(t, "exploded", "A game does two jobs")

	u = open("").press("l enter").enter("max-frame=off stall=24h").wait(time.Second).rush("e")
	u.Advance(10*time.Millisecond, atMost(1000))
	u.sees(t, "to catch up on", "A game does two jobs")
}

func TestLeavingALessonKeepsItsRunAndGivesUpItsFile(t *testing.T) {
	open("").press("l enter pgdn end pgdn esc").sees(t, "display 12 Hz", "!page 4", "!paused")
	u, _ := withFiles()
	u.press("l enter").enter("scene=a.toml").press("home").sees(t, "!Reading")
}

func TestALessonFromAFileLeadsToNoOther(t *testing.T) {
	lesson := *harness.Library().Lessons[1]
	lesson.File = "mine.toml"
	u := opened(host.Opening{Lesson: &lesson, Page: len(lesson.Pages) - 1}, 0, 24)
	u.press("pgdn pgdn").sees(t, "That was the last page")
}

func TestASessionCanOpenPausedOrPastAQuestion(t *testing.T) {
	config := harness.Config("")
	config.Paused = true
	sit(config, 80, 24).sees(t, "paused")
	opening := host.Opening{Lesson: harness.Library().Lessons[0], Page: 1}
	opened(opening, 0, 24).sees(t, "paused")
	opening.Skip = true
	opened(opening, 0, 24).sees(t, "!paused")
}

func TestAnActivityPastTheLimitsDoesNotStart(t *testing.T) {
	page := host.Opening{Lesson: harness.Library().Lessons[0], Skip: true}
	for _, opening := range []host.Opening{page, {Mystery: true}} {
		config := harness.Config("physics=2 display=1")
		config.Limits = &host.Limits{BodySteps: 3, Frames: 3}
		config.Opening = opening
		if sit(config, 80, 24).sees(t, "this class allows", "physics 2 Hz").guide.Active() {
			t.Errorf("%+v started", opening)
		}
	}
}

func TestADigitUnderAMenuAnswersNothing(t *testing.T) {
	open("").press("l end enter m 1").sees(t, "More").press("esc").sees(t, "0 of 3 right", "!No: it was")
}

func TestTheKeysOfAnActivityWorkOnlyInIt(t *testing.T) {
	u := open("").wait(time.Second)
	before := u.look()
	if u.press("pgdn pgup home enter esc : pgdn esc").look() != before {
		t.Errorf("the screen changed:\n%s", u.look())
	}
	open("").press("l end enter pgdn home").sees(t, "Blind test")
}

func TestOnlyTheOfferOfTheNextLessonOpensIt(t *testing.T) {
	lessons := harness.Library().Lessons
	u := opened(host.Opening{Lesson: lessons[0], Page: len(lessons[0].Pages) - 1}, 0, 24)
	u.press("pgdn pgdn s pgdn").sees(t, "That was the last page").press("enter").sees(t, lessons[1].Title, "page 1 of")
}

func TestAFrameKeyDoesNotSkipAQuestion(t *testing.T) {
	open("").press("l enter pgdn . .").sees(t, "How far", "paused")
}

func TestAPageIsMeasuredOnce(t *testing.T) {
	lesson := *harness.Library().Lessons[0]
	page := *lesson.Pages[2]
	page.Duration = 200 * time.Millisecond // too short for judder to settle
	lesson.Pages = []*content.Page{&page}
	u := opened(host.Opening{Lesson: &lesson}, 0, 24)
	figure := func() string {
		_, rest, _ := strings.Cut(u.sees(t, "Measured: ").words(), "Measured: ")
		return rest
	}
	u.wait(page.Duration)
	first := figure()
	u.wait(3 * time.Second)
	if figure() != first {
		t.Errorf("%q became %q", first, figure())
	}
}

func TestATallCardLeavesRowsForTheLanes(t *testing.T) {
	lesson := *harness.Library().Lessons[0]
	page := *lesson.Pages[1]
	page.Text = strings.Repeat("word ", 400)
	page.Panel = content.NoPanel
	lesson.Pages = []*content.Page{&page}
	opened(host.Opening{Lesson: &lesson}, 0, 24).sees(t, "judder", page.Question)
}

func TestAFinishedBlindTestTakesNoAnswer(t *testing.T) {
	if u := opened(host.Opening{Blind: true}, 7, 24).press("enter"); u.role.stage().choices() != 0 {
		t.Errorf("it has %d choices", u.role.stage().choices())
	}
}
