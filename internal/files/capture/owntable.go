package capture

import "slices"

// ownTable recognises a table that a game printed, or that someone made in a spreadsheet.
func ownTable(h header, rows []line) format {
	column, best := bestColumn(h.fields)
	if column == noColumn {
		return nil
	}
	counterColumn := h.column(counterNames...)
	if h.fields[0] == "#" {
		counterColumn = 0
	}
	// Any log has a column of times. Only frame numbers or positions show that its rows are frames.
	isClock, hasPositions := namesClock(h.fields[column]), len(axisColumns(h, "x")) > 0
	if isClock && counterColumn == noColumn && !hasPositions {
		return nil
	}
	t := newTable(h, description{name: "a table", unit: best.unit, meaning: best.meaning}, column)
	if hasPositions {
		t.about.remark = "its positions are not used here, and `fixstep diagnose` reads those"
	}
	t.counterColumn = counterColumn
	t.noteColumns = emptyColumns(h, rows)
	t.chainColumns = append(t.chainColumns, h.columns("lane")...) // as in fixstep's own trace
	if !isClock && len(t.chainColumns) == 0 {
		t.clockColumn = slices.IndexFunc(h.fields, namesClock)
	}
	return t
}

// emptyColumns returns those that have nothing in the first row.
func emptyColumns(h header, rows []line) (columns []int) {
	if len(rows) == 0 {
		return nil
	}
	first := appendFields(nil, rows[0].text, h.separator)
	for column := range h.fields {
		if column >= len(first) || first[column] == "" {
			columns = append(columns, column)
		}
	}
	return columns
}

func namesClock(text string) bool {
	h, _ := parseHeading(text)
	return h.meaning == times || h.meaning == timesIfRising
}

// bestColumn returns the heading that is surest to be the frames', or noColumn.
func bestColumn(texts []string) (column int, best heading) {
	column = noColumn
	for i, text := range texts {
		if h, known := parseHeading(text); known && (column == noColumn || h.rank() < best.rank()) {
			column = i
			best = h
		}
	}
	return column, best
}

// rank is lowest for the surest heading: a named length, then a unit alone, and last a clock.
func (h heading) rank() int {
	if named := slices.Index(lengthNames, h.name); named >= 0 {
		return named
	}
	return len(lengthNames) + slices.Index([]meaning{lengths, unsaid, times, timesIfRising}, h.meaning)
}
