package capture

import (
	"strconv"
	"time"
)

// Each type here watches a column that can show a table's rows to be only a sample of the frames.

// frameCounter looks for gaps in a column of frame numbers.
type frameCounter struct {
	last         int64
	rows, frames int64
}

func (c *frameCounter) add(text string) {
	if text == "" {
		return
	}
	number, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		number = c.last + 1
	}
	c.rows++
	c.frames++
	if c.rows > 1 && number > c.last {
		c.frames += number - c.last - 1
	}
	c.last = number
}

func (c *frameCounter) coverage() float64 {
	if c.rows == c.frames {
		return 0
	}
	return float64(c.rows) / float64(c.frames)
}

// clockWatch compares the frames with the time that passed on the log's own clock.
type clockWatch struct {
	rows        int
	first, last float64
	logged      float64 // the sum of the frames after the first
	coarseness  float64 // by how much a reading may be off
	wentBack    bool
}

func (w *clockWatch) add(clock string, frame float64) {
	reading, isNumber := parseValue(clock)
	if !isNumber {
		timeOfDay, err := time.Parse(time.TimeOnly, clock)
		if err != nil {
			return
		}
		reading.number = timeOfDay.Sub(timeOfDay.Truncate(24 * time.Hour)).Seconds()
		w.coarseness = 1
	}
	w.rows++
	if w.rows == 1 {
		w.first = reading.number
	} else {
		w.logged += frame
		w.wentBack = w.wentBack || reading.number < w.last
	}
	w.last = reading.number
}

// coverage returns the share of the clock's time that the frames fill, or 0 if they fill it all.
// The two columns may differ in their unit, so each factor of a thousand is tried.
func (w *clockWatch) coverage() float64 {
	const most, least = 0.5, 0.005
	span := w.last - w.first - w.coarseness
	if w.wentBack || span <= 0 {
		return 0
	}
	for _, thousands := range []float64{1e-9, 1e-6, 1e-3, 1, 1e3, 1e6, 1e9} {
		if share := w.logged / span * thousands; share > least && share < most {
			return share
		}
	}
	return 0
}
