package content

import (
	"fmt"
	"slices"
	"strings"

	"fixstep/internal/sim/setup"
	"fixstep/internal/words"
)

// sceneInWords leaves a scene's description out of a worksheet, since it often says what will happen.
func sceneInWords(scene *setup.Scene, answers Answers) string {
	name := words.OneLine(scene.Name) + "."
	if answers == Worksheet {
		return name
	}
	return strings.TrimSpace(name + " " + scene.About)
}

// setUpInWords describes a run to someone who cannot see it: a sentence for what
// the lanes share, one for each lane, and one for each thing that is scheduled.
func setUpInWords(page *Page, plan *setup.Setup, topic string) []string {
	isTelling := func(value setup.Value) bool { return page.tellsSomething(value, plan, topic) }
	var sentences []string
	if shared := sharedValues(plan).Where(isTelling); len(shared) > 0 {
		sentences = append(sentences, valuesInWords("Settings", shared))
	}
	for lane, own := range plan.Layers().Own {
		own = own.Where(isTelling)
		if plan.LaneCount() > 1 || len(own) > 0 {
			sentences = append(sentences, valuesInWords(laneName(plan, lane), own.Without(setup.LabelName)))
		}
	}
	for _, timed := range plan.OrderedSchedule() {
		sentences = append(sentences, fmt.Sprintf("At %g s: %s.", timed.At.Seconds(), commandInWords(timed.Command)))
	}
	if panel := page.Panel; panel != "" && panel != NoPanel {
		sentences = append(sentences, "The "+string(panel)+" panel is open.")
	}
	return sentences
}

// sharedValues returns the two rates and all that the scene and the page set, except what every lane overrides.
func sharedValues(plan *setup.Setup) setup.Values {
	shared := plan.Shared()
	var rates setup.Values
	for _, name := range []setup.Name{setup.PhysicsName, setup.DisplayName} {
		rates = append(rates, setup.Must(name, shared.Text(setup.Named(name))))
	}
	others := setup.Values{}.With(shared...).Without(setup.PhysicsName).Without(setup.DisplayName)
	return slices.Concat(rates, others).Where(func(value setup.Value) bool {
		name := value.Setting.Name
		followsIt := func(own setup.Values) bool {
			hasNoUseForIt := name == setup.PhysicsName && slices.Concat(shared, own).Settings().Loop == setup.Variable
			return !own.Has(name) && !hasNoUseForIt
		}
		return slices.ContainsFunc(plan.Layers().Own, followsIt)
	})
}

// laneName gives a lane's number, and its label if the author wrote one.
func laneName(plan *setup.Setup, lane int) string {
	name := fmt.Sprintf("Lane %d", lane+1)
	if label := plan.LaneValues(lane).Settings().Label; label != "" {
		name += " (" + label + ")"
	}
	return name
}

func valuesInWords(whose string, values setup.Values) string {
	if len(values) == 0 {
		return whose + ": just those settings."
	}
	parts := make([]string, len(values))
	for i, value := range values {
		parts[i] = string(value.Setting.Name) + " is " + withUnit(value)
	}
	return whose + ": " + strings.Join(parts, ", ") + "."
}

func commandInWords(command setup.Command) string {
	if command.Verb == setup.Set {
		return string(command.Value.Setting.Name) + " becomes " + withUnit(command.Value)
	}
	return strings.Replace(command.String(), "=", " ", 1)
}

func withUnit(value setup.Value) string {
	text := words.OneLine(value.Text)
	if name := value.Setting.Name; name == setup.PhysicsName || name == setup.DisplayName {
		return text + " Hz"
	}
	return text
}
