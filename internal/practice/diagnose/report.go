package diagnose

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"fixstep/internal/cells"
)

const reportWidth = 79

// Text returns the finding as a few plain lines.
func (f *Finding) Text() string {
	var lines []string
	add := func(first, rest, text string) {
		for _, line := range cells.Wrap(text, reportWidth-len(rest)) {
			lines = append(lines, first+line)
			first = rest
		}
	}
	verdict := string(f.Verdict) + ": "
	if f.Verdict == Unknown {
		verdict = "unknown: I cannot tell. "
	}
	add("", "", verdict+f.Does)
	if evidence := f.allEvidence(); len(evidence) > 0 {
		lines = append(lines, "")
		for _, fact := range evidence {
			add("- ", "  ", fact)
		}
	}
	lines = append(lines, "")
	add("", "", f.Advice)
	if f.Cure != "" {
		lines = append(lines, "", "    "+strings.ReplaceAll(f.Cure, "\n", "\n    "))
	}
	if f.Lesson != "" {
		lines = append(lines, "", "To see why: fixstep lesson "+f.Lesson)
	}
	return strings.Join(lines, "\n") + "\n"
}

// allEvidence starts with the figures that are known.
func (f *Finding) allEvidence() []string {
	var figures []string
	addFigure := func(format string, value float64) {
		if !math.IsNaN(value) {
			figures = append(figures, fmt.Sprintf(format, value))
		}
	}
	addFigure("Frames come at %.1f Hz.", f.FrameHz)
	addFigure("Physics steps at %.1f Hz.", f.PhysicsHz)
	if f.Verdict != Unknown {
		addFigure("The judder is %.1f ms.", milli(f.Judder))
	}
	if len(figures) == 0 {
		return f.Evidence
	}
	return append([]string{strings.Join(figures, " ")}, f.Evidence...)
}

// MarshalJSON gives null for a figure that is not known.
func (f *Finding) MarshalJSON() ([]byte, error) {
	rounded := func(value float64) *float64 {
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return nil
		}
		return new(math.Round(100*value) / 100)
	}
	return json.Marshal(struct {
		Verdict   Verdict  `json:"verdict"`
		PhysicsHz *float64 `json:"physics_hz"`
		FrameHz   *float64 `json:"frame_hz"`
		JudderMs  *float64 `json:"judder_ms"`
		Evidence  []string `json:"evidence"`
		Advice    string   `json:"advice"`
	}{
		f.Verdict, rounded(f.PhysicsHz), rounded(f.FrameHz), rounded(milli(f.Judder)),
		append([]string{f.Does}, f.Evidence...), f.Advice,
	})
}
