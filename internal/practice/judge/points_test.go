package judge

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

func TestARangeCountsOnlyTheChecksOfItsExercises(t *testing.T) {
	for text, want := range map[string]string{
		"2":   "runs pace start fixed",
		"1-2": "runs pace start fixed",
		"4-4": "smooth",
		"5-6": "input teleport angle",
	} {
		if got := harness.Must(ParseRange(text)).Checks(); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s counts %v", text, got)
		}
	}
	for _, text := range []string{"", "0", "7", "-1", "5-", "6-5", "0-3", "5-7", "1-2-3", "5,6"} {
		if got, err := ParseRange(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestASkippedCheckGivesTheFailureOfAnEarlierExercise(t *testing.T) {
	t.Parallel()
	command := commandFor(t, "answer.py", read("testdata/wrong/variable_dt.py"))
	results := harness.Must(Run(t.Context(), Options{Command: command, Exercise: 6, Limits: patient}))
	var text bytes.Buffer
	harness.OK(t, WriteGradescope(&text, Range{First: 5, Last: 6}, results, nil))
	var file struct{ Tests []gradescopeTest }
	harness.OK(t, json.Unmarshal(text.Bytes(), &file))
	if len(file.Tests) != 3 {
		t.Fatalf("got %s", &text)
	}
	for _, test := range file.Tests {
		if !strings.Contains(test.Output, "First mend fixed") || !strings.Contains(test.Output, "[variable-dt]") {
			t.Errorf("got %+v", test)
		}
	}
}
