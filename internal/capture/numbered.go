package capture

import (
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
	if len(counts) == 0 {
		return nil, nil
	}
	if couldBeLone { // "1,16" is two columns, or 1.16
		countsByOne := counts[len(counts)-1]-counts[0] == len(counts)-1
		switch {
		case countsByOne && len(counts) >= longRise:
		case countsByOne && counts[0] <= 1 && len(counts) > 1:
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

// firstColumn returns the frame numbers, or none unless every row of numbers is a pair and they rise.
// couldBeLone is set if each of those rows is also a number by itself.
func firstColumn(rows []line, separator byte) (counts []int, couldBeLone bool) {
	couldBeLone = true
	for _, row := range rows {
		fields := filledFields(row.text, separator)
		if len(fields) == 0 || !isNumber(fields[0]) || !row.complete && len(fields) == 1 {
			continue // a remark, or a last row that was cut short
		}
		count, err := strconv.Atoi(fields[0])
		if err != nil || len(fields) != 2 || len(counts) > 0 && count <= counts[len(counts)-1] {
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
