package capture

import (
	"regexp"
	"slices"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// findPrintOut works out the shape of a file that has no header of several columns: a number on each line,
// perhaps after a label or a frame number.
func findPrintOut(head []line, found *findings) (format, []line, error) {
	labels := findLabels(head)
	isData := func(l line) bool { return isNumber(listed(l)) || rowSeparator(l) != noSeparator }
	if labels != nil && labels.fill(head) && countOf(head, labels.holdsFrame) > countOf(head, isData) {
		return labels, head, nil
	}
	first := slices.IndexFunc(head, isData)
	if first < 0 || first > mostTitles {
		return nil, nil, refuseUnknown(head)
	}
	titles, rows := head[:first], head[first:]
	above := headingLine(titles, rows[0])
	if first > 0 && isHeaderOf(above, rows[0]) || numbersTheFrames(above, rows) {
		return nil, nil, refuseHeader(above)
	}
	h, isHeading := parseHeading(above.lone())
	if isRateHeading(above.lone()) {
		return nil, nil, refuseRates(above)
	}
	if otherUnit.MatchString(above.lone()) {
		return nil, nil, refuseHeader(above)
	}
	if !isHeading {
		_, h.unit = cutMarkedUnit(above.lone()) // in another language, as "Bildzeit (s)" is
	}
	for _, title := range titles {
		if !isHeading || title != above { // a title cannot be told from a spoilt number
			found.skipped.add(title.number)
		}
	}
	numbered, err := findNumberedRows(rows, h)
	if numbered != nil || err != nil {
		return numbered, rows, err
	}
	return list{description{name: "a list", unit: h.unit, meaning: h.meaning}}, rows, nil
}

// headingLine returns the line that says what the rows are. A spoilt number may stand between it and them.
func headingLine(titles []line, firstRow line) line {
	if len(titles) == 0 {
		return line{number: firstRow.number, text: firstRow.comment}
	}
	for _, title := range slices.Backward(titles) {
		if _, isHeading := parseHeading(title.lone()); isHeading || isHeaderOf(title, firstRow) {
			return title
		}
	}
	return titles[len(titles)-1]
}

// numbersTheFrames reports whether a lone column is one of frame numbers.
func numbersTheFrames(above line, rows []line) bool {
	if len(rows) < 2 || !slices.Contains(counterNames, key(above.text)) {
		return false
	}
	first, _ := parseValue(rows[0].lone())
	last, _ := parseValue(rows[len(rows)-1].lone())
	return last.number-first.number == float64(len(rows)-1)
}

func countOf[T any](items []T, holds func(T) bool) int {
	count := 0
	for _, item := range items {
		if holds(item) {
			count++
		}
	}
	return count
}

// isHeaderOf reports whether a line has a heading for each of a row's several fields.
func isHeaderOf(above, row line) bool {
	if _, isOneHeading := parseHeading(above.lone()); isOneHeading || isNameAndUnit(above.lone()) {
		return false
	}
	separator := rowSeparator(row)
	if separator == noSeparator {
		return false
	}
	return len(filledFields(above.text, separator)) == len(filledFields(row.text, separator))
}

// list is a number on each line.
type list struct{ about description }

func (l list) describe() description { return l.about }

// severalNumbers matches "16.7 16.6", "16.7,16.6" and "1,16.5".
var severalNumbers = regexp.MustCompile(`^[\d.,]+([;|\t ]+[\d.,]+)+$|^[\d.]+(, *[\d.]+)+$`)

// A browser's console puts a place in the source before or after what is logged, and a game may remark on a hitch.
var (
	sourcePlace     = regexp.MustCompile(`(^| )\pL\S*\.(m?js|ts|html):\d+(:\d+)?( |$)`)
	numberAndRemark = regexp.MustCompile(
		`^([\d.,]*\d(?: ?\pL+)??)(?:\s*(?:#|//|<-|[(\[*!])|[,;\t] *"?\pL| +(?i:slow|hitch|spike|lag|stall|stutter))`)
)

// listed returns the part of a line that may be a list's number.
func listed(l line) string {
	text := l.lone()
	if isNumber(text) {
		return text
	}
	text = sourcePlace.ReplaceAllString(text, "")
	if match := numberAndRemark.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return text
}

func (list) readLine(l line, found *findings) error {
	text := listed(l)
	if !isNumber(text) && severalNumbers.MatchString(text) {
		return mistakeAt(l.number, "found %s; allowed: one number a line, or a header that names the column frametime",
			words.Quote(text))
	}
	return found.add(text, l.number)
}

// hasTimeUnit reports whether the text is a number with a unit after it.
func hasTimeUnit(text string) bool {
	v, isNumber := parseValue(text)
	return isNumber && v.unit != setup.NoUnit
}
