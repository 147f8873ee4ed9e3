package capture

import (
	"slices"
	"strconv"

	"fixstep/internal/words"
)

const noSeparator = 0

// rowSeparator returns what cuts a line into several numbers, or noSeparator. For "16,5" that is the comma.
func rowSeparator(l line) byte {
	for _, separator := range separators {
		fields := filledFields(l.text, separator)
		if len(fields) > 1 && all(fields, isNumber) {
			return separator
		}
	}
	return noSeparator
}

// findNumberedRows recognises rows of a frame number and a value, with no header. It returns nil for other rows.
func findNumberedRows(rows []line, h heading) (format, error) {
	separator := rowSeparator(rows[0])
	if separator == noSeparator {
		return nil, nil
	}
	counts, couldBeLone := firstColumn(rows, separator)
	rises := slices.IsSorted(counts) && len(slices.Compact(slices.Clone(counts))) == len(counts)
	if len(counts) == 0 || !rises && !countsByOne(counts) {
		return nil, nil
	}
	if couldBeLone { // "1,16" is two columns, or 1.16
		switch {
		case countsByOne(counts) && len(counts) >= longRise:
		case countsByOne(counts) && counts[0] <= 1 && len(counts) > 1:
			return nil, mistakeAt(rows[0].number, "found %s, which is one number or two; write decimals with a "+
				"point, or put a header such as frame,ms above two columns", words.Quote(rows[0].lone()))
		default:
			return nil, nil
		}
	}
	if h.meaning == lengths {
		h.meaning = unsaid // above two columns, "Frame Time" may be a heading for each
	}
	columns := header{separator: separator, fields: make([]string, len(appendFields(nil, rows[0].text, separator)))}
	filled := filledColumns(rows[0], separator)
	t := newTable(columns, description{name: "numbered rows", unit: h.unit, meaning: h.meaning}, filled[1])
	t.counterColumn = filled[0]
	return t, nil
}

// countsByOne allows one step in five to be a gap or a new start.
func countsByOne(counts []int) bool {
	ones := 0
	for i := 1; i < len(counts); i++ {
		if counts[i] == counts[i-1]+1 {
			ones++
		}
	}
	return 5*ones >= 4*(len(counts)-1)
}

// firstColumn returns its whole numbers, or none unless every row of numbers is a pair that starts with one.
// couldBeLone is set if each of those rows is also a number by itself.
func firstColumn(rows []line, separator byte) (counts []int, couldBeLone bool) {
	couldBeLone = true
	for _, row := range rows {
		fields := filledFields(row.text, separator)
		if len(fields) == 0 || !isNumber(fields[0]) || !row.complete && len(fields) == 1 {
			continue // a remark, or a last row that was cut short
		}
		count, err := strconv.Atoi(fields[0])
		if err != nil || len(fields) != 2 {
			return nil, false
		}
		counts = append(counts, count)
		couldBeLone = couldBeLone && isLoneNumber(row)
	}
	return counts, couldBeLone
}

func filledColumns(row line, separator byte) []int {
	var columns []int
	for column, field := range appendFields(nil, row.text, separator) {
		if field != "" {
			columns = append(columns, column)
		}
	}
	return columns
}
