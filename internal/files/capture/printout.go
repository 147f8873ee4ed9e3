package capture

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// findPrintOut works out the shape of a file that has no header of several columns: a number on each line,
// perhaps after a label or a frame number.
func findPrintOut(head []line, found *findings) (format, []line, error) {
	labels := findLabels(head)
	isData := func(l line) bool { return isLoneNumber(l) || rowSeparator(l) != noSeparator }
	if labels != nil && labels.isCommonIn(head) && countOf(head, labels.holdsFrame) > countOf(head, isData) {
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
	h, isHeading, err := listHeading(above)
	if err != nil {
		return nil, nil, err
	}
	for _, title := range titles {
		if startsWithDecimal.MatchString(title.lone()) {
			return nil, nil, refuseSpoiltNumber(title.lone(), title.number)
		}
		if !isHeading || title != above { // it is counted, since it may be a spoilt number and no title
			found.skipped.add(title.number)
		}
	}
	numbered, err := findNumberedRows(rows, h)
	if numbered != nil || err != nil {
		return numbered, rows, err
	}
	return list{description{name: "a list", unit: h.unit, meaning: h.meaning}}, rows, nil
}

// startsWithDecimal matches "33.4 slow", which is a frame with a remark, but no date such as 1.3.2026.
var startsWithDecimal = regexp.MustCompile(`^\d+[.,]\d+[^\d.]`)

// endsInBrackets matches a heading whose last word stands where a unit would, as in "dt (sekundy)".
var endsInBrackets = regexp.MustCompile(`[(\[]\pL+[)\]]$`)

// listHeading reads the line above a list. One that is no known heading may still give a unit, as "Lag (s)" does.
func listHeading(above line) (h heading, isKnown bool, err error) {
	text := above.lone()
	h, isKnown = parseHeading(text)
	if !isKnown {
		_, h.unit = cutMarkedUnit(strings.ToValidUTF8(text, ""))
	}
	switch {
	case isRateHeading(text):
		err = refuseRates(above)
	case otherUnit.MatchString(text):
		err = refuseHeader(above)
	case (isKnown || h.unit != setup.NoUnit) && !utf8.ValidString(text): // a spoilt µs would pass for s
		err = refuseEncoding(above.number)
	case h.unit == setup.NoUnit && endsInBrackets.MatchString(text):
		err = mistakeAt(above.number, "the heading %s may give a unit that fixstep does not know; "+
			"allowed in its brackets: s, ms, us or ns", words.Quote(text))
	}
	return h, isKnown, err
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

func (list) readLine(l line, found *findings) error { return found.add(l.lone(), l.number) }

// hasTimeUnit reports whether the text is a number with a unit after it.
func hasTimeUnit(text string) bool {
	v, isNumber := parseValue(text)
	return isNumber && v.unit != setup.NoUnit
}
