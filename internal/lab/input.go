package lab

import (
	"time"

	"fixstep/world"
)

const (
	jumpSpeed = 5.0 // m/s
	// mostDropped bounds the bodies that the sandbox adds, and with them a student's work.
	mostDropped = 100
	// mostWaiting bounds the presses in the latch when they come faster than steps.
	mostWaiting = 1000
)

// hands is everything that reaches a world from outside. Commands arrive by the
// clock; here they become inputs tied to a tick, which is what a recording keeps.
type hands struct {
	waiting       []time.Duration // when each press was made that no step has seen
	made, seen    int64
	pilot         pilot
	stick         world.Vec
	stepLength    float64
	order         world.Order
	held, dropped int // held counts from 1
	heldAt        world.Vec
	tape          *tapePlayer
}

func (h *hands) start(replay *Replay, machine int) {
	if replay != nil {
		h.tape = replay.player(machine)
	}
}

// apply carries out a command. A new frame rate counts from the given frame.
func (m *machine) apply(command Timed, from Timing) {
	switch command.Verb {
	case Set:
		m.user = m.user.With(command.Value)
		m.configure(from)
		if command.Value.Setting.Scope != Viewer {
			for _, lane := range m.lanes {
				lane.restartFigures()
			}
		}
	case Stall:
		m.stall = min(m.stall+command.Length, Year)
	case Jump:
		m.press(command.At)
	case Thrust, Left, Right, Stick:
		m.hands.pilot.steer(command.Command, m.loop.Sim)
	default:
		m.input(command.Command)
	}
}

func (m *machine) press(at time.Duration) {
	m.hands.made++
	if len(m.hands.waiting) < mostWaiting {
		m.hands.waiting = append(m.hands.waiting, at)
	}
}

// pressOnSchedule makes the presses of press-every that fell since the last frame.
func (m *machine) pressOnSchedule(since time.Duration) {
	if every := m.settings.PressEvery; every > 0 {
		for at := (since/every + 1) * every; at <= m.timing.At; at += every {
			m.press(at)
		}
	}
}

// endPolledPresses lets go of the button: a polled press lasts for one frame.
func (m *machine) endPolledPresses() {
	if m.settings.Poll {
		m.hands.waiting = m.hands.waiting[:0]
	}
}

// beforeStep gives the world this tick's inputs, and returns the length of the step.
func (m *machine) beforeStep(dt float64) float64 {
	h, steady := &m.hands, m.loop.stepper.traits().Steady
	m.playTape(nil)
	if m.settings.Order != h.order {
		m.input(Change(orderValues[m.settings.Order]))
	}
	if steady && dt != h.stepLength {
		m.input(Command{Verb: stepLengthVerb, seconds: dt})
	}
	if steady && h.stepLength > 0 {
		dt = h.stepLength // in a replay, the recorded tick decides and not the clock
	}
	if len(h.waiting) > 0 {
		m.seePress()
	}
	if scene := m.run.setup.Scene; scene.Craft != nil {
		if stick := h.pilot.sample(m, dt); stick != h.stick {
			m.input(Command{Verb: Stick, Vec: stick})
		}
		fly(m.world, scene, h.stick, dt)
	}
	return dt
}

var orderValues = [...]Value{Must(orderName, "position-first"), Must(orderName, "velocity-first")}

func (m *machine) seePress() {
	h := &m.hands
	h.seen++
	if !m.settings.Poll || m.loop.Steps == 0 {
		for _, lane := range m.lanes {
			lane.awaitPicture(h.waiting[0], m.loop.Sim)
		}
	}
	if !m.settings.Poll {
		h.waiting = h.waiting[1:]
	}
	m.input(Command{Verb: Jump})
}

// input changes the world now, unless a recording has the say.
func (m *machine) input(command Command) {
	if m.hands.tape != nil && m.hands.tape.governs(command) {
		m.playTape(&command)
		return
	}
	m.touch(command)
}

// touch is the one place where anything but a step changes a world.
func (m *machine) touch(command Command) {
	m.stepHash()
	if recorder := m.run.recorder; recorder != nil {
		recorder.Input(m.index, Input{m.loop.Tick, command})
	}
	h, scene := &m.hands, m.run.setup.Scene
	switch command.Verb {
	case Jump:
		m.world.Kick(scene.Watch, world.Vec{Y: jumpSpeed}, 0)
	case Stick:
		h.stick = command.Vec
	case Set:
		h.order = Values{command.Value}.Settings().Order
		m.world.SetOrder(h.order)
	case stepLengthVerb:
		if h.stepLength > 0 && command.seconds > h.stepLength {
			m.world.ForgetContacts()
		}
		h.stepLength = command.seconds
	case Reset:
		m.reset()
	default:
		m.handle(command)
	}
}

func (m *machine) reset() {
	m.world.Reset(uint64(m.settings.Seed))
	m.failure = nil
	m.hands.held, m.hands.dropped, m.hands.pilot = 0, 0, pilot{}
	m.probe.restart()
	m.track = track{}
	for _, lane := range m.lanes {
		lane.forgetPath()
	}
}
