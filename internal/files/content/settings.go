package content

import (
	"fmt"
	"strings"

	"fixstep/internal/files/toml"
	"fixstep/internal/sim/setup"
)

// readValues reads a table of settings. check may refuse some of them.
func readValues(t toml.Table, open setup.OpenCapture, check func(setup.Value) error) setup.Values {
	values := setup.Values{}
	for _, key := range t.Keys() {
		value, err := setup.ParseValue(key, settingText(t, key), open)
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

func allowAny(setup.Value) error { return nil }

// settingText spells a setting's value as it would be on the command line.
func settingText(t toml.Table, key string) string {
	text := strings.Join(t.Texts(key), ",")
	if t.IsNumber(key) {
		return strings.ReplaceAll(text, "_", "")
	}
	return text
}

func readLanes(t toml.Table, open setup.OpenCapture) []setup.Values {
	var lanes []setup.Values
	for i, lane := range t.Tables("lane") {
		if i == setup.MaxLanes {
			t.Report(lane.FirstLine(), fmt.Errorf("found lane %d; allowed: up to %d lanes", i+1, setup.MaxLanes))
			break
		}
		lanes = append(lanes, readValues(lane, open, setup.Value.CheckPerLane))
	}
	return lanes
}

func readSchedule(t toml.Table, open setup.OpenCapture) []setup.Timed {
	var schedule []setup.Timed
	for i, text := range t.Texts("at") {
		timed, err := setup.ParseTimed(text, open)
		t.Report(t.ItemLine("at", i), err)
		schedule = append(schedule, timed)
	}
	return schedule
}
