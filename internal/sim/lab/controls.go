package lab

import (
	"time"

	"fixstep/internal/sim/setup"
)

// This file brings the player's controls to the steps. A step sees only what came before it began.
// On a thread of its own, that can be well before the frame that learns of the step.

// frameForce is the thrust that one frame added, under forces=per-frame.
type frameForce struct {
	at     time.Duration
	thrust float64
}

// steer moves the stick: at once on the main thread, where every step to come begins later.
func (m *machine) steer(command setup.Timed) {
	m.steering = append(m.steering, command)
	if !m.loop.Description().OwnThread {
		m.seeSteering(setup.Forever)
	}
}

// addFrameForce is the faulty game code that calls AddForce once a frame.
func (m *machine) addFrameForce(at time.Duration) {
	if !m.settings.ForcesPerFrame || m.scene.Craft == nil {
		m.forces = nil
		return
	}
	m.forces = append(m.forces, frameForce{at: at, thrust: withinStick(m.simulation.inputs.stick).Y})
}

// seeControls is called just before a step.
func (m *machine) seeControls() {
	const rounding = time.Microsecond // what comes just as a step begins is in time
	began := m.clock.Latest.At - m.loop.StepBeganAgo() + rounding
	m.seeSteering(began)
	if m.program != nil {
		m.seeProgramsJump()
	} else {
		m.seePress(began)
	}
	if m.settings.ForcesPerFrame && m.scene.Craft != nil {
		m.useUpForces(began)
	}
}

func (m *machine) seeSteering(began time.Duration) {
	for len(m.steering) > 0 && m.steering[0].At <= began {
		m.simulation.pilot.steer(m.steering[0].Command, m.loop.Sim)
		m.steering = m.steering[1:]
	}
}

func (m *machine) useUpForces(began time.Duration) {
	var thrust float64
	for len(m.forces) > 0 && m.forces[0].at <= began {
		thrust += m.forces[0].thrust
		m.forces = m.forces[1:]
	}
	m.simulation.give(setup.Command{Verb: setup.StepThrust, Thrust: thrust})
}

func (m *machine) seePress(began time.Duration) {
	if m.settings.Poll && m.loop.Description().OwnThread {
		m.button.releaseUpTo(began - m.clock.Latest.Length) // a polled press lasts for one frame
	}
	press, pressed := m.button.see(began, m.settings.Poll)
	if !pressed {
		return
	}
	if !press.seenBefore { // several steps may see a polled press, but the picture answers it once
		m.news.presses = append(m.news.presses, seenPress{at: press.at, sim: m.loop.Sim})
	}
	m.simulation.give(setup.Command{Verb: setup.Jump})
}

// endPolledPress is called at the end of a frame. A thread of its own knows no frames: see seePress.
func (m *machine) endPolledPress() {
	if m.settings.Poll && !m.loop.Description().OwnThread {
		m.button.releaseUpTo(setup.Forever)
	}
}
