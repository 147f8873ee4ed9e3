package lab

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
	own := s.laneValues()
	for _, value := range slices.Concat(s.User, Values{}.With(s.scheduled()...)) {
		notes = append(notes, s.idleNote(value, own))
	}
	for _, lane := range s.Lanes {
		for _, value := range lane {
			notes = append(notes, s.idleNote(value, []Values{lane.Without(value.Setting.Name).With(value)}))
		}
	}
	for _, lane := range own {
		settings := s.resolve(s.User, lane)
		notes = append(notes, settings.captureNote(), springNote(s.Scene, settings))
	}
	var distinct []string
	for _, note := range notes {
		if note != "" && !slices.Contains(distinct, note) {
			distinct = append(distinct, note)
		}
	}
	return distinct
}

// idleNote speaks only if the value does nothing in any of the lanes, whether
// before or after the scheduled changes.
func (s *Setup) idleNote(value Value, lanes []Values) string {
	if value.apply == nil {
		return ""
	}
	reason := ""
	for _, lane := range lanes {
		if own, named := lane.Find(value.Setting.Name); named && own.Text != value.Text {
			reason = cmp.Or(reason, "in lanes that all have their own")
			continue
		}
		for _, user := range []Values{s.User, slices.Concat(s.User, s.scheduled())} {
			if value.Setting.idle == nil {
				return ""
			}
			if reason = value.Setting.idle(s.resolve(user, lane), s.Scene); reason == "" {
				return ""
			}
		}
	}
	return fmt.Sprintf("%s has no effect %s", value.Setting.Name, reason)
}

// springNote warns of a spring that is too stiff for the step.
func springNote(scene *Scene, s *Settings) string {
	for _, joint := range scene.Joints {
		if joint.Kind != world.Spring {
			continue
		}
		lightness := 1 / scene.Bodies[joint.A].Mass
		if joint.B != world.Ground {
			lightness += 1 / scene.Bodies[joint.B].Mass
		}
		if lowest := math.Sqrt(joint.Stiffness*lightness) / 2; 1/s.stepSeconds(s.Physics) < lowest {
			return fmt.Sprintf("a spring in this scene explodes below %.1f Hz", lowest)
		}
	}
	return ""
}

func when(holds bool, reason string) string {
	if holds {
		return reason
	}
	return ""
}

func idleUnderCapture(s *Settings, _ *Scene) string {
	return when(s.Capture != nil, "while frame-times gives the frames")
}

func idleWithoutAlpha(s *Settings, _ *Scene) string {
	return when(s.Loop != Fixed, "outside the fixed loop")
}

func idleSmoothing(s *Settings, scene *Scene) string {
	return when(s.Smoothing != NoSmoothing, idleWithoutAlpha(s, scene))
}

func idleDT(s *Settings, _ *Scene) string {
	return when(s.Loop == Variable, "in the variable loop, where a step is as long as its frame")
}

func idlePhysics(s *Settings, scene *Scene) string {
	return cmp.Or(idleDT(s, scene), when(s.Loop != Fixed && s.DT > 0, "outside the fixed loop once dt is set"))
}

func idlePerFrame(s *Settings, _ *Scene) string {
	return when(s.Loop == PerFrame, "in the per-frame loop, which never reads the clock")
}

func idleGuard(s *Settings, scene *Scene) string {
	return cmp.Or(idlePerFrame(s, scene), when(s.Loop == Fixed && s.OwnThread, "on physics' own thread"))
}

func idleMaxSteps(s *Settings, scene *Scene) string {
	return cmp.Or(when(s.Loop == PerFrame || s.Loop == Variable, "in a loop that takes one step a frame"), idleGuard(s, scene))
}

func idleBacklog(s *Settings, scene *Scene) string {
	return cmp.Or(idleMaxSteps(s, scene), when(s.MaxSteps == math.MaxInt64, "while max-steps is off"))
}

func idleSleep(s *Settings, scene *Scene) string {
	return cmp.Or(idleUnderCapture(s, scene), when(s.VSync, "while V-Sync is on"))
}

func idleLimit(s *Settings, scene *Scene) string {
	return cmp.Or(idleUnderCapture(s, scene), when(s.Limit > 0 && s.limitInForce() == 0, "while V-Sync is on, unless limit-when=always"))
}

func idleLimitWhen(s *Settings, _ *Scene) string { return when(s.Limit == 0, "while limit is off") }

func idleSwapChain(s *Settings, _ *Scene) string {
	return when(s.Capture == nil || s.Capture.Chains[0].Name == "", "without a PresentMon capture in frame-times")
}

func idleWithoutCraft(_ *Settings, scene *Scene) string {
	return when(scene.Craft == nil, "in a scene with no craft to steer")
}

func idleWithoutParticles(s *Settings, _ *Scene) string {
	return when(s.Particles == 0, "while there are no particles")
}
