package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

const storedLessons = "../internal/files/content/testdata/v1/"

func storedLesson(name string) *content.Lesson {
	return harness.Must(harness.Library().Lesson(storedLessons + name))
}

// lessonOf reads a lesson of one page, which must pass check.
func lessonOf(t *testing.T, page string) *content.Lesson {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.toml")
	harness.OK(t, os.WriteFile(path, []byte("title = Mine\n[[page]]\n"+page), 0o600))
	lesson := harness.Must(harness.Library().Lesson(path))
	if mistakes, _ := harness.Library().Verify(t.Context(), lesson); mistakes != nil {
		t.Fatal(mistakes)
	}
	return lesson
}

func onPage(lesson *content.Lesson, page, width, height int) *user {
	config := harness.Config("")
	config.Opening = host.Opening{Lesson: lesson, Page: page}
	return sit(config, width, height)
}

// find returns where a text starts on screen.
func (u *user) find(t *testing.T, text string) (x, y int) {
	t.Helper()
	before, _, _ := strings.Cut(u.sees(t, text).look(), text)
	rows := strings.Split(before, "\n")
	return cells.Width(rows[len(rows)-1]), len(rows) - 1
}

func TestTwoBlocksOfCodeStandSideBySideIfTheyFit(t *testing.T) {
	u := onPage(storedLesson("code.toml"), 0, 64, 24)
	_, text := u.find(t, "Which loop is this?")
	_, wrong := u.find(t, "│ // wrong: tied to the display")
	_, right := u.find(t, "│     saved -= dt; // spend it")
	_, question := u.find(t, "How many frames")
	if wrong != text+1 || right != wrong+7 || question != right+2 {
		t.Errorf("want one block under the other:\n%s", u.look())
	}

	u = onPage(storedLesson("code.toml"), 0, 65, 24)
	u.sees(t, "│ // wrong: tied to the display  │ // right", "│     saved -= dt; // spend it")
}

func TestCodeAndItsCommentsAreToldApartInEveryMode(t *testing.T) {
	for mode := cells.TrueColor; mode <= cells.ASCIIMono; mode++ {
		u := onPage(storedLesson("code.toml"), 1, 80, 24)
		u.link.Mode = mode
		x, y := u.find(t, "steps = int(saved // dt)  # rounds down")
		row := u.grid.Row(y)
		rule := row[x-content.CodeMargin]
		division := row[x+len("steps = int(saved ")]
		comment := row[x+len("steps = int(saved // dt)  ")]
		if rule.Glyph == ' ' || division.Flags&cells.Bold == 0 || comment.Flags&cells.Bold != 0 {
			t.Errorf("%v: the rule is %v, the code %v and the comment %v", mode, rule, division, comment)
		}
	}
}

func TestALineOfCodeThatIsCutSaysSo(t *testing.T) {
	lesson := lessonOf(t, "text = Look\ncode = '''\n"+strings.Repeat("a", 70)+"\nb // "+strings.Repeat("c", 70)+"'''")
	onPage(lesson, 0, 60, 24).sees(t, "aaa…", "ccc…")
}

func TestTheCodeTheQuestionAndTheChoiceStayOnScreen(t *testing.T) {
	const code, question = "step(1 / 240);", "How many frames a second get no step?"
	u := onPage(storedLesson("code.toml"), 0, 80, 24)
	lane := u.shown.boxes[0]
	u.press("3").sees(t, code, question, "You chose: 30. Measuring", "!Not so")
	u.wait(2*time.Second).sees(t, code, question, "You chose: 30. Not so. The answer: 10.", "Measured")
	if u.shown.boxes[0] != lane {
		t.Errorf("the lane went from %v to %v", lane, u.shown.boxes[0])
	}
	u.press("home").sees(t, "You chose: 30.")
}

func TestTheTextMakesRoomOnlyInALowWindow(t *testing.T) {
	lesson := storedLesson("code.toml")
	onPage(lesson, 0, 80, 24).press("3").wait(2*time.Second).sees(t, "Not so.", "!Which loop")
	onPage(lesson, 0, 160, 45).press("3").wait(2*time.Second).sees(t, "Not so.", "Which loop")
}

func TestTheTallestPageShowsAllOfItselfAndALane(t *testing.T) {
	code := "code = '''\nfirst()\n" + strings.Repeat("more()\n", 12) + "'''\n"
	lesson := lessonOf(t, code+"text = Look\nquestion = Why\nchoices = ['a', 'b']\nanswer = 1\nreveal = Because\n"+
		"[[page.expect]]\nfigure = presses\nvalue = 0")
	for _, height := range []int{24, 23} { // a served student has a row less
		u := onPage(lesson, 0, 80, height).sees(t, "Look", "first()", "Why", "2) b", "judder")
		u.press("2").wait(5*time.Second).sees(t, "first()", "Why", "You chose: b.", "Because", "Measured", "judder")
	}
}

func TestEveryReleasedLessonCanStillBeRead(t *testing.T) {
	for _, path := range harness.Must(filepath.Glob(storedLessons + "lessons/*.toml")) {
		lesson := harness.Must(harness.Library().Lesson(path))
		for i, page := range lesson.Pages {
			u := onPage(lesson, i, 80, 23)
			u.reads(t, slices.Concat(page.Choices, []string{page.Text, page.Question})...)
			if page.Question != "" {
				wrong := (page.Answer + 1) % len(page.Choices)
				u.press(strconv.Itoa(wrong + 1))
			}
			u.Seek(page.Duration, nil)
			u.reads(t, page.Question, page.Reveal, page.Measurements(u.Run().Checkpoint()))
			if len(u.shown.boxes) != u.Run().Lanes() {
				t.Errorf("%s, page %d hides a lane:\n%s", lesson.Name, i+1, u.look())
			}
		}
	}
}

func TestAPollHasNoVerdict(t *testing.T) {
	u := onPage(storedLesson("code.toml"), 1, 80, 24).press("2").sees(t, "!Watch", "!Measur").wait(5 * time.Second)
	u.sees(t, "Which lane would you ship?", "You chose: the second.", "!Right", "!Not so", "!The answer")
}

func TestAQuestionWithNothingToMeasureSaysWhenItsAnswerComes(t *testing.T) {
	u := onPage(lessonOf(t, "text = Look\nquestion = Why\nchoices = ['a', 'b']\nanswer = 1"), 0, 80, 24)
	u.press("1").wait(time.Second).sees(t, "Watch: 1 of 4 s", "!Right")
	u.wait(4*time.Second).sees(t, "Right: a.", "!Watch", "!Measur")
}

func TestAClassSeesItsVotesWithTheCodeIfThereIsRoom(t *testing.T) {
	u, _ := teacher(t, "")
	u.guide.OpenPage(storedLesson("code.toml"), 0)
	u.press("enter").sees(t, "step(1 / 240);").reads(t, "100% (1)", "3) 30 0% (0)")

	tallCode := "code = '''\n" + strings.Repeat("a()\n", 12) + "'''\n"
	u.guide.OpenPage(lessonOf(t, "text = Look\n"+tallCode+"question = Why\nchoices = ['a', 'b', 'c', 'd']"), 0)
	u.press("enter").sees(t, "Why", "!a()").reads(t, "100% (1)", "4) d 0% (0)")
}

func TestADigitLoadsNoPresetUnderAnActivity(t *testing.T) {
	u := onPage(storedLesson("code.toml"), 0, 200, 24)
	u.press("2 2 7").sees(t, "physics 50 Hz", "!changed", "!presets")
	u.press("esc").sees(t, "presets").press("2").sees(t, "!physics 50 Hz")

	u = opened(host.Opening{Blind: true}, 7, 24).press("enter") // it is over, and keeps no secrets
	if run := u.Run(); u.press("4").Run() != run {
		t.Errorf("a digit started another run:\n%s", u.look())
	}
}

func TestABarePictureGivesTheFootersRowAway(t *testing.T) {
	u := open("colors=mono")
	var grid cells.Grid
	grid.Resize(80, 24)
	u.DrawBare(&grid, host.Link{})
	usual, bare := strings.Split(u.look(), "\n"), strings.Split(grid.String(), "\n")
	if bare[23] != usual[22] || grid.Mode != cells.Mono {
		t.Errorf("in %v:\n%s", grid.Mode, grid.String())
	}
}

func TestAPageOutlivesTheLanesThatItMeasures(t *testing.T) {
	lesson := lessonOf(t, "text = Look\nexpect = [{ lane = 3, figure = 'presses', value = 0 }]")
	u := onPage(lesson, 0, 80, 24).enter("smoothing=none").sees(t, "Look", "gets back")
	if u.Run().Lanes() != 1 {
		t.Errorf("it has %d lanes", u.Run().Lanes())
	}
}

func TestTheTallestPageOfWordsAloneKeepsItsQuestion(t *testing.T) {
	reveal := strings.Repeat(strings.Repeat("w", 78)+" ", 8) + "End."
	lesson := lessonOf(t, "text = Look\nquestion = Why\nchoices = ['a', 'b']\nanswer = 1\nreveal = '"+reveal+"'\n"+
		"expect = [{ figure = 'presses', value = 0 }]")
	onPage(lesson, 0, 80, 23).press("2").wait(5*time.Second).sees(t, "Why", "You chose", "End.", "Measured", "judder")
}
