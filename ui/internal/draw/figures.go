package draw

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/meter"
)

// Padded writes a figure to a steady width, so that its neighbours stand still.
func Padded(value float64, width, decimals int) string {
	text := "-"
	if !math.IsNaN(value) {
		text = strconv.FormatFloat(max(value, 0), 'f', decimals, 64)
	}
	return strings.Repeat(" ", max(width-len(text), 0)) + text
}

// Milliseconds writes a time as "33.3 ms".
func Milliseconds(seconds float64) string {
	return strconv.FormatFloat(1000*seconds, 'f', 1, 64) + " ms"
}

// Position writes an index as "2 of 5".
func Position(index, count int) string { return fmt.Sprintf("%d of %d", index+1, count) }

// Reading is a figure with its name.
type Reading struct{ Name, Value string }

// ReadingOf gives a value of a figure its name and unit.
func ReadingOf(figure meter.Figure, value float64, width, decimals int) Reading {
	info := &meter.Table[figure]
	return Reading{Name: info.Name, Value: Padded(value, width, decimals) + info.Unit}
}

// Width returns the columns that the reading takes.
func (r Reading) Width() int { return len(r.Name) + 1 + cells.Width(r.Value) }

// ReadingGap is the columns between two readings.
const ReadingGap = 2

// Readings fills a row, and returns the readings that did not fit.
func (s Surface) Readings(row cells.Rect, readings []Reading) []Reading {
	for len(readings) > 0 && readings[0].Width() <= row.W {
		row = s.Text(row, readings[0].Name, s.Theme.Quiet()).Inset(1, 0)
		row = s.Text(row, readings[0].Value, s.Theme.Plain()).Inset(ReadingGap, 0)
		readings = readings[1:]
	}
	return readings
}
