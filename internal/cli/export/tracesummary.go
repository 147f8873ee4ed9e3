package export

import (
	"cmp"
	"io"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/words"
)

// SummaryColumn is a column of the summary.
type SummaryColumn struct {
	Name     string
	isFigure bool // and not the lane's number or label
	write    func(row []byte, lane int, summary *lab.Summary) []byte
}

// SummaryColumns are the lane, its label, and every figure.
var SummaryColumns = func() []SummaryColumn {
	columns := []SummaryColumn{{Name: "lane", write: appendLane}, {Name: "label", write: appendLabel}}
	for figure, info := range meter.Table {
		write := func(row []byte, _ int, summary *lab.Summary) []byte {
			return appendFixed(row, summary.Figures[figure], info.Decimals)
		}
		columns = append(columns, SummaryColumn{Name: info.Column, isFigure: true, write: write})
	}
	return columns
}()

func appendLane(row []byte, lane int, _ *lab.Summary) []byte { return appendWhole(row, int64(lane)+1) }

func appendLabel(row []byte, _ int, summary *lab.Summary) []byte {
	return appendText(row, summary.Label)
}

// Summary writes CSV with a row for each lane.
func Summary(w io.Writer, summaries []lab.Summary, columns []SummaryColumn) error {
	text := []byte(strings.Join(Names(columns), ",") + "\n")
	for lane := range summaries {
		var row []byte
		for _, column := range columns {
			row = column.write(row, lane, &summaries[lane])
			row = append(row, ',')
		}
		row = row[:len(row)-1]
		if len(row) == 0 { // readers of CSV skip an empty line, and would lose the lane
			row = []byte(`""`)
		}
		text = append(text, row...)
		text = append(text, '\n')
	}
	_, err := w.Write(text)
	return err
}

// noValue stands in a table for a figure with no samples.
const noValue = "-"

// SummaryTable writes the summary for a person: a column for each lane, and a row for each figure.
// A figure that no lane has is left out, unless keepEmpty is set.
func SummaryTable(w io.Writer, summaries []lab.Summary, columns []SummaryColumn, keepEmpty bool) error {
	numbers, labels := []string{"lane"}, []string{"label"}
	for lane, summary := range summaries {
		numbers = append(numbers, string(appendLane(nil, lane, nil)))
		labels = append(labels, words.Plain(summary.Label))
	}
	rows := [][]string{numbers, labels}
	for _, column := range columns {
		row, hasValue := tableRow(column, summaries)
		if column.isFigure && (hasValue || keepEmpty) {
			rows = append(rows, row)
		}
	}
	_, err := io.WriteString(w, aligned(rows))
	return err
}

func tableRow(column SummaryColumn, summaries []lab.Summary) (row []string, hasValue bool) {
	row = []string{column.Name}
	for lane := range summaries {
		value := string(column.write(nil, lane, &summaries[lane]))
		hasValue = hasValue || value != ""
		row = append(row, cmp.Or(value, noValue))
	}
	return row, hasValue
}

// aligned sets the first cell of each row to the left, and the others to the right.
// It counts a terminal's columns, of which a Chinese character takes two.
func aligned(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], cells.Width(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-cells.Width(cell))
			if i == 0 {
				text.WriteString(cell + padding)
			} else {
				text.WriteString("  " + padding + cell)
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}
