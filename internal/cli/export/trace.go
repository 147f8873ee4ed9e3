// Package export writes a run out: as CSV, as a picture, or as an animation.
package export

import (
	"bufio"
	"io"

	"fixstep/internal/sim/lab"
)

// Trace streams frames as CSV.
type Trace struct {
	out     *bufio.Writer
	columns []Column
	row     []byte
	err     error
}

// NewTrace writes the header.
func NewTrace(w io.Writer, columns []Column) *Trace {
	t := &Trace{out: bufio.NewWriterSize(w, 32<<10), columns: columns}
	for _, column := range columns {
		t.row = append(t.row, column.Name...)
		t.row = append(t.row, ',')
	}
	t.endRow()
	return t
}

// Frame writes a row.
func (t *Trace) Frame(frame *lab.Frame, hash uint64) {
	traced := tracedFrame{Frame: frame, hash: hash}
	for _, column := range t.columns {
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
