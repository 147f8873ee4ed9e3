package cli

import (
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func servedOpening(t *testing.T, command string) (opening *host.Opening, r result) {
	t.Helper()
	var stdout, stderr strings.Builder
	words := strings.Fields(command)
	opening, r.status = (&app{}).servedActivity(t.Context(), harness.Library(), words, &stdout, &stderr)
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return opening, r
}

func TestAServedCommandSaysWhatToOpen(t *testing.T) {
	alpha := harness.Must(harness.Library().Lesson("alpha"))
	for command, want := range map[string]host.Opening{
		"lesson":                {Menu: true},
		"lesson Alpha":          {Lesson: alpha},
		"lesson alpha --page 2": {Lesson: alpha, Page: 1},
		"mystery":               {Mystery: true},
		"blind":                 {Blind: true},
	} {
		if got, r := servedOpening(t, command); got == nil || *got != want || r.status != 0 {
			t.Errorf("%s: got %v and %+v", command, got, r)
		}
	}
}

func TestAServedLessonsTextNeverHasItsAnswers(t *testing.T) {
	for _, lesson := range harness.Library().Lessons {
		worksheet := harness.Must(harness.Library().Handout(lesson, false))
		for _, flags := range []string{"--text", "--text --no-answers", "--text --no-answers=false"} {
			opening, r := servedOpening(t, "lesson "+lesson.Name+" "+flags)
			if opening != nil || r.stdout != worksheet {
				t.Fatalf("%s %s gave %+v", lesson.Name, flags, r)
			}
		}
	}
}

func TestAServedLessonNamesNoFile(t *testing.T) {
	for command, want := range map[string]string{
		"lesson ../content/lessons/01.toml --text": "files cannot be opened here",
		"lesson alhpa":           "alpha",
		"lesson alpha --page 99": "allowed: 1 to",
		"mystery --record a.rec": "unknown flag",
		"blind __complete":       "extra word",
	} {
		opening, r := servedOpening(t, command)
		if opening != nil || r.status != 2 || !strings.Contains(r.stderr, want) {
			t.Errorf("%s gave %+v", command, r)
		}
	}
}
