package content

import (
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"fixstep/internal/lab"
)

// values reads a table of settings. check may refuse some of them.
func (t table) values(open lab.OpenCapture, check func(lab.Value) error) lab.Values {
	values := lab.Values{}
	for _, key := range t.node.keys {
		text := strings.Join(t.texts(key), ",")
		if kind := t.node.fields[key].kind; kind == unstable.Integer || kind == unstable.Float {
			text = strings.ReplaceAll(text, "_", "")
		}
		value, err := lab.ParseValue(key, text, open)
		if err == nil && check != nil {
			err = check(value)
		}
		if t.report(t.line(key), err); err == nil {
			values = values.With(value)
		}
	}
	return values
}

func (t table) lanes(open lab.OpenCapture) []lab.Values {
	var lanes []lab.Values
	for i, lane := range t.tables("lane") {
		if i == lab.MaxLanes {
			lane.fail("", "found lane %d; allowed: up to %d lanes", i+1, lab.MaxLanes)
		}
		lanes = append(lanes, lane.values(open, lab.Value.CheckPerLane))
	}
	return lanes
}

func (t table) schedule(open lab.OpenCapture) []lab.Timed {
	var schedule []lab.Timed
	for i, text := range t.texts("at") {
		timed, err := lab.ParseTimed(text, open)
		t.report(t.list("at")[i].line, err)
		schedule = append(schedule, timed)
	}
	return schedule
}
