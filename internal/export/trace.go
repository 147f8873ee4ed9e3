// Package export writes a run out: as CSV, as a picture, or as an animation.
package export

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/lab"
	"fixstep/internal/words"
)

// Column is a column of the trace.
type Column struct {
	Name, Meaning string
	write         func(row []byte, f *lab.Frame, hash uint64) []byte
}

func column[T any](name, meaning string, format func([]byte, T) []byte, value func(*lab.Frame) T) Column {
	return Column{name, meaning, func(row []byte, f *lab.Frame, _ uint64) []byte { return format(row, value(f)) }}
}

// Columns are those of the trace. New ones go at the end.
var Columns = []Column{
	column("lane", "The lane, counted from 1.", whole, func(f *lab.Frame) int64 { return int64(f.Lane) + 1 }),
	column("label", "Its name.", text, func(f *lab.Frame) string { return f.Label }),
	column("frame", "Its frame, counted from 1.", whole, func(f *lab.Frame) int64 { return f.Number }),
	column("time_s", "The clock as this frame read it.", clock, func(f *lab.Frame) time.Duration { return f.Clock }),
	column("delta_s", "Its change since the lane's last frame.", clock, func(f *lab.Frame) time.Duration { return f.Delta }),
	column("steps", "Steps since the lane's last frame.", whole, func(f *lab.Frame) int64 { return f.Steps }),
	column("tick", "Steps so far.", whole, func(f *lab.Frame) int64 { return f.Tick }),
	column("alpha", "Time left over, in steps; 0 in loops that have none.", nine, func(f *lab.Frame) float64 { return f.Alpha }),
	column("sim_s", "Simulated time after those steps.", nine, func(f *lab.Frame) float64 { return f.Sim }),
	column("shown_s", "The simulated instant that is drawn.", nine, func(f *lab.Frame) float64 { return f.Shown }),
	column("dropped_s", "Clock time discarded by `max-frame` and `max-steps`, so far.", nine, func(f *lab.Frame) float64 { return f.Dropped }),
	column("x_m", "The watched body as drawn, before the camera and before it is scaled to pixels.", exact, func(f *lab.Frame) float64 { return f.Drawn.Position.X }),
	column("y_m", "Likewise.", exact, func(f *lab.Frame) float64 { return f.Drawn.Position.Y }),
	column("angle_rad", "Likewise.", exact, func(f *lab.Frame) float64 { return f.Drawn.Angle }),
	column("step_x_m", "The watched body after the last step.", exact, func(f *lab.Frame) float64 { return f.Watched.To.Position.X }),
	column("step_y_m", "Likewise.", exact, func(f *lab.Frame) float64 { return f.Watched.To.Position.Y }),
	column("step_angle_rad", "Likewise.", exact, func(f *lab.Frame) float64 { return f.Watched.To.Angle }),
	{"hash", "Of every body's pose and velocity as the last step left them, and of nothing else.",
		func(row []byte, _ *lab.Frame, hash uint64) []byte { return fmt.Appendf(row, "%016x", hash) }},
}

func whole(row []byte, n int64) []byte   { return strconv.AppendInt(row, n, 10) }
func nine(row []byte, v float64) []byte  { return fixed(row, v, 9) }
func exact(row []byte, v float64) []byte { return strconv.AppendFloat(row, v, 'g', -1, 64) }

func clock(row []byte, d time.Duration) []byte {
	return fmt.Appendf(row, "%d.%09d", d/time.Second, d%time.Second)
}

// fixed leaves a figure with no samples empty, and never writes a negative zero.
func fixed(row []byte, v float64, decimals int) []byte {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return row
	}
	if math.Abs(v) < math.Pow10(-decimals)/2 {
		v = 0
	}
	return strconv.AppendFloat(row, v, 'f', decimals, 64)
}

func text(row []byte, label string) []byte {
	if label = words.Cell(label); strings.ContainsAny(label, `",;`) {
		label = `"` + strings.ReplaceAll(label, `"`, `""`) + `"`
	}
	return append(row, label...)
}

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
		t.row = append(append(t.row, column.Name...), ',')
	}
	t.endRow()
	return t
}

// Frame writes a row.
func (t *Trace) Frame(frame *lab.Frame, hash uint64) {
	for _, column := range Columns {
		t.row = append(column.write(t.row, frame, hash), ',')
	}
	t.endRow()
}

func (t *Trace) endRow() {
	t.row[len(t.row)-1] = '\n'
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
	for _, figure := range lab.FigureTable {
		rows = append(append(rows, ','), figure.Column...)
	}
	for i, summary := range summaries {
		rows = text(fmt.Appendf(rows, "\n%d,", i+1), summary.Label)
		for figure, value := range summary.Figures {
			rows = fixed(append(rows, ','), value, lab.FigureTable[figure].Decimals)
		}
	}
	_, err := w.Write(append(rows, '\n'))
	return err
}
