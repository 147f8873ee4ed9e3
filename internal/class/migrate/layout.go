package migrate

import (
	"slices"
	"strings"

	"fixstep/internal/files/text"
)

// layout says where each column is in the rows under one header. A spreadsheet may have moved or added some.
type layout struct {
	splitter *text.Splitter
	position [columnCount]int // -1 for a column that is not there
}

// row is a row's fields, in the order of our own columns.
type row [columnCount]string

// findLayout returns nil unless a line is a header with all the columns of version 1.
func findLayout(line string) *layout {
	if !strings.Contains(strings.ToLower(line), columnNames[columnVersion]) {
		return nil // most lines are rows, and splitting each in every way would be slow
	}
	for _, separator := range text.Separators {
		found := &layout{splitter: text.NewSplitter(separator)}
		var headings []string
		for _, field := range found.splitter.Split(line) {
			headings = append(headings, text.Heading(field))
		}
		for column, name := range columnNames {
			found.position[column] = slices.Index(headings, name)
		}
		if !slices.Contains(found.position[:columnClass], -1) {
			return found
		}
	}
	return nil
}

// arrange sorts a line's fields into our columns.
func (l *layout) arrange(line string) (ours row) {
	fields := l.splitter.Split(line)
	position := l.position
	hasOldHeader := position[columnKind] < 0
	if hasOldHeader && len(fields) >= columnCount && fields[columnVersion] == "2" {
		// A row of version 2 was pasted under a header of version 1.
		for column := range position {
			position[column] = column
		}
	}
	for i, field := range fields {
		if column := slices.Index(position[:], i); column >= 0 {
			ours[column] = field
		}
	}
	return ours
}
