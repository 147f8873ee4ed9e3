package content

import (
	"fmt"
	"strings"

	"fixstep/internal/lab"
	"fixstep/internal/tomlfile"
)

// readValues reads a table of settings. check may refuse some of them.
func readValues(t tomlfile.Table, open lab.OpenCapture, check func(lab.Value) error) lab.Values {
	values := lab.Values{}
	for _, key := range t.Keys() {
		value, err := lab.ParseValue(key, settingText(t, key), open)
		if err == nil {
			err = check(value)
		}
		if err != nil {
			t.Report(t.Line(key), err)
			continue
		}
		values = values.With(value)
	}
	return values
}

func allowAny(lab.Value) error { return nil }

// settingText spells a setting's value as it would be on the command line.
func settingText(t tomlfile.Table, key string) string {
	text := strings.Join(t.Texts(key), ",")
	if t.IsNumber(key) {
		return strings.ReplaceAll(text, "_", "")
	}
	return text
}

func readLanes(t tomlfile.Table, open lab.OpenCapture) []lab.Values {
	var lanes []lab.Values
	for i, lane := range t.Tables("lane") {
		if i == lab.MaxLanes {
			t.Report(lane.FirstLine(), fmt.Errorf("found lane %d; allowed: up to %d lanes", i+1, lab.MaxLanes))
			break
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
