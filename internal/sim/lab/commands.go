package lab

import (
	"time"

	"fixstep/internal/sim/setup"
)

// Apply carries out a command that the user gave at the time at. If a frame is
// under way, the command waits for its end, and a very long frame is cut short.
// A change of scene or of lanes is no command: it needs a new run.
func (r *Run) Apply(command setup.Command, at time.Duration) {
	if !command.OnlyChangesTheLook() {
		r.leaveReplay()
		for _, m := range r.working {
			m.cutLongFrame()
		}
	}
	r.updateShared(command)
	timed := setup.Timed{At: at, Command: command}
	if r.Working() {
		r.deferred = append(r.deferred, timed)
		return
	}
	r.deliverLive(timed)
}

// updateShared makes a change show in the shared settings at once.
func (r *Run) updateShared(command setup.Command) {
	if command.Verb == setup.Set {
		r.plan.User = r.plan.User.With(command.Value)
		r.shared = r.plan.Shared().Settings()
	}
}

// deliverLive delivers a command from the user. They want to see what it
// does, and not to wait while the next frame catches up on a stall.
func (r *Run) deliverLive(command setup.Timed) {
	r.deliver(command)
	if command.Verb != setup.Stall && !command.OnlyChangesTheLook() {
		for _, m := range r.machines {
			m.cutNextFrame = true
		}
	}
}

// deliver gives a command to every machine, between two frames.
func (r *Run) deliver(command setup.Timed) {
	// A replay must meet it between the same two frames.
	command.At = max(min(command.At, r.Next()-1), r.now)
	if r.options.Recorder != nil {
		r.options.Recorder.Command(command)
	}
	for _, m := range r.machines {
		m.applyBetweenFrames(command, r.now)
		m.takeSnapshot()
	}
	for _, l := range r.lanes {
		l.redraw(r.snapshotFor(l), r.shared)
	}
}
