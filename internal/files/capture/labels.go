package capture

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// labels is a print-out with words among its numbers, such as "frame 12: dt=16.5 ms".
type labels struct {
	wanted label
}

// label is what the words before a number make of it.
type label struct {
	heading
	// words are the last two, if they make no heading. They tell "Frame 2 took" from "Loading took".
	words string
}

type labelledNumber struct {
	text    string
	label   label
	isKnown bool
}

// findLabels returns the reading that most lines of the head allow, or nil.
func findLabels(head []line) *labels {
	var best *labels
	for _, l := range head {
		for _, number := range numbersIn(l.text) {
			candidate := &labels{wanted: number.label}
			if !number.isKnown && !hasTimeUnit(number.text) || best != nil && *best == *candidate {
				continue
			}
			if best == nil || candidate.isBetter(best, head) {
				best = candidate
			}
		}
	}
	return best
}

// isBetter prefers the surer label, unless it is far rarer, as one in a title is.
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

// fill is false for prose that happens to mention a time.
func (c *labels) fill(head []line) bool {
	lines := countOf(head, c.holdsFrame)
	return lines >= 3 || 2*lines >= len(head)
}

func (c *labels) holdsFrame(l line) bool { return c.frameIn(l) != "" }

func (c *labels) readLine(l line, found *findings) error { return found.add(c.frameIn(l), l.number) }

// frameIn returns the wanted number, or nothing unless the line has just one.
func (c *labels) frameIn(l line) string {
	var matches []string
	for _, number := range numbersIn(l.text) {
		if number.label == c.wanted && (number.isKnown || hasTimeUnit(number.text)) {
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

// logLevels may differ from one frame's line to the next.
var logLevels = []string{"trace", "debug", "info", "warn", "warning", "error", "slow"}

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
		if number, isFrame := labelOf(before); isFrame {
			number.text = text[start:end]
			numbers = append(numbers, number)
		}
		text = text[end:]
	}
}

// labelOf finds the longest heading in the last words before a number.
func labelOf(before []string) (number labelledNumber, couldBeFrame bool) {
	const longestLabel = 4 // "frame time in ms"
	start := max(len(before)-longestLabel, 0)
	for ; start < len(before) && !number.isKnown; start++ {
		number.label.heading, number.isKnown = parseHeading(strings.Join(before[start:], " "))
	}
	if number.isKnown {
		before = before[:start-1]
	} else {
		before = slices.DeleteFunc(before, func(word string) bool { return slices.Contains(logLevels, word) })
		number.label.words = strings.Join(before[max(len(before)-2, 0):], " ")
	}
	if number.label.words == "frames in" { // as in "300 frames in 5.0 seconds"
		return number, false
	}
	return number, len(before) == 0 || !slices.Contains(notOneFrame, before[len(before)-1])
}
