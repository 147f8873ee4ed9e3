package capture

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// totalLabels start a row that someone added under the data in a spreadsheet.
var totalLabels = []string{"total", "sum", "average", "avg", "mean", "median", "min", "max"}

// table reads the rows under a header. Each tool's format fills one in.
type table struct {
	header
	about         description
	frameColumns  []int // their sum is the frame's number
	chainColumns  []int // together they name a swap chain
	counterColumn int
	clockColumn   int
	noteColumns   []int // empty in the first row of a table that someone made, so a total may have its label there
	ragged        bool  // the tool writes rows that are wider than its header

	// Every row uses these two again, since a capture may have millions.
	row  []string
	name []byte

	counter             frameCounter
	clock               clockWatch
	rowsStartWithNumber bool // so a row that starts with a word is a total
}

func newTable(h header, about description, frameColumns ...int) *table {
	return &table{
		header:        h,
		about:         about,
		frameColumns:  frameColumns,
		chainColumns:  h.columns("application", "processid", "swapchainaddress"),
		counterColumn: noColumn,
		clockColumn:   noColumn,
	}
}

func (t *table) describe() description {
	about := t.about
	about.coverage = cmp.Or(t.counter.coverage(), t.clock.coverage())
	return about
}

func (t *table) readLine(l line, found *findings) error {
	_, err := t.readRow(l, found)
	return err
}

// readRow returns the series that the row belongs to, or nil if it is no frame's row.
func (t *table) readRow(l line, found *findings) (*series, error) {
	t.row = appendFields(t.row[:0], l.text, t.separator)
	if t.repeatsHeader() {
		return nil, nil
	}
	if !t.holdsFrame(l) {
		found.skipped.add(l.number)
		return nil, nil
	}
	if err := t.checkWidth(l); err != nil {
		return nil, err
	}
	t.counter.add(t.field(t.counterColumn))
	chain, err := found.chain(t.chainName(), l.number)
	if err != nil {
		return nil, err
	}
	var sum value
	for _, column := range t.frameColumns {
		part, isNumber, err := found.parse(t.row[column], l.number)
		if !isNumber {
			return chain, err
		}
		part.number += sum.number
		sum = part
	}
	chain.values = append(chain.values, sum)
	t.rowsStartWithNumber = t.rowsStartWithNumber || len(chain.values) == 1 && isNumber(t.row[0])
	if t.clockColumn != noColumn {
		t.clock.add(t.field(t.clockColumn), sum.number)
	}
	return chain, nil
}

// field returns the empty text for a column that the row lacks.
func (t *table) field(column int) string {
	if column == noColumn || column >= len(t.row) {
		return ""
	}
	return t.row[column]
}

func (t *table) repeatsHeader() bool {
	column := t.frameColumns[0]
	return t.fields[column] != "" && t.field(column) == t.fields[column]
}

// holdsFrame is false for a total, a row that is too short, and a last row that stops in mid line.
func (t *table) holdsFrame(l line) bool {
	cutShort := !l.complete && len(t.row) < len(t.fields)
	if cutShort || slices.Max(t.frameColumns) >= len(t.row) {
		return false
	}
	return !t.isTotal()
}

// missingNumber matches what a tool or a spreadsheet leaves in a cell whose number it lacks.
var missingNumber = regexp.MustCompile(`(?i)^(#.*|-*|n/?a|[-+]?(nan|inf|infinity|∞)|null|none)$`)

// isTotal reports whether the row sums up the others. A word where they have a number shows that in any language.
func (t *table) isTotal() bool {
	label := strings.TrimSuffix(t.row[0], ":")
	if t.counter.rows > 0 && t.counterColumn != noColumn && t.field(t.counterColumn) == "" {
		return true
	}
	if t.rowsStartWithNumber && t.frameColumns[0] != 0 {
		return !isNumber(label) && !missingNumber.MatchString(label)
	}
	hasLabel := func(column int) bool { return isTotalLabel(t.field(column)) }
	return hasLabel(0) || slices.ContainsFunc(t.noteColumns, hasLabel)
}

func isTotalLabel(field string) bool {
	label := strings.TrimSuffix(field, ":")
	return slices.ContainsFunc(totalLabels, func(total string) bool { return strings.EqualFold(label, total) })
}

// checkWidth refuses a row with values past the last heading, since its columns have shifted.
func (t *table) checkWidth(l line) error {
	if t.ragged {
		return nil
	}
	for column := len(t.fields); column < len(t.row); column++ {
		if t.row[column] != "" {
			return t.refuseWidth(l)
		}
	}
	return nil
}

func (t *table) refuseWidth(l line) error {
	advice := "remove the row, if it is no frame"
	if t.separator == ',' {
		advice = useSemicolons
	}
	return mistakeAt(l.number, "the row has %d fields and the header %d; %s", len(t.row), len(t.fields), advice)
}

const useSemicolons = "if its decimals have commas, save it with semicolons between the fields"

// chainName is valid until the next call.
func (t *table) chainName() []byte {
	t.name = t.name[:0]
	for _, column := range t.chainColumns {
		t.name = append(t.name, t.field(column)...)
		t.name = append(t.name, ' ')
	}
	return t.name
}
