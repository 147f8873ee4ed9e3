// Package setup says what to run: a scene, its settings and lanes, and the
// commands that change them. It holds data and parses text, and runs nothing.
package setup

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"time"
)

// MaxLanes is the most lanes in a run.
const MaxLanes = 6

// Setup is all that decides a run.
type Setup struct {
	Scene    *Scene
	Preset   Values
	User     Values   // flags, and changes made while running
	Lanes    []Values // if there are none, the scene's or the default ones
	Schedule []Timed
	Duration time.Duration // the last frame is at or before it
	Replay   *Replay
}

// GoLive cuts the set-up loose from any recording, and from any end.
func (s *Setup) GoLive() {
	s.Replay = nil
	s.Duration = Forever
}

// Shared returns the values that lanes start from. Later ones win.
func (s *Setup) Shared() Values { return slices.Concat(s.Scene.Settings, s.Preset, s.User) }

// OrderedSchedule returns the schedule in order of time. Entries with the same
// time keep the order in which they were given.
func (s *Setup) OrderedSchedule() []Timed {
	byTime := func(a, b Timed) int { return cmp.Compare(a.At, b.At) }
	return slices.SortedStableFunc(slices.Values(s.Schedule), byTime)
}

// valuesSetBy returns the values that commands set, in their order.
func valuesSetBy(commands []Timed) Values {
	var values Values
	for _, command := range commands {
		if command.Verb == Set {
			values = append(values, command.Value)
		}
	}
	return values
}

// Stage is a stretch of a run in which the schedule changes nothing.
type Stage struct {
	Start Timed       // the entry that begins it; empty for the first stage
	Lanes []*Settings // each lane's settings
}

// Stages yields the start of the run, and then a stage for each entry of the
// schedule, in order of time.
func (s *Setup) Stages() iter.Seq[Stage] {
	return func(yield func(Stage) bool) {
		layers, user := s.Layers(), s.User
		stage := Stage{Lanes: layers.everyLane(user)}
		if !yield(stage) {
			return
		}
		for _, entry := range s.OrderedSchedule() {
			stage.Start = entry
			if entry.Verb == Set {
				user = user.With(entry.Value)
				stage.Lanes = layers.everyLane(user)
			}
			if !yield(stage) {
				return
			}
		}
	}
}

// atStart returns each lane's settings before the schedule has changed any.
func (s *Setup) atStart() []*Settings { return s.Layers().everyLane(s.User) }

// Check refuses values that are each fine but do not fit together.
func (s *Setup) Check() error {
	if len(s.Lanes) > MaxLanes {
		return fmt.Errorf("lane: found %d lanes; allowed: up to %d", len(s.Lanes), MaxLanes)
	}
	for stage := range s.Stages() {
		for _, settings := range stage.Lanes {
			if err := cmp.Or(settings.checkSwapChain(), settings.checkFrameUnit()); err != nil {
				return err
			}
		}
	}
	return nil
}

// NeedsRealClock reports whether the run measures its frames as it goes.
func (s *Setup) NeedsRealClock() bool {
	if s.Replay != nil {
		return false
	}
	for stage := range s.Stages() {
		if stage.Lanes[0].RealClock { // all lanes have the same clock
			return true
		}
	}
	return false
}

// NaturalDuration is how long a run with no screen lasts if nobody says: one
// pass through its frame times, or ten seconds.
func (s *Setup) NaturalDuration() time.Duration {
	var longest time.Duration
	for _, settings := range s.atStart() {
		if settings.Capture != nil {
			longest = max(longest, settings.Chain().total)
		}
	}
	return cmp.Or(longest, 10*time.Second)
}
