package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Input is a change to a world, made after so many steps.
type Input struct {
	Tick int64
	Command
}

// ParseInput reads what Command.String wrote for an input.
func ParseInput(text string) (Command, error) {
	if number, found := strings.CutPrefix(text, string(stepLengthVerb)+"="); found {
		seconds, err := strconv.ParseFloat(number, 64)
		if err != nil || !(seconds >= 1e-5 && seconds <= 1) {
			return Command{}, refusal(number, errValue, "a step of 0.1 ms to 1 s, in seconds")
		}
		return Command{Verb: stepLengthVerb, seconds: seconds}, nil
	}
	command, err := ParseCommand(text, nil)
	if err == nil && command.Verb == Set && command.Value.Setting.Name != orderName {
		err = fmt.Errorf("%s is not an input to a world", command.Value.Setting.Name)
	}
	return command, err
}

// Recorder is told all that a replay needs, as it happens.
type Recorder interface {
	Command(Timed)
	Input(world int, input Input)
	// Hash is called for every step of every world, in order.
	Hash(world int, hash uint32)
	// Frame is called after each frame. If its time was measured, it must be kept.
	Frame(at time.Duration, measured bool)
}

// Tape is what happened to one world, tick by tick.
type Tape struct {
	Inputs []Input
	Hashes []uint32 // the first is that of tick 1
}

// Replay is a recorded run. Commands go by the clock, and reproduce the frames
// and figures. Tapes go by the tick, and reproduce the worlds at any frame rate.
type Replay struct {
	Commands []Timed
	Tapes    []Tape
	Frames   []time.Duration // under clock=real
	End      time.Duration

	ownSteps, ownOrder bool // the user has overridden these
}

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

// replayer is a run's place in its replay.
type replayer struct {
	on         bool
	real       bool // the clock is real at present
	commands   []Timed
	frames     []time.Duration
	end        time.Duration
	divergence string
}

func (p *replayer) start(replay *Replay) {
	if replay != nil {
		*p = replayer{on: true, commands: replay.Commands, frames: replay.Frames, end: replay.End}
	}
}

func (p *replayer) governsClock() bool { return p.on }

// measured returns the recorded time of a frame that is due at the given time.
func (p *replayer) measured(due time.Duration) time.Duration {
	// Frames under the ideal clock were not recorded. Each measured one follows its own due time.
	if len(p.frames) > 0 && p.real {
		return max(due, p.frames[0])
	}
	return due
}

func (p *replayer) passFrame(at time.Duration) {
	for len(p.frames) > 0 && p.frames[0] <= at {
		p.frames = p.frames[1:]
	}
}

// replayCommands gives the recorded commands that came before the next frame.
func (r *Run) replayCommands() {
	p := &r.replay
	for p.real = r.shared.RealClock; len(p.commands) > 0 && p.commands[0].At < r.Next(); p.real = r.shared.RealClock {
		command := p.commands[0]
		p.commands = p.commands[1:]
		r.share(command.Command)
		r.deliver(command)
	}
}

// Replaying reports whether a recording is steering the run.
func (r *Run) Replaying() bool { return r.replay.on }

// Divergence names the first tick at which a replay differed from its recording.
func (r *Run) Divergence() string { return r.replay.divergence }

// leaveReplay hands the run over to the user, to go on for as long as they like.
func (r *Run) leaveReplay() {
	if r.replay.on {
		r.replay, r.setup.Replay, r.setup.Duration = replayer{}, nil, Forever
		for _, m := range r.machines {
			m.hands.tape = nil
		}
	}
}

// tapePlayer is a world's place on its tape.
type tapePlayer struct {
	Tape
	replay *Replay
}

func (r *Replay) player(world int) *tapePlayer {
	player := &tapePlayer{replay: r}
	if len(r.Tapes) > 0 {
		player.Tape = r.Tapes[min(world, len(r.Tapes)-1)]
	}
	return player
}

// governs reports whether inputs of this kind come from the tape.
func (t *tapePlayer) governs(command Command) bool {
	return (command.Verb != stepLengthVerb || !t.replay.ownSteps) && (command.Verb != Set || !t.replay.ownOrder)
}

// playTape gives the world the inputs recorded for this tick. With a command,
// it gives just the next one, and only if that is the same: a reset then shows
// in the very frame in which it first did.
func (m *machine) playTape(only *Command) {
	tape := m.hands.tape
	if tape == nil {
		return
	}
	for len(tape.Inputs) > 0 && tape.Inputs[0].Tick <= m.loop.Tick {
		input := tape.Inputs[0]
		if only != nil && input.Verb != only.Verb {
			return
		}
		if tape.Inputs = tape.Inputs[1:]; tape.governs(input.Command) {
			m.touch(input.Command)
		}
		if only != nil {
			return
		}
	}
	if m.loop.Tick >= int64(len(tape.Hashes)) && m.run.now > m.run.replay.end {
		m.hands.tape = nil // the run has outlasted its recording
	}
}

// checkHash records the step just taken, and holds it against the tape.
func (m *machine) checkHash() {
	tape, recorder := m.hands.tape, m.run.recorder
	if recorder != nil {
		recorder.Hash(m.index, uint32(m.stepHash()))
	}
	if tape == nil || m.run.replay.divergence != "" || m.loop.Tick > int64(len(tape.Hashes)) {
		return
	}
	if uint32(m.stepHash()) != tape.Hashes[m.loop.Tick-1] {
		m.run.replay.divergence = fmt.Sprintf("the replay diverges from the recording at tick %d, in lane %d", m.loop.Tick, m.lanes[0].index+1)
	}
}
