package capture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

func (t *logTable) headingOf(column int) heading {
	h, _ := parseHeading(t.fields[column])
	return h
}

func (v value) seconds(fileUnit setup.Unit) float64 {
	return v.number * cmp.Or(v.unit, fileUnit).Nanoseconds(1) / 1e9
}

// fillInTimes gives each frame its time, and returns the unit that the file had them in.
// A time that goes back stays so, since that is something to tell the user about their game's log.
func (t *logTable) fillInTimes() (setup.Unit, error) {
	h := t.headingOf(t.time)
	lengthsOfFrames := t.times[min(1, len(t.times)):]
	if h.meaning == times || h.meaning == timesIfRising || areTimes(t.times, h.meaning) {
		lengthsOfFrames = slices.Clone(lengthsOfFrames)
		for i := range lengthsOfFrames {
			start, end := inOneUnit(t.times[i], t.times[i+1])
			lengthsOfFrames[i].number = subtract(end.number, start.number)
		}
	}
	unit := cmp.Or(h.unit, guessUnit(lengthsOfFrames))
	now := 0.0
	for i, length := range lengthsOfFrames {
		now += length.seconds(unit)
		t.frames[i+1].Time = now
	}

	const fastest = 2000 // frames a second
	isGuess := h.unit == setup.NoUnit && !slices.ContainsFunc(t.times, hasUnit)
	if rate := float64(len(lengthsOfFrames)) / now; isGuess && unit != setup.Seconds && now > 0 && rate > fastest {
		return unit, mistakeAt(0, "the times have no unit, and in %s the game would run at %.0f fps; "+
			"put the unit in their heading, as in %s_s", unit, rate, h.name)
	}
	return unit, nil
}

// note says what was read, so that a wrong reading cannot pass unseen.
func (t *logTable) note(unit setup.Unit) string {
	names := []string{fmt.Sprintf("%s in %s", t.fields[t.time], unit)}
	for _, column := range []int{t.x, t.y, t.delta, t.tick, t.cameraX, t.stall} {
		if column != noColumn {
			names = append(names, t.fields[column])
		}
	}
	note := "read " + strings.Join(names, ", ")
	if t.skipped.count > 0 {
		note += fmt.Sprintf("; skipped %s with no frame (first: line %d)",
			words.Count(t.skipped.count, "row"), t.skipped.firstLine)
	}
	return words.Plain(note)
}
