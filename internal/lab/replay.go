package lab

import (
	"fmt"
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
		r.replay = replayer{}
		r.setup.GoLive()
		for _, m := range r.machines {
			m.hands.tape = nil
		}
	}
}
