package content

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"fixstep/internal/sim/setup"
)

// decorations only add to the picture. The other ways of drawing, such as smoothing, decide where a body is seen.
var decorations = []setup.Name{setup.TrailName, setup.GhostsName, setup.BlurName}

// tellsSomething reports whether a setting is worth its place on the handout of a lesson about a topic.
func (p *Page) tellsSomething(value setup.Value, plan *setup.Setup, topic string) bool {
	setting := value.Setting
	isNamed := p.names(setting.Name) || stem(topic) == stem(string(setting.Name))
	isRate := setting.Name == setup.PhysicsName || setting.Name == setup.DisplayName
	isForTheEye := setting.Scope == setup.Viewer || slices.Contains(decorations, setting.Name)
	switch {
	case isRate || p.varies(setting, plan):
		return true
	case isForTheEye: // words that say "it trails" are not about a trail that is off
		return value.Text != "off" && isNamed
	}
	isDefault := reflect.DeepEqual(setup.Values{value}.Settings(), setup.Values{}.Settings()) // however it is spelled
	return !isDefault || isNamed
}

// varies reports whether the page changes a setting as it runs, or has lanes that differ in it.
func (p *Page) varies(setting *setup.Setting, plan *setup.Setup) bool {
	changesIt := func(timed setup.Timed) bool { return timed.Verb == setup.Set && timed.Value.Setting == setting }
	return slices.ContainsFunc(p.Schedule, changesIt) || lanesDifferIn(setting, plan)
}

func lanesDifferIn(setting *setup.Setting, plan *setup.Setup) bool {
	for lane := range plan.LaneCount() {
		if plan.LaneValues(lane).Text(setting) != plan.LaneValues(0).Text(setting) {
			return true
		}
	}
	return false
}

// names reports whether the page's words have the name of a setting.
func (p *Page) names(name setup.Name) bool {
	all := strings.Join(append([]string{p.Text, p.Question, p.Reveal}, p.Choices...), " ")
	partsWords := func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }
	isTheName := func(word string) bool { return stem(word) == stem(string(name)) }
	return slices.ContainsFunc(strings.FieldsFunc(all, partsWords), isTheName)
}

// stem makes "V-Sync" the same as "vsync", and "ghost" the same as "ghosts".
func stem(word string) string {
	return strings.TrimSuffix(strings.ReplaceAll(strings.ToLower(word), "-", ""), "s")
}
