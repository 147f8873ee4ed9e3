// Package lab runs a set-up. It takes frames and commands, and offers a view.
// It reads no clock, starts no goroutine and does no I/O, so every driver gets
// the same run.
//
// Data flows one way. A [Run] drives machines. A machine hands out a snapshot,
// a lane turns that into a [Frame], and the lane's meter takes a sample of it.
package lab

import (
	"math"
	"time"

	"fixstep/internal/sim/setup"
)

// Options is what a driver asks of a run. Only a Student changes the world.
type Options struct {
	HistoryBytes int      // memory for pictures and looking back; 0 for a run with no screen
	Recorder     Recorder // told of all that a replay needs
	Student      *Student
	OnFrame      func(frame *Frame, hash uint64)
}

// Run is a scene being simulated and drawn, in one or more lanes.
type Run struct {
	plan     setup.Setup
	options  Options
	shared   *setup.Settings
	schedule []setup.Timed // what is still to come
	machines []*machine
	lanes    []*lane
	replay   replayPosition

	checkpoint checkpoint

	now      time.Duration // the time of the latest frame
	measured bool          // that time came from the real clock
	working  []*machine    // those with a frame at this instant, until it ends
	worked   int           // how many of them have taken all their steps
	deferred []setup.Timed // commands that came while they were working
	frames   int64         // over all lanes
}

// Start begins a run at time 0.
func Start(plan setup.Setup, options Options) (*Run, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	r := &Run{
		plan:     plan,
		options:  options,
		shared:   plan.Shared().Settings(),
		schedule: plan.OrderedSchedule(),
		replay:   startReplay(plan.Replay),
	}
	layers := plan.Layers()
	for index, number := range layers.MachineNumbers() {
		if number == len(r.machines) {
			m, err := newMachine(&plan, layers.Own[index], number)
			if err != nil {
				return nil, err
			}
			r.machines = append(r.machines, m)
		}
		budget := options.HistoryBytes / len(layers.Own)
		r.lanes = append(r.lanes, newLane(&plan, index, number, budget))
	}
	if options.Student != nil {
		r.machines[0].giveTo(*options.Student)
	}
	for _, m := range r.machines {
		m.tracked = len(r.machines) > 1
		m.simulation.recorder = options.Recorder
		m.takeSnapshot()
	}
	for _, l := range r.lanes {
		l.start(r.snapshotFor(l), r.shared)
	}
	r.replayCommands()
	return r, nil
}

func (r *Run) snapshotFor(l *lane) *snapshot { return &r.machines[l.machineNumber].snapshot }

// Setup returns the run's set-up, with the changes made so far in its user layer.
func (r *Run) Setup() setup.Setup { return r.plan }

// Scene returns what the run simulates.
func (r *Run) Scene() *setup.Scene { return r.plan.Scene }

// Settings returns the settings that the lanes share.
func (r *Run) Settings() *setup.Settings { return r.shared }

// Lanes returns the number of lanes.
func (r *Run) Lanes() int { return len(r.lanes) }

// Now returns the time of the latest frame.
func (r *Run) Now() time.Duration { return r.now }

// Next returns when the next frame of any lane is due.
func (r *Run) Next() time.Duration {
	if r.Working() {
		return r.now
	}
	next := setup.Forever
	for _, m := range r.machines {
		next = min(next, m.clock.Due)
	}
	return r.replay.frameTime(next)
}

// Working reports whether a frame has been begun and not yet finished.
func (r *Run) Working() bool { return len(r.working) > 0 }

// Done reports whether the run has reached its duration.
func (r *Run) Done() bool { return r.Next() > r.plan.Duration }

// Reached returns the duration that would give just the frames finished so far.
func (r *Run) Reached() time.Duration {
	switch {
	case r.Working():
		return r.now - 1
	case r.Done():
		return r.plan.Duration
	}
	return r.now
}

// Advance runs the next frame of every lane that has one then. Only clock=real
// uses realTime. Between steps it asks more whether it may go on, unless more
// is nil. If it may not, it returns false, and the next call carries on.
func (r *Run) Advance(realTime time.Duration, more func() bool) bool {
	if !r.Working() {
		r.beginFrame(realTime)
	}
	for ; r.worked < len(r.working); r.worked++ {
		for r.working[r.worked].takeStep() {
			if more != nil && !more() {
				return false
			}
		}
	}
	r.endFrame()
	return true
}

func (r *Run) beginFrame(realTime time.Duration) {
	due := r.Next()
	r.now = due
	r.measured = r.shared.RealClock
	if r.measured && !r.Replaying() {
		r.now = max(due, min(realTime, r.plan.Duration))
	}
	r.replay.passFrame(r.now)
	for len(r.schedule) > 0 && r.schedule[0].At <= r.now {
		r.updateShared(r.schedule[0].Command)
		r.schedule = r.schedule[1:]
	}
	for _, m := range r.machines {
		if m.clock.Due <= r.now {
			r.working = append(r.working, m)
			m.beginFrame(r.now)
		}
	}
}

func (r *Run) endFrame() {
	for _, m := range r.working {
		m.endFrame()
		m.takeSnapshot()
	}
	for _, l := range r.lanes {
		if r.snapshotFor(l).At == r.now {
			r.drawLane(l)
		}
	}
	r.noteDivergence()
	r.working = r.working[:0]
	r.worked = 0
	if r.options.Recorder != nil {
		r.options.Recorder.Frame(r.now, r.measured)
	}
	for _, command := range r.deferred {
		r.deliverLive(command)
	}
	r.deferred = r.deferred[:0]
	r.replayCommands()
	r.passCheckpoint()
}

func (r *Run) drawLane(l *lane) {
	m := r.machines[l.machineNumber]
	frame := l.addFrame(&m.snapshot, r.shared, r.distanceFromFirst(m), r.earlyBy(m))
	r.frames++
	if r.options.OnFrame != nil && !m.snapshot.failed {
		r.options.OnFrame(frame, m.simulation.hash())
	}
}

// distanceFromFirst returns how far a machine's watched body is from the first machine's, or NaN if that is unknown.
func (r *Run) distanceFromFirst(m *machine) float64 {
	first := r.machines[0]
	if m == first {
		return 0
	}
	distance, known := m.simulation.track.distance(&first.simulation.track)
	if !known {
		return math.NaN()
	}
	return distance
}

// Failure returns why a world has stopped, if one has. A reset starts it again.
func (r *Run) Failure() error {
	for _, m := range r.machines {
		if m.simulation.failure != nil {
			return m.simulation.failure
		}
	}
	return nil
}

// Finish runs to the end of the duration, or until a world fails or more, if not nil, says no.
func (r *Run) Finish(more func() bool) error {
	for !r.Done() && r.Failure() == nil && (more == nil || more()) {
		r.Advance(0, more)
	}
	return r.Failure()
}

// Close frees the run's worlds, after which it must not be advanced. A run that
// is not closed is freed too, but later.
func (r *Run) Close() {
	for _, m := range r.machines {
		m.simulation.world.Close()
	}
}
