package judge

import (
	_ "embed"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"fixstep/internal/words"
)

//go:embed run_autograder
var gradescopeScript string

// GradescopeScript returns run_autograder, the script that Gradescope runs for each submission.
func GradescopeScript() string {
	return strings.ReplaceAll(gradescopeScript, "\r\n", "\n") // as Git on Windows may check it out
}

type gradescopeTest struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	MaxScore int    `json:"max_score"`
	Output   string `json:"output"`
}

// WriteGradescope writes Gradescope's results.json, with a point for each check of the range.
// results and runErr are what Run returned. A check that has no result scores 0, and says why.
func WriteGradescope(w io.Writer, marked Range, results []Result, runErr error) error {
	var tests []gradescopeTest
	for _, name := range marked.Checks() {
		test := gradescopeTest{Name: name, MaxScore: 1}
		switch result := resultOf(name, results); result.Outcome {
		case Pass:
			test.Score = 1
		case Fail:
			test.Output = strings.Join(result.Details(), "\n")
		case Skip:
			test.Output = strings.Join(whySkipped(result, marked, results), "\n")
		default:
			test.Output = "not judged: " + words.Plain(runErr.Error())
		}
		tests = append(tests, test)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	// The format is named, so that a program's prints are never taken for HTML.
	return encoder.Encode(map[string]any{"tests": tests, "test_output_format": "text"})
}

// whySkipped adds the failure behind a skip if it is in an earlier exercise, since the file has no entry for that.
func whySkipped(skipped Result, marked Range, results []Result) []string {
	lines := []string{"skipped: " + skipped.Evidence}
	cause := skipped
	for cause.Outcome == Skip {
		cause = resultOf(checkNamed(cause.Check).needs, results)
	}
	if slices.Contains(marked.Checks(), cause.Check) {
		return lines
	}
	lines = append(lines, "First mend "+cause.Check+", a check of an earlier exercise:")
	return append(lines, cause.Details()...)
}
