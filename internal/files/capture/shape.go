package capture

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fixstep/internal/sim/setup"
)

// A recogniser returns the format that has this header, or nil. It may look at the first rows.
type recogniser func(h header, rows []line) format

// recognisers are tried in this order, since the later ones ask less of a header.
var recognisers = []recogniser{ocatOrFrameView, presentMon, unreal, mangoHud, fraps, ownTable}

// findShape works out the format from the head of a file, and returns the lines that it is to read.
// No number is read until then, so a comma between two columns cannot pass for a decimal mark.
func findShape(head []line, found *findings) (format, []line, error) {
	if err := refuseOtherTools(head); err != nil {
		return nil, nil, err
	}
	for i, l := range head[:min(len(head), mostTitles+1)] {
		rest := head[i+1:]
		if table := recognise(l.text, rest); table != nil && !isTitle(head[:i], rest) {
			return table, rest, checkHeader(l.text, l.number)
		}
		if table := commentedHeader(head[i:]); table != nil && !slices.ContainsFunc(head[:i], isLoneNumber) {
			return table, head[i:], checkHeader(l.comment, l.number-1)
		}
	}
	return findPrintOut(head, found)
}

// checkHeader refuses a stray byte in a heading of times, where a spoilt µs would pass for s.
func checkHeader(text string, line int) error {
	for _, separator := range separators {
		for _, field := range appendFields(nil, text, separator) {
			if _, isHeading := parseHeading(field); isHeading && !utf8.ValidString(field) {
				return refuseEncoding(line)
			}
		}
	}
	return nil
}

// recognise returns nil unless the text is a header of several columns, one of which holds frames.
func recognise(text string, rows []line) format {
	if isNameAndUnit(text) && len(rows) > 0 && isLoneNumber(rows[0]) {
		return nil
	}
	for _, separator := range separators {
		h := newHeader(text, separator)
		if len(h.fields) < 2 || slices.ContainsFunc(h.fields, isNumber) {
			continue
		}
		if separator == spaces && !fitsFirstRow(h, rows) { // spaces alone do not tell a heading from a title
			continue
		}
		for _, recogniser := range recognisers {
			if table := recogniser(h, rows); table != nil {
				return table
			}
		}
	}
	return nil
}

// isNameAndUnit is true for "Frame time, ms", which is one heading. "frame,ms" and "Frame, Time (ms)" are two.
func isNameAndUnit(text string) bool {
	name, unit, _ := strings.Cut(text, ",")
	_, isHeading := parseHeading(name)
	return isHeading && unitWords[key(unit)] != setup.NoUnit
}

// isTitle reports whether a line that looks like a header is a title, such as "Frame times, level 1".
// It is one if it stands inside a list of numbers, or just above a real header.
func isTitle(above, below []line) bool {
	if len(below) == 0 {
		return slices.ContainsFunc(above, isLoneNumber)
	}
	isInList := slices.ContainsFunc(above, isLoneNumber) && isLoneNumber(below[0])
	return isInList || recognise(below[0].text, below[1:]) != nil
}

// commentedHeader finds a header such as "# frame,dt" above the first of these rows.
func commentedHeader(rows []line) format {
	comment := rows[0].comment
	for _, separator := range separators {
		if h := newHeader(comment, separator); len(h.fields) > 1 && fitsFirstRow(h, rows) {
			return recognise(comment, rows)
		}
	}
	return nil
}

func fitsFirstRow(h header, rows []line) bool {
	if len(rows) == 0 {
		return false
	}
	fields := appendFields(nil, rows[0].text, h.separator)
	isBare := func(field string) bool { return isNumber(field) || unitWords[key(field)] == setup.NoUnit }
	return len(fields) == len(h.fields) && slices.ContainsFunc(fields, isNumber) && all(fields, isBare)
}

func isLoneNumber(l line) bool { return isNumber(l.lone()) }

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
