// Package export writes a run out: as CSV, as a picture, or as an animation.
package export

import (
	"bufio"
	"io"

	"fixstep/internal/lab"
	"fixstep/internal/meter"
)

// Trace streams frames as CSV.
type Trace struct {
	out *bufio.Writer
	row []byte
	err error
}

// NewTrace writes the header.
func NewTrace(w io.Writer) *Trace {
	t := &Trace{out: bufio.NewWriterSize(w, 32<<10)}
	for _, column := range Columns {
		t.row = append(t.row, column.Name...)
		t.row = append(t.row, ',')
	}
	t.endRow()
	return t
}

// Frame writes a row.
func (t *Trace) Frame(frame *lab.Frame, hash uint64) {
	traced := tracedFrame{Frame: frame, hash: hash}
	for _, column := range Columns {
		t.row = column.write(t.row, traced)
		t.row = append(t.row, ',')
	}
	t.endRow()
}

func (t *Trace) endRow() {
	t.row[len(t.row)-1] = '\n'    // in place of the last comma
	_, t.err = t.out.Write(t.row) // the buffer keeps its first error
	t.row = t.row[:0]
}

// Err returns the first failure to write.
func (t *Trace) Err() error { return t.err }

// Flush writes what is still buffered.
func (t *Trace) Flush() error { return t.out.Flush() }

// Summary writes a row for each lane.
func Summary(w io.Writer, summaries []lab.Summary) error {
	rows := []byte("lane,label")
	for _, figure := range meter.Table {
		rows = append(rows, ","+figure.Column...)
	}
	for i, summary := range summaries {
		rows = appendWhole(append(rows, '\n'), int64(i)+1)
		rows = appendText(append(rows, ','), summary.Label)
		for figure, value := range summary.Figures {
			rows = appendFixed(append(rows, ','), value, meter.Table[figure].Decimals)
		}
	}
	_, err := w.Write(append(rows, '\n'))
	return err
}
