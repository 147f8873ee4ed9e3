package setup

import "slices"

// stepNames are the settings that decide how long steps are. Given over a replay, they replace its recorded lengths.
var stepNames = []Name{PhysicsName, "dt", LoopName}

// frameNames are the settings that decide when frames start. Given over a replay, they replace its measured frames.
var frameNames = []Name{
	DisplayName, FrameTimesName, "frame-unit", ClockName, "vsync", "sleep", "limit", "limit-when",
	"step-cost", "draw-cost", "particle-cost",
}

// Override lays flags over a recorded set-up. A flag holds for the whole run,
// so recorded changes of the same setting are left out. It returns a warning if
// the flags change the physics.
func (s *Setup) Override(flags Values, lanes []Values, schedule []Timed) (warning string) {
	replay := *s.Replay
	s.Replay = &replay
	before := s.atStart()

	isOverridden := func(t Timed) bool { return t.Verb == Set && flags.Has(t.Value.Setting.Name) }
	recorded := valuesSetBy(slices.Concat(s.Schedule, replay.Commands))
	leftOut := recorded.Where(func(v Value) bool { return flags.Has(v.Setting.Name) })
	s.User = s.User.With(flags...)
	s.Schedule = append(slices.DeleteFunc(slices.Clone(s.Schedule), isOverridden), schedule...)
	replay.Commands = slices.DeleteFunc(slices.Clone(replay.Commands), isOverridden)
	if len(lanes) > 0 { // every new lane replays the first world
		s.Lanes = lanes
		replay.Logs = replay.Logs[:min(1, len(replay.Logs))]
		before = before[:1]
	}
	given := slices.Concat(flags, slices.Concat(lanes...), valuesSetBy(schedule))
	replay.IdealFrames = slices.ContainsFunc(frameNames, given.Has)
	replay.HasOldLimiter = replay.HasOldLimiter && !replay.IdealFrames

	replay.FromSettings = physicsChanges(before, s.atStart(), slices.Concat(leftOut, valuesSetBy(schedule)))
	if replay.FromSettings != (FromSettings{}) || flags.Has(SceneName) {
		return "the flags override the recording's physics, so the replay may diverge from it"
	}
	return ""
}

// physicsChanges says what differs from the recording: in the lanes' settings
// at the start, or by values that were added to the run or left out of it.
func physicsChanges(before, after []*Settings, later Values) FromSettings {
	changed := FromSettings{
		StepLength: slices.ContainsFunc(stepNames, later.Has),
		Integrator: later.Has(IntegratorName),
		Decay:      later.Has(DecayName),
		Forces:     later.Has(ForcesName),
		Seed:       later.Has(SeedName),
	}
	for i, now := range after {
		was := before[min(i, len(before)-1)]
		if now.Loop != was.Loop || now.StepSeconds(now.Physics) != was.StepSeconds(was.Physics) {
			changed.StepLength = true
		}
		if now.Order != was.Order {
			changed.Integrator = true
		}
		if now.Decay != was.Decay {
			changed.Decay = true
		}
		if now.ForcesPerFrame != was.ForcesPerFrame {
			changed.Forces = true
		}
		if now.Seed != was.Seed {
			changed.Seed = true
		}
	}
	return changed
}
