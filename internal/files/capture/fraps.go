package capture

import (
	"slices"

	"fixstep/internal/sim/setup"
)

// fraps recognises the frametimes file of FRAPS, whose second column is the time since the start.
// A game may print lengths under the same header, so the numbers must also rise.
func fraps(h header, _ []line) format {
	if !slices.Equal(h.fields, []string{"Frame", "Time (ms)"}) {
		return nil
	}
	t := newTable(h, description{name: "FRAPS", unit: setup.Milliseconds, meaning: timesIfRising}, 1)
	t.counterColumn = 0
	return t
}
