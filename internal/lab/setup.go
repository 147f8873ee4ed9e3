// Package lab is the deterministic core: settings, lanes, commands and
// recordings. It takes frames and commands and offers a view. It reads no
// clock, starts no goroutine and does no I/O, so every driver gets the same run.
package lab

import (
	"fmt"
	"slices"
	"strings"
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
func (s *Setup) GoLive() { s.Replay, s.Duration = nil, Forever }

// Shared returns the values that lanes start from. Later ones win.
func (s *Setup) Shared() Values { return slices.Concat(s.Scene.Settings, s.Preset, s.User) }

func (s *Setup) resolve(user, own Values) *Settings {
	return slices.Concat(s.Scene.Settings, s.Preset, user, own).Settings()
}

func (s *Setup) scheduled() Values {
	var values Values
	for _, timed := range s.Schedule {
		if timed.Verb == Set {
			values = append(values, timed.Value)
		}
	}
	return values
}

var defaultLanes = []Values{
	{Must(SmoothingName, "none")},
	{Must(SmoothingName, "interpolate")},
	{Must(SmoothingName, "extrapolate")},
}

// laneValues returns each lane's own values.
func (s *Setup) laneValues() []Values {
	chosen := slices.Concat(s.Preset, s.User, s.scheduled()).Has(SmoothingName)
	switch {
	case len(s.Lanes) > 0:
		return s.Lanes
	case len(s.Scene.Lanes) > 0 && !chosen:
		return s.Scene.Lanes
	case chosen || s.Scene.Settings.Has(SmoothingName):
		return []Values{nil}
	}
	return defaultLanes
}

// ownsWorld goes by the names of a lane's settings, never by their values: a
// shared value may change later, and a space cannot be copied when it does.
func ownsWorld(own Values) bool {
	return slices.ContainsFunc(own, func(v Value) bool { return v.Setting.Scope == Machine })
}

// StartsAnew reports whether a change needs a new run: it changes the scene,
// or the set of lanes.
func (s *Setup) StartsAnew(value Value) bool {
	after := *s
	after.User = s.User.With(value)
	sameLane := func(a, b Values) bool { return a.String() == b.String() }
	return value.Setting.Name == SceneName || !slices.EqualFunc(s.laneValues(), after.laneValues(), sameLane)
}

// states returns every lane's settings at the start and after each scheduled change.
func (s *Setup) states() [][]*Settings {
	var states [][]*Settings
	user := s.User
	for i, scheduled := 0, s.scheduled(); i <= len(scheduled); i++ {
		var lanes []*Settings
		for _, own := range s.laneValues() {
			lanes = append(lanes, s.resolve(user, own))
		}
		if states = append(states, lanes); i < len(scheduled) {
			user = user.With(scheduled[i])
		}
	}
	return states
}

// Check refuses values that are each fine but do not fit together.
func (s *Setup) Check() error {
	if len(s.Lanes) > MaxLanes {
		return fmt.Errorf("lane: found %d lanes; allowed: up to %d", len(s.Lanes), MaxLanes)
	}
	for _, settings := range slices.Concat(s.states()...) {
		if settings.Capture != nil {
			if _, err := settings.chain(); err != nil {
				return err
			}
		}
	}
	return nil
}

// NeedsRealClock reports whether the run measures its frames as it goes.
func (s *Setup) NeedsRealClock() bool {
	return s.Replay == nil && slices.ContainsFunc(slices.Concat(s.states()...), func(s *Settings) bool { return s.RealClock })
}

// NaturalDuration is how long a run with no screen lasts if nobody says: one
// pass through its frame times, or ten seconds.
func (s *Setup) NaturalDuration() time.Duration {
	var longest time.Duration
	for _, settings := range s.states()[0] {
		if settings.Capture == nil {
			continue
		}
		var total time.Duration
		chain, _ := settings.chain()
		for _, length := range chain.Lengths {
			total = min(total+length, Year)
		}
		longest = max(longest, total)
	}
	if longest == 0 {
		return 10 * time.Second
	}
	return longest
}

// Work is what one second of a run asks of the machine.
type Work struct {
	BodySteps, Frames float64 // a second, over all worlds and lanes
	Particles         int64
}

// Work returns the most that the run will ask for, whatever its schedule does.
func (s *Setup) Work() Work {
	var most Work
	for _, lanes := range s.states() {
		var work Work
		sharedCounted := false
		for i, own := range s.laneValues() {
			frames := newSource(lanes[i], sourceStart{}).fastest()
			work.Frames += frames
			if !ownsWorld(own) && sharedCounted {
				continue
			}
			sharedCounted = sharedCounted || !ownsWorld(own)
			work.BodySteps += float64(len(s.Scene.Bodies)) * steppers[lanes[i].Loop].stepsPerSecond(lanes[i], frames)
			work.Particles += lanes[i].Particles
		}
		most = Work{max(most.BodySteps, work.BodySteps), max(most.Frames, work.Frames), max(most.Particles, work.Particles)}
	}
	return most
}

// label names a lane by what sets it apart.
func (s *Setup) label(user, own Values, settings *Settings) string {
	if settings.Label != "" {
		return settings.Label
	}
	if len(own) == 0 { // it differs from the others in what they name
		shared := slices.Concat(s.Scene.Settings, s.Preset, user)
		for _, named := range slices.Concat(s.laneValues()...).Without(LabelName) {
			if len(own) < 2 && !own.Has(named.Setting.Name) {
				own = append(own, Value{Setting: named.Setting, Text: shared.Text(named.Setting)})
			}
		}
	}
	var parts []string
	for _, value := range own {
		if name := value.Setting.Name; name == SmoothingName || name == "loop" {
			parts = append(parts, value.Text)
		} else {
			parts = append(parts, value.String())
		}
	}
	if len(parts) == 0 {
		return plainLabel(settings)
	}
	return strings.Join(parts, " ")
}

// LaneCount returns how many lanes the run has.
func (s *Setup) LaneCount() int { return len(s.laneValues()) }

// LaneValues returns every value that a lane starts with. Later ones win.
func (s *Setup) LaneValues(lane int) Values { return slices.Concat(s.Shared(), s.laneValues()[lane]) }
