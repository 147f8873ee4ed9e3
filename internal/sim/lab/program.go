package lab

import (
	"math"
	"time"

	"fixstep/internal/sim/protocol"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/world"
)

// Program is a student's own loop, as a driver hands it over.
type Program interface {
	// Next returns its next request, if it is Asking. It waits for a moment at most.
	Next() (protocol.Request, Readiness)
	Reply(line string)
}

// Readiness says whether a program has a request.
type Readiness int

// The states of a program.
const (
	Asking  Readiness = iota
	Working           // it will ask soon, so the frame waits
	Absent            // it has crashed or hangs, so the other lanes go on without it
)

// Student gives a run's first lane to a program. That lane must have a machine of its own.
type Student struct {
	Program       Program // while it is nil, the lane stands still
	SeesTeleports bool    // and wrapped angles; otherwise the body seems to move on without a break
}

// programLink is a machine's side of its talk with a program.
type programLink struct {
	Student
	started     bool // it has asked for its first frame
	awaitsFrame bool // it has asked for another, which has not begun
	frameIsOver bool

	press     *press // the latest that it was told of, until a step jumps
	wantsJump bool   // in the step that it has just asked for

	hidden  world.Pose // what is added to the body's pose, to undo the jumps that the program is not shown
	drawn   world.Pose // as the program gave it
	instant instantEstimate
}

// giveTo must be called before the first frame.
func (m *machine) giveTo(student Student) {
	m.loop = timing.NewProgramLoop(m.settings)
	m.program = &programLink{Student: student, drawn: m.simulation.watched().To.Pose}
}

// beginProgramFrame lets a program that is waiting for a frame go on.
func (m *machine) beginProgramFrame() {
	p := m.program
	p.frameIsOver = false
	if !p.awaitsFrame {
		return
	}
	p.awaitsFrame = false
	pressed := len(m.button.waiting) > 0
	if pressed {
		p.press = &press{at: m.button.waiting[0].at}
		m.button.releaseUpTo(setup.Forever)
	}
	p.Program.Reply(protocol.FrameReply(true, pressed))
}

// serveProgram answers one request, and reports whether the frame goes on.
func (m *machine) serveProgram() bool {
	p := m.program
	if p.frameIsOver || p.Program == nil {
		return false
	}
	request, readiness := p.Program.Next()
	switch {
	case readiness == Absent:
		p.frameIsOver = true
	case readiness == Working:
	case request.Kind != protocol.Frame:
		p.Program.Reply(m.answer(request))
	case p.started:
		p.awaitsFrame = true
		p.frameIsOver = true
	default: // what came before was its set-up, and this frame is its first
		p.started = true
		p.awaitsFrame = true
		m.beginProgramFrame()
	}
	return !p.frameIsOver
}

func (m *machine) answer(request protocol.Request) string {
	switch request.Kind {
	case protocol.Hello:
		return protocol.HelloReply(m.settings.Physics)
	case protocol.Now:
		return protocol.NowReply(m.programClock())
	case protocol.Draw:
		m.program.drawn = withinReach(request.Pose)
		return protocol.DrawReply
	case protocol.Step:
		m.stepForProgram(request)
	}
	return m.program.describe(m.simulation.watched())
}

func (m *machine) programClock() time.Duration {
	if !m.program.started {
		return m.settings.Uptime
	}
	return m.settings.Uptime + m.clock.Latest.Clock + m.loop.Work
}

// withinReach keeps a wild pose from overflowing the figures and the picture.
func withinReach(pose world.Pose) world.Pose {
	const far = 1e9
	position := world.Vec{X: clamp(pose.Position.X, -far, far), Y: clamp(pose.Position.Y, -far, far)}
	return world.Pose{Position: position, Angle: clamp(pose.Angle, -far, far)}
}

func (m *machine) stepForProgram(request protocol.Request) {
	// A right loop in float32 or in whole nanoseconds must still meet the built-in one bit for bit.
	const closeEnough = 0.001
	dt, exact := request.DT, m.settings.Physics.Seconds()
	isSteady := math.Abs(dt-exact) <= closeEnough*exact
	if isSteady {
		dt = exact
	}
	m.loop.Ask(dt)
	dt, ok := m.loop.Next()
	if !ok {
		return // a step of no length
	}
	p, before := m.program, m.simulation.watched().To.Pose
	p.wantsJump = request.Jump
	m.stepWorld(dt, isSteady)
	if !p.SeesTeleports && m.simulation.failure == nil {
		p.hideJump(before, m.simulation.watched())
	}
}

// seeProgramsJump stands in for seePress: the program says which step jumps.
func (m *machine) seeProgramsJump() {
	p := m.program
	if !p.wantsJump {
		return
	}
	m.button.seen++
	if p.press != nil {
		m.news.presses = append(m.news.presses, seenPress{at: p.press.at, sim: m.loop.Sim})
		p.press = nil
	}
	m.simulation.give(setup.Command{Verb: setup.Jump})
}

// hideJump is given the body's pose before a step or a reset, and its motion after.
func (p *programLink) hideJump(before world.Pose, after *world.Motion) {
	p.hidden.Position = p.hidden.Position.Add(before.Position.Sub(after.From.Position))
	p.hidden.Angle += before.Angle - after.From.Angle
}

func (p *programLink) describe(watched *world.Motion) string {
	state := watched.To
	state.Position = state.Position.Add(p.hidden.Position)
	state.Angle += p.hidden.Angle
	if p.SeesTeleports {
		state.Angle = math.Remainder(state.Angle, 2*math.Pi)
	}
	return protocol.BodyReply(state, p.showsTeleport(watched))
}

func (p *programLink) showsTeleport(watched *world.Motion) bool {
	return p.SeesTeleports && watched.Jump != world.Vec{}
}

// pose returns the last one that the program drew, as it lies in the world.
func (p *programLink) pose() world.Pose {
	return world.Pose{Position: p.drawn.Position.Sub(p.hidden.Position), Angle: p.drawn.Angle - p.hidden.Angle}
}
