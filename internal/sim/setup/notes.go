package setup

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"fixstep/world"
)

// Notes returns a line for each setting that was given but can have no effect,
// and for anything else that the user should know before trusting the run.
func (s *Setup) Notes() []string {
	var notes []string
	add := func(note string) {
		if note != "" && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	userAtEnd := s.User.With(valuesSetBy(s.OrderedSchedule())...)
	check := idleCheck{scene: s.Scene, layers: s.Layers(), users: []Values{s.User, userAtEnd}}
	for _, value := range slices.Concat(s.User, Values{}.With(valuesSetBy(s.Schedule)...)) {
		add(check.note(value, check.layers.Own))
	}
	for _, own := range s.Lanes {
		for _, value := range own {
			add(check.note(value, []Values{own.With(value)}))
		}
	}
	for _, settings := range s.atStart() {
		add(captureNote(settings))
		add(springNote(s.Scene, settings))
	}
	for _, note := range s.scheduledCaptureNotes() {
		add(note)
	}
	return notes
}

// idleCheck finds the values that have no effect.
type idleCheck struct {
	scene  *Scene
	layers Layers
	users  []Values // the user's values before the schedule, and after it
}

// note speaks only if the value does nothing in any of the lanes, whether
// before or after the scheduled changes.
func (c idleCheck) note(value Value, lanes []Values) string {
	if value.isAuto() {
		return ""
	}
	reason := ""
	for _, lane := range lanes {
		if own, named := lane.Find(value.Setting.Name); named && own.Text != value.Text {
			reason = cmp.Or(reason, "in lanes that all have their own")
			continue
		}
		if value.Setting.whyIdle == nil {
			return ""
		}
		for _, user := range c.users {
			reason = value.Setting.whyIdle(c.layers.Resolve(user, lane), c.scene)
			if reason == "" {
				return ""
			}
		}
	}
	return fmt.Sprintf("%s has no effect %s", value.Setting.Name, reason)
}

// springNote warns of a spring that is too stiff for the step.
func springNote(scene *Scene, s *Settings) string {
	stepsPerSecond := 1 / s.StepSeconds(s.Physics)
	for _, joint := range scene.Joints {
		if joint.Kind != world.Spring {
			continue
		}
		inverseMass := 1 / scene.Bodies[joint.A].Mass
		if joint.B != world.Ground {
			inverseMass += 1 / scene.Bodies[joint.B].Mass
		}
		lowestRate := math.Sqrt(joint.Stiffness*inverseMass) / 2
		if stepsPerSecond < lowestRate {
			return fmt.Sprintf("a spring in this scene explodes below %.1f Hz", lowestRate)
		}
	}
	return ""
}
