package lab

import (
	"slices"
)

// frameNames are the settings that make measured frames meaningless.
var frameNames = []Name{DisplayName, CaptureName, ClockName, "vsync", "sleep", "limit", "limit-when", "step-cost", "draw-cost", "particle-cost"}

// Override lays flags over a recorded set-up. A flag holds for the whole run,
// so recorded changes of the same setting are left out. It returns a warning if
// the flags change the physics.
func (s *Setup) Override(flags Values, lanes []Values, schedule []Timed) (warning string) {
	replay := *s.Replay
	before := s.states()
	overridden := func(t Timed) bool { return t.Verb == Set && flags.Has(t.Value.Setting.Name) }
	changedLive := func(name Name) bool {
		return slices.ContainsFunc(slices.Concat(s.Schedule, replay.Commands), func(t Timed) bool {
			return overridden(t) && t.Value.Setting.Name == name
		})
	}
	replay.ownSteps = changedLive(PhysicsName) || changedLive("dt") || changedLive("loop")
	replay.ownOrder = changedLive(orderName)
	given := slices.Concat(flags, slices.Concat(lanes...), (&Setup{Schedule: schedule}).scheduled())

	s.Replay, s.User = &replay, s.User.With(flags...)
	s.Schedule = append(slices.DeleteFunc(slices.Clone(s.Schedule), overridden), schedule...)
	replay.Commands = slices.DeleteFunc(slices.Clone(replay.Commands), overridden)
	if len(lanes) > 0 {
		s.Lanes = lanes
		replay.Tapes = replay.Tapes[:min(1, len(replay.Tapes))] // every new lane replays the first world
	}
	if len(replay.Frames) > 0 && slices.ContainsFunc(frameNames, given.Has) {
		replay.Frames = nil
	}

	for i, after := range s.states()[0] {
		was := before[0][0]
		if len(lanes) == 0 {
			was = before[0][min(i, len(before[0])-1)]
		}
		replay.ownSteps = replay.ownSteps || after.Loop != was.Loop || after.stepSeconds(after.Physics) != was.stepSeconds(was.Physics)
		replay.ownOrder = replay.ownOrder || after.Order != was.Order
	}
	scheduled := (&Setup{Schedule: schedule}).scheduled()
	replay.ownSteps = replay.ownSteps || scheduled.Has(PhysicsName) || scheduled.Has("dt") || scheduled.Has("loop")
	replay.ownOrder = replay.ownOrder || scheduled.Has(orderName)
	if replay.ownSteps || replay.ownOrder || flags.Has(SceneName) || s.Shared().Settings().Seed != before[0][0].Seed {
		return "the flags override the recording's physics, so the replay may diverge from it"
	}
	return ""
}
