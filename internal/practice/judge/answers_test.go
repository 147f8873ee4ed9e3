package judge

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
)

var wantedLine = regexp.MustCompile(`^\W+exercise (\d): ([\w|-]+)`)

func TestEachAnswerGetsItsVerdict(t *testing.T) {
	paths := harness.Must(filepath.Glob("testdata/*/*"))
	paths = append(paths, harness.Must(filepath.Glob("../exercise/testdata/unseen/[a-z]*"))...)
	if len(paths) < 97 {
		t.Fatalf("found only %d answers", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			source := read(path)
			wanted := wantedLine.FindStringSubmatch(source)
			source = strings.ReplaceAll(source, "time.sleep(1 / 60)", "time.sleep(1 / 60_000)")
			options := Options{
				Command:  commandFor(t, path, source),
				Exercise: harness.Must(strconv.Atoi(wanted[1])),
				Seed:     1,
				Limits:   limitsFor(wanted[2]),
			}
			got := firstFailure(harness.Must(Run(t.Context(), options)))
			t.Log(got.Check, got.Details())
			if !slices.Contains(strings.Split(wanted[2], "|"), verdict(got)) {
				t.Errorf("got %s, want %s", verdict(got), wanted[2])
			}
		})
	}
}

// limitsFor shortens only the limit that an answer should meet. A slow machine meets it sooner, to the same verdict.
func limitsFor(wanted string) Limits {
	limits := patient
	switch wanted {
	case "silent":
		limits.Start = 300 * time.Millisecond
	case "stuck":
		limits.Frame = 200 * time.Millisecond
	}
	return limits
}

func TestTheCapThatTheSpiralLessonTeachesPassesExercise3(t *testing.T) {
	t.Parallel()
	source := `import fixstep
from fixstep import draw, now, position, rate, running
def step(state, dt):
    fixstep.step(dt)
    return position()
dt, last, accumulator, current = 1 / rate(), now(), 0, position()
while running():
    time = now()
    accumulator += time - last
    last, steps = time, 0
`
	page := harness.Must(harness.Library().Lesson("spiral")).Pages[3]
	for _, line := range page.Code[0] {
		source += "    " + line.String() + "\n"
	}
	source += "    draw(current)\n"
	options := Options{Command: commandFor(t, "answer.py", source), Exercise: 3, Limits: patient}
	if got := firstFailure(harness.Must(Run(t.Context(), options))); got.Outcome != Pass {
		t.Errorf("got %v for:\n%s", got, source)
	}
}
