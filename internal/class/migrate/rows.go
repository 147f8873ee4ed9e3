package migrate

import (
	"errors"
	"io"
	"math"
	"strings"

	"fixstep/internal/files/text"
)

var errNoHeader = errors.New("this is not a table of answers: no line has the headings " +
	strings.Join(columnNames[:columnClass], ", "))

// eachRow visits every line that is neither blank nor a header, and returns the first header's layout.
// Joined files have several headers, and sorting in a spreadsheet can leave rows above the first.
func eachRow(r io.Reader, visit func(number int, l *layout, line string)) (first *layout, err error) {
	var current *layout
	var above []string
	lines := text.Lines(r, math.MaxInt)
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimPrefix(lines.Text(), text.ByteOrderMark) // each of several joined files has one
		found := findLayout(line)
		switch {
		case found == nil && first == nil:
			above = append(above, line)
		case found == nil:
			if !text.IsBlank(line) {
				visit(number, current, line)
			}
		case first == nil:
			first = found
			current = found
			visitLinesAbove(above, first, visit)
		default:
			current = found
		}
	}
	if lines.Err() == nil && first == nil && !text.IsBlank(strings.Join(above, "")) {
		if strings.Contains(above[0], "\x00") {
			return nil, text.ErrNotText
		}
		return nil, errNoHeader
	}
	return first, lines.Err()
}

func visitLinesAbove(lines []string, l *layout, visit func(number int, l *layout, line string)) {
	for i, line := range lines {
		if !text.IsBlank(line) {
			visit(i+1, l, line)
		}
	}
}
