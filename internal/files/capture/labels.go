package capture

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// labels is a print-out with words among its numbers, such as "frame 12: dt=16.5 ms".
type labels struct {
	wanted heading // the zero value stands for a number that has a unit and no label, as in "frame 12: 16.5 ms"
}

type labelledNumber struct {
	text  string
	label heading
}

// findLabels returns the reading that most lines of the head allow, or nil.
func findLabels(head []line) *labels {
	var best *labels
	for _, l := range head {
		for _, number := range numbersIn(l.text) {
			candidate := &labels{wanted: number.label}
			if best != nil && *best == *candidate {
				continue
			}
			if best == nil || candidate.isBetter(best, head) {
				best = candidate
			}
		}
	}
	return best
}

// isBetter prefers the surer label, unless it is on far fewer lines: it may then come from a title.
func (c *labels) isBetter(other *labels, head []line) bool {
	lines, otherLines := countOf(head, c.holdsFrame), countOf(head, other.holdsFrame)
	if c.wanted.rank() == other.wanted.rank() {
		return lines > otherLines
	}
	if c.wanted.rank() < other.wanted.rank() {
		return 2*lines >= otherLines
	}
	return lines > 2*otherLines
}

func (c *labels) describe() description {
	name := "a print-out"
	if c.wanted.name != "" {
		name += " of " + c.wanted.name
	}
	return description{name: name, unit: c.wanted.unit, meaning: c.wanted.meaning}
}

// isCommonIn is false for prose that happens to mention a time.
func (c *labels) isCommonIn(head []line) bool {
	lines := countOf(head, c.holdsFrame)
	return lines >= 3 || 2*lines >= len(head)
}

func (c *labels) holdsFrame(l line) bool { return c.frameIn(l) != "" }

func (c *labels) readLine(l line, found *findings) error {
	frame := c.frameIn(l)
	if frame != "" && !utf8.ValidString(l.text) { // the stray byte may be the µ of its unit
		return refuseEncoding(l.number)
	}
	return found.add(frame, l.number)
}

// frameIn returns the wanted number, or nothing unless the line has just one.
func (c *labels) frameIn(l line) string {
	var matches []string
	for _, number := range numbersIn(l.text) {
		if number.label == c.wanted {
			matches = append(matches, number.text)
		}
	}
	if len(matches) != 1 {
		return ""
	}
	return matches[0]
}

// numberAndWord matches a number that is no part of a name, and any word after it.
var numberAndWord = regexp.MustCompile(`(?:^|[^\pL\d.])(-?(?:\d+(?:[.,:]\d+)*|\.\d+)(?:[eE][-+]?\d+)?)( ?\pL+)?`)

// notOneFrame are the words that make a time something other than one frame's.
var notOneFrame = slices.Concat(totalLabels, []string{
	"fixed", "target", "smooth", "smoothed", "minimum", "maximum", "worst", "best",
	"physics", "render", "draw", "update", "gpu", "ping", "latency",
	"mouse", "scroll", "wheel", "touch", "position",
})

// numbersIn returns the numbers that could be a frame's length.
func numbersIn(text string) []labelledNumber {
	var numbers []labelledNumber
	for {
		match := numberAndWord.FindStringSubmatchIndex(text)
		if match == nil {
			return numbers
		}
		start, end := match[2], match[3]
		if hasTimeUnit(text[start:match[1]]) {
			end = match[1]
		}
		before := strings.FieldsFunc(strings.ToLower(text[:start]), func(r rune) bool { return !unicode.IsLetter(r) })
		label, isLabelled := labelOf(before)
		if isLabelled || len(before) == 0 && hasTimeUnit(text[start:end]) {
			numbers = append(numbers, labelledNumber{text: text[start:end], label: label})
		}
		text = text[end:]
	}
}

// labelOf finds the longest heading in the last words before a number.
func labelOf(before []string) (label heading, isFrames bool) {
	const longestLabel = 4 // "frame time in ms"
	for start := max(len(before)-longestLabel, 0); start < len(before); start++ {
		if label, isKnown := parseHeading(strings.Join(before[start:], " ")); isKnown {
			return label, start == 0 || !slices.Contains(notOneFrame, before[start-1])
		}
	}
	return heading{}, false
}
