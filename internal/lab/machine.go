package lab

import (
	"fmt"
	"math/rand/v2"
	"time"

	"fixstep/loop"
	"fixstep/world"
)

// Timing is when a frame happened, and what it cost.
type Timing struct {
	Number int64
	At     time.Duration // when it truly started
	Length time.Duration // since the last frame truly started
	Clock  time.Duration // At, as the frame read it through the noise
	Delta  time.Duration // Length, likewise
	Work   time.Duration // steps, drawing and any stall
}

// machine is one modelled computer: a frame source, a loop and a world. Lanes
// that differ only in drawing look at the same machine.
type machine struct {
	run      *Run
	index    int
	lanes    []*lane
	own      Values // those of its lanes that reach beyond drawing
	user     Values // its own copy, since it meets the schedule at its own frames
	schedule []Timed
	settings *Settings

	display      loop.Display
	captureStart int64
	source       frameSource
	noise, draws *rand.Rand
	due          time.Duration // when the next frame starts
	timing       Timing
	stall        time.Duration // to be added to the next frame's work
	load         load

	loop     gameLoop
	calls    []Call
	world    *world.World
	fountain *fountain
	hands    hands
	probe    probe
	track    track
	hash     uint64
	hashed   int64 // the tick that hash belongs to, plus one
	failure  error
}

// The random streams are kept apart, so that using one does not shift another.
const (
	noiseStream = iota
	drawStream
	stepStream
	particleStream
)

func stream(seed int64, purpose uint64) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(seed), purpose))
}

func newMachine(run *Run, own Values) (*machine, error) {
	m := &machine{run: run, index: len(run.machines), user: run.setup.User, schedule: run.schedule}
	m.own = own.Where(func(v Value) bool { return v.Setting.Scope == Machine })
	seed := run.setup.resolve(m.user, m.own).Seed
	var err error
	if m.world, err = world.New(run.setup.Scene.Scene, uint64(seed)); err != nil {
		return nil, err
	}
	m.hands.start(run.setup.Replay, m.index)
	m.probe.start(run.setup.Scene)
	m.configure(Timing{})
	return m, nil
}

// configure chooses the machine's parts from its settings. A new frame rate
// counts from the given frame.
func (m *machine) configure(from Timing) {
	old, s := m.settings, m.run.setup.resolve(m.user, m.own)
	m.settings = s
	if old == nil || old.Seed != s.Seed {
		m.noise, m.draws, m.loop.random = stream(s.Seed, noiseStream), stream(s.Seed, drawStream), stream(s.Seed, stepStream)
	}
	if old == nil || old.Display != s.Display {
		m.display = loop.Display{Rate: s.Display, Epoch: from.At}
	}
	if old == nil || old.Capture != s.Capture || old.SwapChain != s.SwapChain {
		m.captureStart = from.Number
	}
	m.source = newSource(s, sourceStart{m.display, m.captureStart})
	m.loop.configure(s, s.OwnThread, s.StepCost)
	m.fountain = m.fountain.configure(m.run.setup.Scene, s)
	for _, lane := range m.lanes {
		lane.configure()
	}
}

// plan works out when the next frame starts.
func (m *machine) plan() { m.due = m.source.next(&m.timing, m.run.now) }

// begin starts a frame: it reads the clock and hands the time to the loops.
func (m *machine) begin(at time.Duration) {
	last := m.timing
	m.load.closeInterval(m.source, &last, at)
	for len(m.schedule) > 0 && m.schedule[0].At <= at {
		m.apply(m.schedule[0], Timing{Number: last.Number + 1, At: at})
		m.schedule = m.schedule[1:]
	}
	clock := at
	if noise := m.settings.Noise; noise > 0 {
		clock += Cost{-noise, noise}.draw(m.noise)
	}
	clock = max(clock, last.Clock)
	m.timing = Timing{Number: last.Number + 1, At: at, Length: at - last.At, Clock: clock, Delta: clock - last.Clock}

	m.pressOnSchedule(last.At)
	m.loop.begin(&m.timing)
	if m.fountain != nil {
		m.fountain.loop.begin(&m.timing)
	}
}

// work takes the frame's next step, and reports whether there was one.
func (m *machine) work() bool {
	if dt, ok := m.loop.next(); ok {
		m.step(dt)
		return true
	}
	return m.fountain != nil && m.fountain.work()
}

func (m *machine) step(dt float64) {
	dt = m.beforeStep(dt)
	if m.failure == nil {
		if err := m.world.Step(dt); err != nil {
			m.failure = fmt.Errorf("%w at step %d (%.3f s): a step of %.4g ms is too long for this scene",
				err, m.loop.Tick+1, m.loop.Sim+dt, dt*1000)
		}
	}
	m.loop.took(dt)
	if m.failure == nil {
		m.afterStep()
	}
	m.checkHash()
}

func (m *machine) afterStep() {
	if last := len(m.calls) - 1; last >= 0 && m.calls[last].Kind == CallStep {
		m.calls[last].From, m.calls[last].To = m.watched().From.Position.X, m.watched().To.Position.X
	}
	m.probe.observe(m.world)
	if len(m.run.machines) > 1 {
		m.track.add(m)
	}
	for _, lane := range m.lanes {
		lane.checkGuesses()
	}
}

// end finishes a frame: its lanes draw, and its work decides when the next one starts.
func (m *machine) end() {
	m.loop.end()
	drawing := m.settings.DrawCost.draw(m.draws)
	m.timing.Work = m.loop.work + drawing + m.stall
	if m.fountain != nil {
		m.fountain.loop.end()
		m.timing.Work += m.fountain.loop.work
	}
	m.stall = 0
	m.load.openInterval(m, drawing)
	m.endPolledPresses()
	m.plan()
}

// stepHash returns the world's hash as the last step left it. Inputs that come
// between steps do not change it, so a tick has one hash at any frame rate.
func (m *machine) stepHash() uint64 {
	if m.hashed != m.loop.Tick+1 {
		m.hash, m.hashed = m.world.Hash(), m.loop.Tick+1
	}
	return m.hash
}

func (m *machine) watched() *world.Motion { return &m.world.Motions()[m.run.setup.Scene.Watch] }
