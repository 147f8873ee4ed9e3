package lab

import (
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
)

// machine is one modelled computer: a clock that gives it frames, a loop that
// turns them into steps, and the simulation that takes the steps. Lanes that
// differ only in drawing look at the same machine.
type machine struct {
	scene    *setup.Scene
	layers   setup.Layers
	own      setup.Values // those of its lanes that reach beyond drawing
	user     setup.Values // its own copy, since it meets the schedule at its own frames
	schedule []setup.Timed
	settings *setup.Settings

	clock      timing.FrameClock
	leastDelay time.Duration // from the start of any frame to the screen
	loop       *timing.GameLoop
	simulation *simulation
	fountain   *fountain    // nil if there are no particles
	program    *programLink // nil unless a student's program is the loop
	button     button
	gun        gun
	steering   []setup.Timed // that no step has seen yet
	forces     []frameForce  // that no step has used up

	tracked      bool  // its watched body is compared with other machines'
	cutNextFrame bool  // if it is very long
	steadyTick   int64 // steps before it belong to neither the old physics rate nor the new
	bodySteps    float64

	news     machineNews
	snapshot snapshot
}

func newMachine(plan *setup.Setup, own setup.Values, number int) (*machine, error) {
	m := &machine{
		scene:    plan.Scene,
		layers:   plan.Layers(),
		own:      own.InScope(setup.Machine),
		user:     plan.User,
		schedule: plan.OrderedSchedule(),
	}
	m.settings = m.layers.Resolve(m.user, m.own)
	var err error
	m.simulation, err = newSimulation(plan, m.settings, number)
	if err != nil {
		return nil, err
	}
	m.loop = timing.NewGameLoop(m.settings)
	m.fountain = configureFountain(nil, m.scene, m.settings)
	m.clock.HasOldLimiter = plan.Replay != nil && plan.Replay.HasOldLimiter
	m.clock.Configure(m.settings, timing.Times{})
	m.clock.Plan(0)
	m.leastDelay = timing.LeastDelay(m.settings)
	return m, nil
}

// beginFrame applies what the schedule has for this frame, reads the clock,
// and hands the time to the loops.
func (m *machine) beginFrame(at time.Duration) {
	last := m.clock.Latest
	m.simulation.now = at
	m.clock.MeasureLoad(at)
	for len(m.schedule) > 0 && m.schedule[0].At <= at {
		m.apply(m.schedule[0], timing.Times{Number: last.Number + 1, At: at})
		m.schedule = m.schedule[1:]
	}
	m.clock.Begin(at)
	m.button.pressEvery(m.settings.PressEvery, last.At, at)
	m.addFrameForce(at)
	m.loop.Begin(&m.clock.Latest)
	if m.program != nil {
		m.beginProgramFrame()
	}
	if m.fountain != nil {
		m.fountain.loop.Begin(&m.clock.Latest)
	}
	if m.cutNextFrame {
		m.cutNextFrame = false
		m.cutLongFrame()
	}
}

// takeStep takes the frame's next step, and reports whether there was one.
func (m *machine) takeStep() bool {
	m.playRecordedCut()
	if m.program != nil && m.serveProgram() {
		return true
	}
	if dt, ok := m.loop.Next(); ok {
		m.stepWorld(dt, m.loop.Description().Steady)
		return true
	}
	if m.fountain == nil {
		return false
	}
	stepped := m.fountain.takeStep()
	if stepped {
		m.bodySteps += particleWork(m.settings.Particles)
	}
	return stepped
}

func (m *machine) stepWorld(dt float64, steady bool) {
	sim := m.simulation
	dt = sim.prepareStep(dt, steady)
	m.seeControls()
	sim.step(dt, m.loop.Sim)
	m.loop.RecordStep(dt)
	m.bodySteps += float64(len(sim.world.Bodies()))
	if sim.failure != nil {
		return
	}
	watched := sim.watched()
	m.loop.Log().NoteMove(watched.From.Position, watched.To.Position)
	m.news.addStep(watched, &m.loop.Progress, sim.resets)
	if m.tracked {
		sim.track.add(watched, m.clock.Latest.Clock.Seconds()-m.loop.Behind())
	}
}

// endFrame adds up the frame's work, which decides when the next one starts.
func (m *machine) endFrame() {
	m.loop.End()
	work := m.loop.Work
	if m.fountain != nil {
		m.fountain.loop.End()
		work += m.fountain.loop.Work
	}
	m.clock.End(work)
	m.endPolledPress()
	frame := &m.clock.Latest
	m.gun.update(frame.Delta, m.settings, Bullet{At: frame.At, From: m.simulation.watched().To.Position})
	if m.program != nil {
		m.measureProgramFrame()
	}
}

// applyBetweenFrames carries out a command that was not in the schedule.
func (m *machine) applyBetweenFrames(command setup.Timed, now time.Duration) {
	m.simulation.now = now
	m.apply(command, m.clock.Latest)
	if command.Verb == setup.Set {
		m.clock.Plan(now)
	}
}

// apply carries out a command. A new frame rate counts from the given frame.
func (m *machine) apply(command setup.Timed, from timing.Times) {
	switch command.Verb {
	case setup.Set:
		m.change(command.Value, from)
	case setup.Stall:
		m.clock.Stall(command.Length)
	case setup.Jump:
		m.button.press(command.At)
	case setup.Thrust, setup.Left, setup.Right, setup.Stick:
		m.steer(command)
	case setup.Reset:
		m.reset(command.Command)
	default:
		m.simulation.give(command.Command)
	}
}

func (m *machine) reset(command setup.Command) {
	m.steering = nil
	m.forces = nil
	before := m.simulation.watched().To.Pose
	m.simulation.give(command)
	if m.program != nil { // no step tells it of this jump, so it could not blend rightly
		m.program.hideJump(before, m.simulation.watched())
	}
}

func (m *machine) change(value setup.Value, from timing.Times) {
	old := m.settings
	m.user = m.user.With(value)
	m.settings = m.layers.Resolve(m.user, m.own)

	m.clock.Configure(m.settings, from)
	m.leastDelay = timing.LeastDelay(m.settings)
	m.loop.Configure(m.settings)
	m.simulation.settings = m.settings
	m.fountain = configureFountain(m.fountain, m.scene, m.settings)
	if m.settings.Seed != old.Seed {
		m.loop.Reseed(m.settings.Seed)
	}
	if m.settings.Physics != old.Physics || m.settings.DT != old.DT {
		m.steadyTick = m.loop.Tick + 2 // the step under way, and the one after it
	}

	m.news.settingsChanged = true
	if value.Setting.Scope != setup.Viewer {
		m.news.restart = &restart{counts: m.counts(), steadyTick: m.steadyTick}
	}
}
