package lab

import (
	"time"

	"fixstep/internal/sim/setup"
)

// logPlayer is what is left of one world's log, in a replay.
type logPlayer struct {
	setup.TickLog
	fromSettings setup.FromSettings
	end          time.Duration
}

func newLogPlayer(replay *setup.Replay, world int) *logPlayer {
	if replay == nil {
		return nil
	}
	player := &logPlayer{fromSettings: replay.FromSettings, end: replay.End}
	if len(replay.Logs) > 0 { // a world that the flags added replays the last recorded one
		player.TickLog = replay.Logs[min(world, len(replay.Logs)-1)]
	}
	return player
}

// governs reports whether inputs of this kind come from the log.
func (p *logPlayer) governs(command setup.Command) bool {
	switch command.Verb {
	case setup.StepLength:
		return !p.fromSettings.StepLength
	case setup.StepThrust:
		return !p.fromSettings.Forces
	case setup.Set:
		if command.Sets(setup.DecayName) {
			return !p.fromSettings.Decay
		}
		return !p.fromSettings.Integrator
	default:
		return true
	}
}

func (s *simulation) inputIsDue() bool {
	return s.log != nil && len(s.log.Inputs) > 0 && s.log.Inputs[0].Tick <= s.tick
}

func (s *simulation) playNextInput() {
	input := s.log.Inputs[0]
	s.log.Inputs = s.log.Inputs[1:]
	if s.log.fromSettings.Seed {
		input.Seed = s.settings.Seed
	}
	if s.log.governs(input.Command) {
		s.applyToWorld(input)
	}
}

// playDueInputs gives the world the inputs that were recorded for this tick.
func (s *simulation) playDueInputs() {
	for s.inputIsDue() {
		s.playNextInput()
	}
	s.dropFinishedLog()
}

// playIfNext plays a recorded input as soon as its command comes, and not only
// at the next step. That way a reset shows in the very frame in which it first did.
func (s *simulation) playIfNext(verb setup.Verb) {
	if s.inputIsDue() && s.log.Inputs[0].Verb == verb {
		s.playNextInput()
	}
}

// dropFinishedLog lets a run that has outlasted its recording go on by itself.
func (s *simulation) dropFinishedLog() {
	if s.log != nil && s.now > s.log.end && s.tick >= int64(len(s.log.Hashes)) && !s.inputIsDue() {
		s.log = nil
	}
}
