package content

import (
	"strings"

	"fixstep/internal/lab"
	"fixstep/internal/tomlfile"
)

// values reads a table of settings. check may refuse some of them.
func readValues(t tomlfile.Table, open lab.OpenCapture, check func(lab.Value) error) lab.Values {
	values := lab.Values{}
	for _, key := range t.Keys() {
		text := strings.Join(t.Texts(key), ",")
		if t.IsNumber(key) {
			text = strings.ReplaceAll(text, "_", "")
		}
		value, err := lab.ParseValue(key, text, open)
		if err == nil && check != nil {
			err = check(value)
		}
		if t.Report(t.Line(key), err); err == nil {
			values = values.With(value)
		}
	}
	return values
}

func readLanes(t tomlfile.Table, open lab.OpenCapture) []lab.Values {
	var lanes []lab.Values
	for i, lane := range t.Tables("lane") {
		if i == lab.MaxLanes {
			lane.Fail("", "found lane %d; allowed: up to %d lanes", i+1, lab.MaxLanes)
		}
		lanes = append(lanes, readValues(lane, open, lab.Value.CheckPerLane))
	}
	return lanes
}

func readSchedule(t tomlfile.Table, open lab.OpenCapture) []lab.Timed {
	var schedule []lab.Timed
	for i, text := range t.Texts("at") {
		timed, err := lab.ParseTimed(text, open)
		t.Report(t.ItemLine("at", i), err)
		schedule = append(schedule, timed)
	}
	return schedule
}
