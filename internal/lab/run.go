package lab

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// Options is what a driver asks of a run. None of it changes the world.
type Options struct {
	HistoryBytes int      // memory for pictures and looking back; 0 for a run with no screen
	Recorder     Recorder // told of all that a replay needs
	OnFrame      func(frame *Frame, hash uint64)
}

// Run is a scene being simulated and drawn, in one or more lanes.
type Run struct {
	setup    Setup
	shared   *Settings
	schedule []Timed // what is still to come
	machines []*machine
	lanes    []*lane

	now      time.Duration // the time of the latest frame
	working  []*machine    // those with a frame at this instant, until it ends
	worked   int           // how many of them have taken all their steps
	deferred []Timed       // commands that came while they were working

	pixelsPerMetre float64
	recorder       Recorder
	onFrame        func(*Frame, uint64)
	replay         replayer
}

// Start begins a run at time 0.
func Start(setup Setup, options Options) (*Run, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	r := &Run{setup: setup, shared: setup.Shared().Settings(), recorder: options.Recorder, onFrame: options.OnFrame}
	r.schedule = slices.SortedStableFunc(slices.Values(setup.Schedule), func(a, b Timed) int { return cmp.Compare(a.At, b.At) })
	r.replay.start(setup.Replay)

	var common *machine
	owns := setup.laneValues()
	for i, own := range owns {
		m := common
		if m == nil || ownsWorld(own) {
			var err error
			if m, err = newMachine(r, own); err != nil {
				return nil, err
			}
			if r.machines = append(r.machines, m); !ownsWorld(own) {
				common = m
			}
			m.plan()
		}
		l := &lane{machine: m, index: i, own: own, parted: math.NaN(), history: history{budget: options.HistoryBytes / len(owns)}}
		m.lanes, r.lanes = append(m.lanes, l), append(r.lanes, l)
		l.configure()
		frame := l.history.add(0)
		l.last = l.draw(frame)
		l.keep(frame)
	}
	r.replayCommands()
	return r, nil
}

// Setup returns the run's set-up, with the changes made so far in its user layer.
func (r *Run) Setup() Setup { return r.setup }

// Settings returns the settings that the lanes share.
func (r *Run) Settings() *Settings { return r.shared }

// Now returns the time of the latest frame.
func (r *Run) Now() time.Duration { return r.now }

// Next returns when the next frame of any lane is due.
func (r *Run) Next() time.Duration {
	if r.Working() {
		return r.now
	}
	next := Forever
	for _, m := range r.machines {
		next = min(next, m.due)
	}
	return r.replay.measured(next)
}

// Working reports whether a frame has been begun and not yet finished.
func (r *Run) Working() bool { return len(r.working) > 0 }

// Done reports whether the run has reached its duration.
func (r *Run) Done() bool { return r.Next() > r.setup.Duration }

// Advance runs the next frame of every lane that has one then. measured is the
// real time, which only clock=real uses. Between steps it asks whether it may go
// on, unless more is nil. If not it returns false, and the next call carries on.
func (r *Run) Advance(measured time.Duration, more func() bool) bool {
	if !r.Working() {
		r.begin(measured)
	}
	for ; r.worked < len(r.working); r.worked++ {
		for r.working[r.worked].work() {
			if more != nil && !more() {
				return false
			}
		}
	}
	r.end()
	return true
}

func (r *Run) begin(measured time.Duration) {
	due := r.Next()
	r.now = due
	if r.shared.RealClock && !r.replay.governsClock() {
		r.now = min(max(due, measured), max(due, r.setup.Duration))
	}
	r.replay.passFrame(r.now)
	for ; len(r.schedule) > 0 && r.schedule[0].At <= r.now; r.schedule = r.schedule[1:] {
		r.share(r.schedule[0].Command)
	}
	for _, m := range r.machines {
		if m.due <= r.now {
			r.working = append(r.working, m)
			m.begin(r.now)
		}
	}
}

func (r *Run) end() {
	for _, m := range r.working {
		m.end()
	}
	for _, l := range r.lanes {
		if l.machine.timing.At != r.now {
			continue
		}
		if frame := l.finishFrame(); r.onFrame != nil && l.machine.failure == nil {
			r.onFrame(frame, l.machine.stepHash())
		}
	}
	r.working, r.worked = r.working[:0], 0
	if r.recorder != nil {
		r.recorder.Frame(r.now, r.shared.RealClock)
	}
	for _, command := range r.deferred {
		r.deliver(command)
	}
	r.deferred = r.deferred[:0]
	r.replayCommands()
}

// Apply carries out a command that was given at the time at, between two frames.
// It must not be one that StartsAnew.
func (r *Run) Apply(command Command, at time.Duration) {
	if command.Verb != Set || command.Value.Setting.Scope > Drawing && command.Value.Setting.Scope < Viewer {
		r.leaveReplay()
	}
	r.share(command)
	if r.Working() {
		r.deferred = append(r.deferred, Timed{at, command})
		return
	}
	r.deliver(Timed{at, command})
}

// share makes a change show in the shared settings at once.
func (r *Run) share(command Command) {
	if command.Verb == Set {
		r.setup.User = r.setup.User.With(command.Value)
		r.shared = r.setup.Shared().Settings()
	}
}

func (r *Run) deliver(command Timed) {
	command.At = max(min(command.At, r.Next()-1), r.now) // so that a replay meets it between the same two frames
	if r.recorder != nil {
		r.recorder.Command(command)
	}
	for _, m := range r.machines {
		before := m.settings
		m.apply(command, m.timing)
		if before != m.settings {
			m.plan()
		}
	}
	for _, l := range r.lanes {
		l.redraw()
	}
}

// SetScale says how many pixels a metre has on screen, for the error figure.
func (r *Run) SetScale(pixelsPerMetre float64) {
	if r.pixelsPerMetre > 0 {
		for _, l := range r.lanes {
			l.meter.rescale(pixelsPerMetre / r.pixelsPerMetre)
		}
	}
	r.pixelsPerMetre = pixelsPerMetre
}

// Failure returns why a world has stopped, if one has. A reset starts it again.
func (r *Run) Failure() error {
	for _, m := range r.machines {
		if m.failure != nil {
			return m.failure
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

// Summary is a lane's figures over the whole run.
type Summary struct {
	Label   string
	Figures Figures
}

// Summaries returns a summary for each lane.
func (r *Run) Summaries() []Summary {
	summaries := make([]Summary, len(r.lanes))
	for i, l := range r.lanes {
		summaries[i] = Summary{l.label, l.meter.totalFigures(l)}
	}
	return summaries
}

// Summarize runs a set-up to the end of its duration.
func Summarize(setup Setup, pixelsPerMetre float64, more func() bool) ([]Summary, error) {
	run, err := Start(setup, Options{})
	if err != nil {
		return nil, err
	}
	run.SetScale(pixelsPerMetre)
	err = run.Finish(more)
	return run.Summaries(), err
}

// StopRecording lets the run go on with nobody writing it down.
func (r *Run) StopRecording() { r.recorder = nil }
