package setup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fixstep/internal/words"
)

// captureNames are the settings that decide which frames of a file are played.
var captureNames = []Name{FrameTimesName, "frame-unit", "swap-chain"}

// scheduledCaptureNotes says what is read by each scheduled change of those settings.
func (s *Setup) scheduledCaptureNotes() []string {
	if !slices.ContainsFunc(captureNames, valuesSetBy(s.Schedule).Has) {
		return nil // a long schedule is not worked through for nothing
	}
	var notes []string
	for stage := range s.Stages() {
		if !slices.ContainsFunc(captureNames, stage.Start.Sets) {
			continue
		}
		for _, settings := range stage.Lanes {
			notes = append(notes, captureNote(settings))
		}
	}
	return notes
}

// captureNote says what was read from a file, so that a wrong reading cannot pass unseen.
func captureNote(s *Settings) string {
	if s.Capture == nil || s.Capture.Name == "" {
		return ""
	}
	chain := s.Chain()
	frames := words.Count(len(chain.Lengths), "frame")
	if chain.Name != "" {
		frames += " of " + chain.Name
	}
	parts := []string{fmt.Sprintf("%s: %s, %s s, %.1f fps",
		s.Capture.Name, frames, toMicroseconds(chain.seconds), chain.FramesPerSecond())}
	if s.Capture.Format != "" { // a recording keeps only the frames
		parts = append(parts, fmt.Sprintf("read as %s, %s", s.Capture.Format, unitNote(s)))
	}
	if len(s.Capture.Chains) > 1 {
		parts = append(parts, fmt.Sprintf("one of %d swap chains (--swap-chain chooses)", len(s.Capture.Chains)))
	}
	parts = slices.Concat(parts, s.unconvertedChain().Remarks, s.Capture.Remarks)
	return strings.Join(parts, "; ")
}

func unitNote(s *Settings) string {
	switch {
	case s.overridesUnit():
		return fmt.Sprintf("in %s (by frame-unit)", s.FrameUnit)
	case s.Chain().Unitless != nil:
		return fmt.Sprintf("in %s (a guess; --frame-unit overrides)", s.Capture.Unit)
	}
	return "in " + s.Capture.Unit.String()
}

// toMicroseconds writes seconds with up to six decimals.
func toMicroseconds(seconds float64) string {
	text := strconv.FormatFloat(seconds, 'f', 6, 64)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}
