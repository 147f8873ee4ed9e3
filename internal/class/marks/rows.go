package marks

import (
	"errors"
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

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
		line := decode(lines.Text())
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

// decode takes each line alone, since the parts of a joined file may differ in their encoding.
func decode(line string) string {
	if !utf8.ValidString(line) {
		line, _ = charmap.Windows1252.NewDecoder().String(line) // Excel's plain CSV; any byte can be decoded
	}
	return strings.TrimPrefix(line, text.ByteOrderMark)
}
