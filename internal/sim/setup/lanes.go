package setup

import (
	"slices"
	"strings"
)

var defaultLanes = []Values{
	{Must(SmoothingName, "none")},
	{Must(SmoothingName, "interpolate")},
	{Must(SmoothingName, "extrapolate")},
}

// ownValues returns, for each lane, the values that it has to itself.
func (s *Setup) ownValues() []Values {
	if len(s.Lanes) > 0 {
		return s.Lanes
	}
	smoothingChosen := slices.Concat(s.Preset, s.User, valuesSetBy(s.Schedule)).Has(SmoothingName)
	switch {
	case len(s.Scene.Lanes) > 0 && !smoothingChosen:
		return s.Scene.Lanes
	case smoothingChosen || s.Scene.Settings.Has(SmoothingName):
		return []Values{nil}
	}
	return defaultLanes
}

// LaneCount returns how many lanes the run has.
func (s *Setup) LaneCount() int { return len(s.ownValues()) }

// LaneValues returns every value that a lane starts with. Later ones win.
func (s *Setup) LaneValues(lane int) Values { return slices.Concat(s.Shared(), s.ownValues()[lane]) }

// SameLanes reports whether another set-up has the same lanes as this one.
// If not, going from one to the other needs a new run.
func (s *Setup) SameLanes(other *Setup) bool {
	same := func(a, b Values) bool { return a.String() == b.String() }
	return slices.EqualFunc(s.ownValues(), other.ownValues(), same)
}

// Layers is the values that stay the same for a whole run. The user's values
// may change, and go between the two layers.
type Layers struct {
	base Values   // the scene's and the preset's
	Own  []Values // each lane's, which win over all others
}

// Layers returns the values that stay the same for the whole run.
func (s *Setup) Layers() Layers {
	return Layers{base: slices.Concat(s.Scene.Settings, s.Preset), Own: s.ownValues()}
}

// Resolve works out the settings that follow from the user's values and a lane's own.
func (l Layers) Resolve(user, own Values) *Settings {
	return slices.Concat(l.base, user, own).Settings()
}

func (l Layers) everyLane(user Values) []*Settings {
	lanes := make([]*Settings, len(l.Own))
	for i, own := range l.Own {
		lanes[i] = l.Resolve(user, own)
	}
	return lanes
}

// MachineNumbers says which machine each lane looks at, counting from 0.
//
// A lane that names a setting such as physics gets a machine of its own, even
// if its value is the same as the others'. The others' value may change later,
// and by then it is too late: the engine cannot copy a running world.
func (l Layers) MachineNumbers() []int {
	numbers := make([]int, len(l.Own))
	count, shared := 0, -1
	for i, own := range l.Own {
		onlyDraws := len(own.InScope(Machine)) == 0
		if onlyDraws && shared >= 0 {
			numbers[i] = shared
			continue
		}
		if onlyDraws {
			shared = count
		}
		numbers[i] = count
		count++
	}
	return numbers
}

// Label names a lane: by its label setting, or else by what sets it apart.
func (l Layers) Label(user, own Values) string {
	settings := l.Resolve(user, own)
	if settings.Label != "" {
		return settings.Label
	}
	shared := slices.Concat(l.base, user)
	if len(own) == 0 {
		own = l.namedByOthers(shared)
	}
	switch {
	case len(own) > 0:
		return describe(own)
	case settings.Loop == Fixed:
		return shared.Text(Named(SmoothingName))
	}
	return shared.Text(Named(LoopName))
}

// namedByOthers returns the shared values of the first two settings that lanes
// have to themselves. Those are how a lane with no values of its own differs.
func (l Layers) namedByOthers(shared Values) Values {
	var values Values
	for _, named := range slices.Concat(l.Own...).Without(LabelName) {
		if len(values) < 2 && !values.Has(named.Setting.Name) {
			values = append(values, Value{Setting: named.Setting, Text: shared.Text(named.Setting)})
		}
	}
	return values
}

func describe(values Values) string {
	parts := make([]string, len(values))
	for i, value := range values {
		parts[i] = value.String()
		if name := value.Setting.Name; name == SmoothingName || name == LoopName {
			parts[i] = value.Text // "interpolate" and "variable" need no name in front
		}
	}
	return strings.Join(parts, " ")
}
