package lab

import (
	"time"

	"fixstep/internal/sim/setup"
)

// Recorder is told all that a replay needs, as it happens. Worlds count from 0.
type Recorder interface {
	Command(setup.Timed)
	Input(world int, input setup.Input)
	Cut(world int, cut setup.Cut)
	// Step is called for every step of every world, in order.
	Step(world int, hash uint32, sum float64)
	// Frame is called after each frame. If its time was measured, it must be kept.
	Frame(at time.Duration, measured bool)
}

// StopRecording lets the run go on with nobody writing it down.
func (r *Run) StopRecording() {
	r.options.Recorder = nil
	for _, m := range r.machines {
		m.simulation.recorder = nil
	}
}

// replayPosition is a run's place in the part of a replay that goes by the clock.
type replayPosition struct {
	on         bool
	realClock  bool // at present
	commands   []setup.Timed
	measured   bool // frames under the real clock take their recorded times
	frames     []time.Duration
	end        time.Duration
	divergence divergence // the worst of any lane
}

func startReplay(replay *setup.Replay) replayPosition {
	if replay == nil {
		return replayPosition{}
	}
	return replayPosition{
		on:       true,
		commands: replay.Commands,
		measured: !replay.IdealFrames,
		frames:   replay.Frames,
		end:      replay.End,
	}
}

// frameTime returns when a frame starts that is due at the given time.
// Only frames under the real clock were recorded, and each came after it was due.
func (p *replayPosition) frameTime(due time.Duration) time.Duration {
	switch {
	case !p.realClock || !p.measured:
		return due
	case len(p.frames) > 0:
		return max(due, p.frames[0])
	}
	return max(due, p.end+1) // every frame up to the end was recorded, so this one came later
}

func (p *replayPosition) passFrame(at time.Duration) {
	for len(p.frames) > 0 && p.frames[0] <= at {
		p.frames = p.frames[1:]
	}
}

// replayCommands gives the recorded commands that came before the next frame.
func (r *Run) replayCommands() {
	p := &r.replay
	p.realClock = r.shared.RealClock
	for len(p.commands) > 0 && p.commands[0].At < r.Next() {
		command := p.commands[0]
		p.commands = p.commands[1:]
		r.updateShared(command.Command)
		r.deliver(command)
		p.realClock = r.shared.RealClock
	}
}

// Replaying reports whether a recording is steering the run.
func (r *Run) Replaying() bool { return r.replay.on }

// leaveReplay hands the run over to the user, to go on for as long as they like.
func (r *Run) leaveReplay() {
	if !r.replay.on {
		return
	}
	r.replay = replayPosition{}
	r.plan.GoLive()
	for _, m := range r.machines {
		m.simulation.log = nil
	}
}
