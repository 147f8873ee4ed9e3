package content_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
)

// verify returns all that check would say: the mistakes, and then the warnings.
func verify(ctx context.Context, lesson *content.Lesson) error {
	mistakes, warnings := harness.Library().Verify(ctx, lesson)
	return errors.Join(append(mistakes, warnings...)...)
}

// sampleLesson uses a built-in scene, so that it can be written anywhere.
func sampleLesson() string { return edit(sample("v1/lesson.toml"), "scene.toml", "glide") }

// checkLesson reads and verifies a lesson, as fixstep check does.
func checkLesson(t *testing.T, text string) error {
	t.Helper()
	lesson, err := harness.Library().Lesson(write(t, "l.toml", text))
	if err != nil {
		return err
	}
	return verify(t.Context(), lesson)
}

// expectInLesson makes each mistake in the sample lesson.
func expectInLesson(t *testing.T, mistakes []mistake) {
	t.Helper()
	for _, m := range mistakes {
		expectMistake(t, checkLesson(t, edit(sampleLesson(), m.phrase, m.replacement)), m.want)
	}
}

func TestEveryBuiltInLessonIsTrue(t *testing.T) {
	lessons := harness.Library().Lessons
	for _, lesson := range lessons {
		expectMistake(t, verify(t.Context(), lesson), noMistake)
	}
	if len(lessons) != 20 {
		t.Errorf("found %d lessons", len(lessons))
	}
}

func TestALessonLoadsHoweverItWasSaved(t *testing.T) {
	for _, save := range savings {
		expectMistake(t, checkLesson(t, save(sampleLesson())), noMistake)
	}
}

func TestAMistakeInALessonGetsItsLineAndCause(t *testing.T) {
	const choices = `["none", "10"]`
	expectInLesson(t, []mistake{
		{"version = 1", "version = 2", ":1: version 2"},
		{"version = 1", "author = me", `:1: unknown key "author"`},
		{`title = "Sample"`, "", `:1: a lesson needs "title"`},
		{"glide", "glied", `:5: unknown scene "glied" (did you mean "glide"?)`},
		{"text =", "txt =", `:8: unknown key "txt"`},
		{"text =", "reveal =", `:4: a page needs "text"`},
		{"answer = 2", "answer = 2\npanel = plots", `:12: unknown panel "plots"`},
		{"answer = 2", "answer = 2\nat = ['1s:jump',\n'1s:jmup']", `:13: unknown`},
		{"display = 60", "clock = 'real'", ":13: a page with clock=real gives other numbers each time"},
		{`"1s"`, "0", ":7: duration: found 0s; allowed: above 0, and up to 10m0s"},
		{`"1s"`, "601s", ":7: duration: found 10m1s"},
		{`"1s"`, "soon", `:7: found "soon"`},
		{choices, `["10"]`, ":10: choices: found 1; allowed: 2 to 5"},
		{choices, `["a", "10", "b", "c", "d"]`, noMistake},
		{choices, `["a", "10", "b", "c", "d", "e"]`, ":10: choices: found 6"},
		{"answer = 2", "answer = 3", `:11: answer: found "3"; allowed: a whole number from 1 to 2`},
		{"question =", "reveal =", `:4: a page with a question needs "question"`},
		{"choices = " + choices, "", `:4: a page with a question needs "choices"`},
		{"stepless_", "stepples_", `:14: unknown figure "stepples_frames" (did you mean "stepless_frames"?)`},
		{`figure = "stepless_frames"`, "", `:13: this table needs "figure"`},
		{"value = 10", "", `:13: an expectation needs "value"`},
		{"value = 10", "value = 10\nunit = s", `:16: unknown key "unit"`},
		{"value = 10", "value = 10\nlane = 4", `:16: lane: found "4"; allowed: a whole number from 1 to 3`},
		{"value = 10", "value = 10\nwithin = -1", `:16: within: found "-1"; allowed: 0 and up`},
	})
	expectMistake(t, checkLesson(t, "title = Empty"), ":1: a lesson needs at least one [[page]]")
}

func TestAPageMustSetUpARunThatCanStart(t *testing.T) {
	times := write(t, "times.csv", "Application,FrameTime\ngame.exe,16")
	text := edit(sampleLesson(), "display = 60", "swap-chain = 'other.exe', frame-times = '"+times+"'")
	_, err := harness.Library().Lesson(write(t, "l.toml", text))
	expectMistake(t, err, "l.toml:4: swap-chain")
}

func TestAClaimMustBeRightToItsLastDigit(t *testing.T) {
	text := edit(sampleLesson(), `"10"`, `"some"`)
	for value, want := range map[string]string{
		"12":                 ":15: page 1: it claims stepless_frames = 12 in lane 1, but the run gives 10",
		"10.1":               "it claims stepless_frames = 10.1",
		"10,1":               "it claims stepless_frames = 10.1",
		"10.0":               noMistake,
		"10.1\nwithin = 0.1": noMistake,
	} {
		expectMistake(t, checkLesson(t, edit(text, "value = 10", "value = "+value)), want)
	}
	expectMistake(t, checkLesson(t, edit(text, "stepless_frames", "apex_m")), "the run gives no samples of it")
}

func TestAFigureIsShownToTheDecimalsOfItsClaim(t *testing.T) {
	for value, want := range map[string]string{"10": "1", "10,25": "1.00", "10.000000000000": "1.000000000"} {
		path := write(t, "l.toml", edit(sampleLesson(), "value = 10", "value = "+value))
		expectation := harness.Must(harness.Library().Lesson(path)).Pages[0].Expects[0]
		if got, _, _ := strings.Cut(expectation.Format(1), " "); got != want {
			t.Errorf("value = %s shows 1 as %q, want %q", value, got, want)
		}
	}
}

func TestANumberThatNothingBacksIsAMistakeOnlyInABuiltInLesson(t *testing.T) {
	path := write(t, "alpha.toml", "title = A\n[[page]]\ntext = 'Week 3, day 3.'")
	own := harness.Must(harness.Library().Lesson(path))
	if mistakes, warnings := harness.Library().Verify(t.Context(), own); len(mistakes) != 0 || len(warnings) != 1 {
		t.Errorf("a teacher's lesson has the mistakes %v, and the warnings %v", mistakes, warnings)
	}
	builtIn := *harness.Must(harness.Library().Lesson("alpha"))
	builtIn.Pages = own.Pages
	if mistakes, warnings := harness.Library().Verify(t.Context(), &builtIn); len(mistakes) != 1 || len(warnings) != 0 {
		t.Errorf("a built-in lesson has the mistakes %v, and the warnings %v", mistakes, warnings)
	}
}

func TestEveryNumberInTheWordsIsChecked(t *testing.T) {
	const answer = "answer = 2"
	reveal := func(text, more string) string { return answer + "\nreveal = '" + text + "'\n" + more }
	expectInLesson(t, []mistake{
		{"at 50 Hz", "at 55 Hz", ":8: warning: page 1: the number 55 is neither a setting nor an expectation"},
		{"How many", "Do 7", ":9: warning: page 1: the number 7 "},
		{`"10"`, `"12"`, ":11: warning: page 1: the number 12 "},
		{`"none"`, `"12"`, noMistake},
		{answer, reveal("8", ""), ":12: warning: page 1: the number 8 "},
		{answer, reveal("8", "lane = [{ label = '8' }]"), "the number 8 "},
		{answer, reveal("8", "lane = [{ max-steps = 8 }]"), noMistake},
		{answer, reveal("8", "at = '8s:jump'"), noMistake},
		{answer, reveal("1,250 and 1,234.5", "given = [1250, 1234.5]"), noMistake},
		{answer, reveal("0,125 and 59,94", "given = [0.125, 59.94]"), noMistake},
	})
}

func TestAPagesWordsMustLeaveRoomForItsPicture(t *testing.T) {
	rows := func(count int) string { return strings.Repeat(strings.Repeat("w", 78)+" ", count) }
	const tooTall = ":4: page 1: its words take 13 rows at 80 columns; allowed: up to 12"
	expectInLesson(t, []mistake{
		{"Physics", rows(8), noMistake},
		{"Physics", rows(9), tooTall},
		{"answer = 2", "answer = 2\nreveal = '" + rows(9) + "'", noMistake},
		{"answer = 2", "answer = 2\nreveal = '" + rows(10) + "'", tooTall},
	})
	expectMistake(t, checkLesson(t, "title = Tall\n\n\n[[page]]\ntext = '"+rows(13)+"'"), tooTall)
}

func TestAChoiceHasNoControlCodes(t *testing.T) {
	path := write(t, "l.toml", edit(sampleLesson(), "none", `no\u001bne`))
	if got := harness.Must(harness.Library().Lesson(path)).Pages[0].Choices[0]; got != "none" {
		t.Errorf("got %q", got)
	}
}

func TestAPageWhoseWorldExplodesIsAMistake(t *testing.T) {
	const text = "title = Boom\n[[page]]\ntext = Boom\nscene = spring\nsettings.physics = 2\nduration = 60s"
	expectMistake(t, checkLesson(t, text), ":2: page 1: ")
}

func TestVerifyingStopsWhenItIsCancelled(t *testing.T) {
	const takesHours = "title = Long\n[[page]]\ntext = Long\nduration = 600s\n" +
		"settings = { physics = 1000, particles = 200000 }"
	lesson := harness.Must(harness.Library().Lesson(write(t, "l.toml", takesHours)))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := verify(ctx, lesson); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
