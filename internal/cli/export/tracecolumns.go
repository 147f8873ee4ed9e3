package export

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"fixstep/internal/sim/lab"
	"fixstep/internal/words"
)

// Column is a column of the trace.
type Column struct {
	Name, Meaning string
	write         func(row []byte, f tracedFrame) []byte
}

type tracedFrame struct {
	*lab.Frame
	hash uint64
}

func column[T any](name, meaning string, format func([]byte, T) []byte, value func(tracedFrame) T) Column {
	write := func(row []byte, f tracedFrame) []byte { return format(row, value(f)) }
	return Column{Name: name, Meaning: meaning, write: write}
}

// Columns are those of the trace. New ones go at the end.
var Columns = []Column{
	column("lane", "The lane, counted from 1.",
		appendWhole, func(f tracedFrame) int64 { return int64(f.Lane) + 1 }),
	column("label", "Its name.",
		appendText, func(f tracedFrame) string { return f.Label }),
	column("frame", "Its frame, counted from 1.",
		appendWhole, func(f tracedFrame) int64 { return f.Number }),
	column("time_s", "The clock as this frame read it.",
		appendClock, func(f tracedFrame) time.Duration { return f.Clock }),
	column("delta_s", "Its change since the lane's last frame.",
		appendClock, func(f tracedFrame) time.Duration { return f.Delta }),
	column("steps", "Steps since the lane's last frame.",
		appendWhole, func(f tracedFrame) int64 { return f.Steps }),
	column("tick", "Steps so far.",
		appendWhole, func(f tracedFrame) int64 { return f.Tick }),
	column("alpha", "Time left over, in steps; 0 in loops that have none.",
		appendNineDecimals, func(f tracedFrame) float64 { return f.Alpha }),
	column("sim_s", "Simulated time after those steps.",
		appendNineDecimals, func(f tracedFrame) float64 { return f.Sim }),
	column("shown_s", "The simulated instant that is drawn.",
		appendNineDecimals, func(f tracedFrame) float64 { return f.Shown }),
	column("dropped_s", "Clock time discarded by `max-frame` and `max-steps`, so far.",
		appendNineDecimals, func(f tracedFrame) float64 { return f.Dropped }),
	column("x_m", "The watched body as drawn, before the camera and before it is scaled to pixels.",
		appendExact, func(f tracedFrame) float64 { return f.Drawn.Position.X }),
	column("y_m", "Likewise.",
		appendExact, func(f tracedFrame) float64 { return f.Drawn.Position.Y }),
	column("angle_rad", "Likewise.",
		appendExact, func(f tracedFrame) float64 { return f.Drawn.Angle }),
	column("step_x_m", "The watched body after the last step.",
		appendExact, func(f tracedFrame) float64 { return f.Watched.To.Position.X }),
	column("step_y_m", "Likewise.",
		appendExact, func(f tracedFrame) float64 { return f.Watched.To.Position.Y }),
	column("step_angle_rad", "Likewise.",
		appendExact, func(f tracedFrame) float64 { return f.Watched.To.Angle }),
	column("hash", "Of every body's pose and velocity as the last step left them, and of nothing else.",
		appendHash, func(f tracedFrame) uint64 { return f.hash }),
	column(seenColumn, "When it reached the screen; empty if it never did.",
		appendClockIfAny, func(f tracedFrame) time.Duration { return f.Seen }),
}

const seenColumn = "seen_s"

func appendWhole(row []byte, n int64) []byte          { return strconv.AppendInt(row, n, 10) }
func appendHash(row []byte, hash uint64) []byte       { return fmt.Appendf(row, "%016x", hash) }
func appendExact(row []byte, v float64) []byte        { return strconv.AppendFloat(row, v, 'g', -1, 64) }
func appendNineDecimals(row []byte, v float64) []byte { return appendFixed(row, v, 9) }

func appendClock(row []byte, d time.Duration) []byte {
	return fmt.Appendf(row, "%d.%09d", d/time.Second, d%time.Second)
}

func appendClockIfAny(row []byte, d time.Duration) []byte {
	if d == 0 {
		return row
	}
	return appendClock(row, d)
}

// appendFixed leaves a figure with no samples empty, and never writes a negative zero.
func appendFixed(row []byte, v float64, decimals int) []byte {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return row
	}
	if math.Abs(v) < math.Pow10(-decimals)/2 {
		v = 0
	}
	return strconv.AppendFloat(row, v, 'f', decimals, 64)
}

// appendText also quotes a semicolon, which is the separator where decimals have commas.
func appendText(row []byte, text string) []byte {
	text = words.Cell(text)
	if strings.ContainsAny(text, `",;`) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return append(row, text...)
}
