package view

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"fixstep/internal/cells"
	"fixstep/internal/sim/meter"
)

// Padded writes a figure to a steady width, so that its neighbours stand still.
func Padded(value float64, width, decimals int) string {
	text := "-"
	if !math.IsNaN(value) {
		text = strconv.FormatFloat(max(value, 0), 'f', decimals, 64)
	}
	return strings.Repeat(" ", max(width-len(text), 0)) + text
}

// Signed is Padded for a figure that may be below zero, or huge.
func Signed(value float64, width, decimals int) string {
	const huge = 1e5
	if math.IsNaN(value) {
		return Padded(value, width, decimals)
	}
	if math.Abs(value) >= huge {
		return fmt.Sprintf("%*.0e", width, value)
	}
	if math.Abs(value) < math.Pow10(-decimals)/2 {
		value = 0 // and not -0.0
	}
	return fmt.Sprintf("%*.*f", width, decimals, value)
}

// Compact writes a round number in at most three characters: "50", "20k", "3M".
func Compact(value float64) string {
	for _, prefix := range []string{"", "k", "M", "G", "T", "P", "E"} {
		if value < 100 || value < 1000 && prefix == "" {
			return strings.TrimPrefix(strconv.FormatFloat(value, 'g', 3, 64), "0") + prefix
		}
		value /= 1000
	}
	return "big"
}

// Milliseconds writes a time as "33.3 ms".
func Milliseconds(seconds float64) string {
	return strconv.FormatFloat(1000*seconds, 'f', 1, 64) + " ms"
}

// Position writes an index as "2 of 5".
func Position(index, count int) string { return fmt.Sprintf("%d of %d", index+1, count) }

// Reading is a figure with its name.
type Reading struct {
	Name, Value string
	Alarming    bool
}

// ReadingOf gives a value of a figure its name and unit.
func ReadingOf(figure meter.Figure, value float64, width, decimals int) Reading {
	info := &meter.Table[figure]
	return Reading{Name: info.Name, Value: Padded(value, width, decimals) + info.Unit}
}

func (r Reading) String() string { return r.Name + " " + r.Value }

// Width returns the columns that the reading takes.
func (r Reading) Width() int { return len(r.Name) + 1 + cells.Width(r.Value) }

// ReadingGap is the columns between two readings.
const ReadingGap = 2

// Readings fills a row, and returns the readings that did not fit.
func (s Surface) Readings(row cells.Rect, readings []Reading) []Reading {
	for len(readings) > 0 && readings[0].Width() <= row.W {
		row = s.Text(row, readings[0].Name, s.Theme.Quiet()).Inset(1, 0)
		style := s.Theme.Plain()
		if readings[0].Alarming {
			style = s.Theme.Alarmed()
			style.Bold = true
		}
		row = s.Text(row, readings[0].Value, style).Inset(ReadingGap, 0)
		readings = readings[1:]
	}
	return readings
}

// Short writes a number in metres or seconds with its unit, in about four characters: "25cm", "1.9m", "33ms".
func Short(value float64, unit string) string {
	switch {
	case value >= 9.95:
		return fmt.Sprintf("%.0f%s", value, unit)
	case value >= 0.995 || unit == "s" && value >= 0.0995:
		return fmt.Sprintf("%.1f%s", value, unit)
	case unit == "m" && value >= 0.0095:
		return fmt.Sprintf("%.0fcm", 100*value)
	}
	return fmt.Sprintf("%.0fm%s", math.Ceil(1000*value-1e-6), unit)
}
