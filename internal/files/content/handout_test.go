package content_test

import (
	"strings"
	"testing"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
)

const handoutLesson = `title = "Two \u001b[31mrates"
about = "What differs."

[[page]]
scene = "glide"
settings = { display = 24, physics = 7, ghosts = "on" }
lane = [{ physics = 10, label = "slow" }, { physics = 20 }]
at = ["2s:display=30", "1.5s:stall=1s"]
panel = "frames"
duration = "3s"
text = "Two lanes."
code = ["a(); // one\n\n\tb();", "c();"]
question = "Which lags?"
choices = ["first", "second"]
answer = 1
reveal = "Its step is longer."
expect = [{ figure = "lag_ms", value = 100.0 }, { lane = 2, figure = "lag_ms", value = -50, within = 2.5 }]

[[page]]
scene = "glide"
settings = { physics = 5, display = 6, smoothing = "none" }
text = "No question."
reveal = "All is told."
expect = [{ figure = "steps", value = 20 }]

[[page]]
scene = "glide"
settings = { physics = 5, display = 6 }
lane = [{}, { smoothing = "none" }]
text = "A poll."
question = "Which?"
choices = ["this", "that"]
reveal = "Most say that."
`

const wholeHandout = `Two [31mrates

What differs.

Page 1 of 3

Set-up: the scene is glide. It glides.
Settings: display is 24 Hz.
Lane 1 (slow): physics is 10 Hz.
Lane 2: physics is 20 Hz.
At 1.5 s: stall 1s.
At 2 s: display becomes 30 Hz.
The frames panel is open.

Two lanes.

Code, first of two:
    a(); // one

        b();

Code, second of two:
    c();

Question: Which lags?
1) first
2) second

Answer: 1) first

Its step is longer.

What it measures in 3 s:
Lane 1 (slow): lag 100.0 ms.
Lane 2: lag -50 ms, give or take 2.5 ms.

Page 2 of 3

Set-up: the scene is glide. It glides.
Settings: physics is 5 Hz, display is 6 Hz, smoothing is none.

No question.

All is told.

What it measures in 4 s:
steps 20.

Page 3 of 3

Set-up: the scene is glide. It glides.
Settings: physics is 5 Hz, display is 6 Hz.
Lane 1: just those settings.
Lane 2: smoothing is none.

A poll.

Poll: Which?
1) this
2) that

Most say that.
`

func handoutOf(t *testing.T, answers content.Answers) string {
	t.Helper()
	lesson := harness.Must(harness.Library().Lesson(write(t, "l.toml", handoutLesson)))
	for _, page := range lesson.Pages {
		scene := *page.Scene
		scene.About = "It glides."
		page.Scene = &scene
	}
	return harness.Must(harness.Library().Handout(lesson, answers))
}

func TestAHandoutHasAllOfALesson(t *testing.T) {
	if got := handoutOf(t, content.WithAnswers); got != wholeHandout {
		t.Errorf("got\n%s", got)
	}
}

func TestAWorksheetGivesNoAnswerAway(t *testing.T) {
	from := strings.Index(wholeHandout, "Answer: 1)")
	to := strings.Index(wholeHandout, "\n\nPage 2")
	want := strings.NewReplacer(
		wholeHandout[from:to], "Your answer:",
		"Most say that.", "Your answer:",
		" It glides.", "",
		"What it measures in 4 s:\nsteps 20.\n\n", "",
	).Replace(wholeHandout)
	if got := handoutOf(t, content.Worksheet); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAHandoutLeavesOutSettingsThatTellNothing(t *testing.T) {
	const rates = "Settings: physics is 8 Hz, display is 30 Hz"
	for page, want := range map[string]string{
		"settings = { trail = 'off', blur = 'on', view-speed = 0.5, theme = 'light' }": rates + ".\n",
		"settings = { loop = 'fixed', sleep = '0.001s' }":                              rates + ".\n",
		"settings = { smoothing = 'none' }\nlane = [{}]":                               rates + ", smoothing is none.",
		"settings = { ghosts = 'on' }\nreveal = 'See the Ghost.'":                      rates + ", ghosts is on.",
		"settings = { vsync = 'on' }\nreveal = 'V-Sync waits.'":                        rates + ", vsync is on.",
		"settings = { vsync = 'on' }\nat = '1s:vsync=off'":                             rates + ", vsync is on.",
		"lane = [{ loop = 'fixed' }, { loop = 'variable' }]":                           "Lane 1: loop is fixed.",
		"lane = [{ blur = 'on', trail = 'off' }, { trail = 'off' }]":                   "Lane 1: blur is on.",
		"lane = [{ physics = 5, display = 6 }]":                                        "glide.\nLane 1: physics",
		"settings = { trail = 'off' }\nreveal = 'It trails.'":                          rates + ".\n",
		"settings = { decay = 'exact' }":                                               rates + ", decay is exact.",
		"scene = 'none'":                                                               "Page 1 of 1\n\nLook.\n",
	} {
		path := write(t, "decay.toml", "title = T\n[[page]]\ntext = 'Look.'\n"+page)
		lesson := harness.Must(harness.Library().Lesson(path))
		if got := harness.Must(harness.Library().Handout(lesson, content.Worksheet)); !strings.Contains(got, want) {
			t.Errorf("%s: want %q in\n%s", page, want, got)
		}
	}
}

func TestEveryBuiltInLessonMakesAHandout(t *testing.T) {
	for _, lesson := range harness.Library().Lessons {
		handout := harness.Must(harness.Library().Handout(lesson, content.WithAnswers))
		unwrapped := strings.Join(strings.Fields(handout), " ")
		for _, page := range lesson.Pages {
			if !strings.Contains(unwrapped, page.Text) || !strings.Contains(unwrapped, page.Reveal) {
				t.Errorf("%s lacks %q:\n%s", lesson.Name, page.Text, handout)
			}
		}
	}
}
