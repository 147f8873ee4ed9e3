package judge

import (
	"encoding/json"
	"io"
	"strings"

	"fixstep/internal/words"
)

// OutputPrefix marks the program's own lines among the details.
const OutputPrefix = "| "

// Details returns what there is to say beyond the outcome, a line each: evidence, hint, and the program's output.
func (r Result) Details() (lines []string) {
	if r.Evidence != "" {
		lines = append(lines, r.Evidence)
	}
	if r.Mistake != "" {
		lines = append(lines, "["+r.Mistake+"] "+r.Hint)
	}
	if len(r.Output) > 0 {
		lines = append(lines, "The program's last lines:")
	}
	for _, line := range r.Output {
		lines = append(lines, OutputPrefix+line)
	}
	return lines
}

type gradescopeTest struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	MaxScore int    `json:"max_score"`
	Output   string `json:"output"`
}

// WriteGradescope writes Gradescope's results.json, with a point for each check of the exercise.
// results and runErr are what Run returned. A check that has no result scores 0, and says why.
func WriteGradescope(w io.Writer, exercise int, results []Result, runErr error) error {
	var tests []gradescopeTest
	for i, name := range Checks(exercise) {
		test := gradescopeTest{Name: name, MaxScore: 1}
		switch {
		case i >= len(results):
			test.Output = "not judged: " + words.Plain(runErr.Error())
		case results[i].Outcome == Pass:
			test.Score = 1
		case results[i].Outcome == Skip:
			test.Output = "skipped: " + results[i].Evidence
		default:
			test.Output = strings.Join(results[i].Details(), "\n")
		}
		tests = append(tests, test)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	// The format is named, so that a program's prints are never taken for HTML.
	return encoder.Encode(map[string]any{"tests": tests, "test_output_format": "text"})
}
