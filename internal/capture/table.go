package capture

import (
	"fmt"
	"slices"
	"strings"
)

var (
	separators = []byte{',', ';', '\t', '|'}

	// frameHeadings are the headings under which captures keep a frame's length in
	// milliseconds, best first: PresentMon's three layouts, MangoHud's, and plain lists'.
	frameHeadings = []string{"msbetweenpresents", "frametime", "frametimems", "frametimes", "ms", "milliseconds"}

	// chainHeadings are those whose values together name a swap chain.
	chainHeadings = []string{"application", "processid", "swapchainaddress"}

	// withoutPunctuation lets "Frame time (ms)" match "frametimems".
	withoutPunctuation = strings.NewReplacer(" ", "", "_", "", "-", "", "(", "", ")", "", "[", "", "]", "")

	// totalLabels start a row that someone added under the data in a spreadsheet.
	totalLabels = []string{"total", "sum", "average", "mean"}
)

// table knows the columns of a capture that has a header, and holds one row at a time.
type table struct {
	separator    byte
	width        int // fields in the header
	frameColumn  int
	chainColumns []int

	// Every row uses these two again, since a capture may have millions.
	fields     []string
	nameBuffer []byte
}

// tableFromHeader returns nil unless the line has a heading for the frames' lengths.
func tableFromHeader(line string) *table {
	for _, separator := range separators {
		headings := appendFields(nil, line, separator)
		for i, heading := range headings {
			headings[i] = withoutPunctuation.Replace(strings.ToLower(heading))
		}
		frameColumns := findColumns(headings, frameHeadings)
		if len(headings) > 1 && len(frameColumns) > 0 {
			return &table{
				separator:    separator,
				width:        len(headings),
				frameColumn:  frameColumns[0],
				chainColumns: findColumns(headings, chainHeadings),
			}
		}
	}
	return nil
}

// findColumns returns the column of each wanted heading that is there.
func findColumns(headings, wanted []string) []int {
	var columns []int
	for _, heading := range wanted {
		if column := slices.Index(headings, heading); column >= 0 {
			columns = append(columns, column)
		}
	}
	return columns
}

// load makes a line the row that the other methods read.
func (t *table) load(line string) {
	t.fields = appendFields(t.fields[:0], line, t.separator)
}

// holdsFrame is false for a total, a row that is too short, and a last row that stops in mid line.
func (t *table) holdsFrame(complete bool) bool {
	cutShort := !complete && len(t.fields) < t.width
	return !cutShort && t.frameColumn < len(t.fields) && !isTotal(t.fields[0])
}

func isTotal(firstField string) bool {
	for _, label := range totalLabels {
		if strings.EqualFold(firstField, label) {
			return true
		}
	}
	return false
}

// checkWidth refuses a row with values past the last heading, since its columns have shifted.
func (t *table) checkWidth() error {
	for column := t.width; column < len(t.fields); column++ {
		if t.fields[column] != "" {
			return fmt.Errorf("the row has %d fields and the header %d; "+
				"if its decimals have commas, save it with semicolons between the fields", len(t.fields), t.width)
		}
	}
	return nil
}

func (t *table) frameLength() string { return t.fields[t.frameColumn] }

// chainName is valid until the next call.
func (t *table) chainName() []byte {
	lastColumn := len(t.fields) - 1
	t.nameBuffer = t.nameBuffer[:0]
	for _, column := range t.chainColumns {
		t.nameBuffer = append(t.nameBuffer, t.fields[min(column, lastColumn)]...)
		t.nameBuffer = append(t.nameBuffer, ' ')
	}
	return t.nameBuffer
}

// appendFields cuts a line into fields. encoding/csv would need the separator before
// the header is found, and could swallow the file after one stray quote.
func appendFields(fields []string, line string, separator byte) []string {
	start := 0
	inQuotes := false
	for i := range len(line) {
		switch {
		case line[i] == '"':
			inQuotes = !inQuotes
		case line[i] == separator && !inQuotes:
			fields = append(fields, unquote(line[start:i]))
			start = i + 1
		}
	}
	return append(fields, unquote(line[start:]))
}

// unquote drops a field's quotes, and any spaces outside or inside them.
func unquote(field string) string {
	field = strings.TrimSpace(field)
	field = strings.Trim(field, `"`)
	return strings.TrimSpace(field)
}
