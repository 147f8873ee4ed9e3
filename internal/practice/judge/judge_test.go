package judge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/practice/exercise"
)

func TestEachExerciseAddsChecks(t *testing.T) {
	if len(exercise.All) != LastExercise {
		t.Fatalf("there are %d exercises", len(exercise.All))
	}
	for number := 1; number <= LastExercise; number++ {
		before, now := Checks(number-1), Checks(number)
		if len(now) <= len(before) || !slices.Equal(now[:len(before)], before) {
			t.Errorf("exercise %d has %v, after %v", number, now, before)
		}
	}
	if _, err := Run(t.Context(), Options{Exercise: LastExercise + 1}); err == nil || err.Error() !=
		"found exercise 7; allowed: 1 to 6" {
		t.Errorf("got %v", err)
	}
}

func TestResultsComeInOrderAndDependOnlyOnTheSeed(t *testing.T) {
	t.Parallel()
	command := commandFor(t, "answer.py", read("testdata/wrong/variable_dt.py"))
	judge := func(seed uint64) (reported []Result) {
		options := Options{Command: command, Exercise: 3, Seed: seed, Limits: patient}
		options.OnResult = func(r Result) { reported = append(reported, r) }
		if results := harness.Must(Run(t.Context(), options)); !reflect.DeepEqual(results, reported) {
			t.Errorf("returned %v, and reported %v", results, reported)
		}
		return reported
	}
	first := judge(1)
	var outcomes []Outcome
	for _, result := range first {
		outcomes = append(outcomes, result.Outcome)
	}
	if !slices.Equal(outcomes, []Outcome{Pass, Pass, Pass, Fail, Skip, Skip, Skip}) {
		t.Errorf("got %v", first)
	}
	if !reflect.DeepEqual(first, judge(1)) || reflect.DeepEqual(first, judge(2)) {
		t.Error("the same seed must give the same evidence, and another seed other evidence")
	}
}

func TestEverySeedPressesInFramesWithNoStepAndWithSeveral(t *testing.T) {
	for seed := range uint64(2000) {
		presses := newTrials(seed).presses
		var clock time.Duration
		seen := map[time.Duration]int{}
		for i, length := range presses.lengths {
			const dt = time.Second / 40
			steps := (clock+length)/dt - clock/dt
			clock += length
			if presses.presses[i] {
				seen[min(steps, 2)]++
			}
		}
		if seen[0] == 0 || seen[2] == 0 {
			t.Errorf("seed %d: presses by their frame's steps: %v", seed, seen)
		}
	}
}

func TestCancellingEndsAHungTrial(t *testing.T) {
	t.Parallel()
	sign := filepath.Join(t.TempDir(), "started")
	const source = "import sys, time\nopen(sys.argv[1], 'w')\ntime.sleep(45)\nopen(sys.argv[2], 'w')"
	command := commandFor(t, "answer.py", source)
	exists := func(path string) bool { return len(harness.Must(filepath.Glob(path))) > 0 }
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		harness.Eventually(func() bool { return exists(sign) })
		cancel()
	}()
	results, err := Run(ctx, Options{Command: append(command, sign, sign+"-woke"), Exercise: 6, Limits: patient})
	if len(results) > 0 || !errors.Is(err, context.Canceled) || exists(sign+"-woke") {
		t.Errorf("got %v and %v", results, err)
	}
}

func TestACommandThatCannotRunBesideItselfPasses(t *testing.T) {
	t.Parallel()
	// The second start always fails, and it is one of several at once.
	const clash = `import os, sys
for name in "first", "second":
    try: os.mkdir(os.path.join(sys.argv[1], name))
    except FileExistsError: continue
    assert name == "first"
    break
`
	command := append(commandFor(t, "answer.py", edited(t, setUp, setUp+clash)), t.TempDir())
	results := harness.Must(Run(t.Context(), Options{Command: command, Exercise: 1, Limits: patient}))
	if got := firstFailure(results); got.Outcome != Pass {
		t.Errorf("got %v", got)
	}
}

func TestATrialOfSlowFramesIsCutShort(t *testing.T) {
	t.Parallel()
	command := commandFor(t, "answer.py", edited(t, latch, "    import time; time.sleep(0.01)\n"))
	limits := patient
	limits.Trial = 100 * time.Millisecond
	got := harness.Must(Run(t.Context(), Options{Command: command, Exercise: 1, Limits: limits}))[0]
	if got.Mistake != "stuck" || !strings.Contains(got.Evidence, "not over after 0.1 s") {
		t.Errorf("got %v", got)
	}
}

func TestACrashGivesItsPlaceAndItsLastLinesAsText(t *testing.T) {
	t.Parallel()
	const crash = `    print("\x1b[2J<b>", round(t * 60))` + "\n    assert t < 0.49\n"
	options := Options{Command: commandFor(t, "answer.py", edited(t, latch, crash)), Exercise: 1, Limits: patient}
	results := harness.Must(Run(t.Context(), options))
	got := results[0]
	if got.Evidence != "in frame 31, with a 60 Hz display: the program ended with exit status 1" {
		t.Errorf("got %q", got.Evidence)
	}
	if got.Output[0] != "<b> 26" || got.Output[len(got.Output)-1] != "AssertionError" {
		t.Errorf("got %q", got.Output)
	}

	var text bytes.Buffer
	harness.OK(t, WriteGradescope(&text, Range{1, 1}, results, nil))
	var file struct {
		Format string `json:"test_output_format"`
		Tests  []gradescopeTest
	}
	harness.OK(t, json.Unmarshal(text.Bytes(), &file))
	skipped := gradescopeTest{Name: "pace", MaxScore: 1, Output: "skipped: needs runs"}
	if file.Format != "text" || !strings.Contains(file.Tests[0].Output, "\n| <b> 30\n") || file.Tests[1] != skipped {
		t.Errorf("got %s", &text)
	}
}

func TestTheManualNamesEveryCheckAndMistake(t *testing.T) {
	manual := read("../../../docs/judge.md")
	names := Checks(LastExercise)
	for _, match := range regexp.MustCompile(`mistake\{"(.+)",`).FindAllStringSubmatch(read("mistakes.go"), -1) {
		names = append(names, match[1])
	}
	for name := range faultHints {
		names = append(names, string(name))
	}
	for _, name := range names {
		if !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("docs/judge.md does not have %s", name)
		}
	}
}
