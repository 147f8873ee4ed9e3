// Package export writes a run out: as CSV, as a picture, or as an animation.
package export

import (
	"bufio"
	"cmp"
	"io"
	"slices"

	"fixstep/internal/sim/lab"
)

// Trace streams frames as CSV.
type Trace struct {
	out     *bufio.Writer
	columns []Column
	row     []byte
	err     error

	showsSeen bool
	// held is rows from the oldest that is undecided on. That takes its lane's next frame, within a refresh.
	held []tracedFrame
}

// NewTrace writes the header.
func NewTrace(w io.Writer, columns []Column) *Trace {
	t := &Trace{out: bufio.NewWriterSize(w, 32<<10), columns: columns}
	t.showsSeen = slices.Contains(Names(columns), seenColumn)
	for _, column := range columns {
		t.row = append(t.row, column.Name...)
		t.row = append(t.row, ',')
	}
	t.endRow()
	return t
}

// Frame writes a row, as soon as it is known when the frame was seen.
func (t *Trace) Frame(frame *lab.Frame, hash uint64) {
	if len(t.held) == 0 && (!frame.Undecided || !t.showsSeen) {
		t.write(tracedFrame{Frame: frame, hash: hash})
		return
	}
	for _, earlier := range slices.Backward(t.held) {
		if earlier.Lane == frame.Lane {
			earlier.Seen = cmp.Or(earlier.Seen, frame.LastSeen)
			earlier.Undecided = false
			break
		}
	}
	t.held = append(t.held, tracedFrame{Frame: new(*frame), hash: hash}) // a copy, since the lane reuses its own
	for len(t.held) > 0 && !t.held[0].Undecided {
		t.write(t.held[0])
		t.held = t.held[1:]
	}
}

func (t *Trace) write(traced tracedFrame) {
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

// Flush ends the trace. A frame that is still undecided has not been seen.
func (t *Trace) Flush() error {
	for _, traced := range t.held {
		t.write(traced)
	}
	t.held = nil
	return t.out.Flush()
}
