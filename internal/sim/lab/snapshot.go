package lab

import (
	"math"
	"time"

	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
	"fixstep/loop"
	"fixstep/world"
)

// snapshot is all that a lane may know of its machine. One is taken after each
// frame and each command, and is valid until the machine next changes.
type snapshot struct {
	timing.Times
	timing.Progress
	load    timing.Load
	source  timing.SourceKind
	display loop.Display
	loop    *timing.Description
	user    setup.Values

	bodies     []world.Body
	motions    []world.Motion
	failed     bool
	failedAt   float64 // NaN unless it has
	energyGain float64
	counts     meter.Counts
	apex       float64
	shots      Shots
	flight     Flight
	grip       Grip
	fired      bool
	fountain   fountainSnapshot
	program    *programDrawing // nil for a built-in loop

	news machineNews
}

// machineNews is what has happened on a machine since its last snapshot.
type machineNews struct {
	settingsChanged bool
	restart         *restart // set if the recent figures must start afresh
	presses         []seenPress

	reset     bool
	stepped   bool
	respawned bool // the watched body did
	// firstStep shows where the watched body really went after the last
	// snapshot. It is unknown if the body was put back at its start first.
	firstStep      bodyStep
	firstStepKnown bool

	resetsBefore int // at the last snapshot
}

type restart struct {
	counts     meter.Counts
	steadyTick int64
}

type seenPress struct {
	at  time.Duration
	sim float64 // the picture answers once it shows a later instant than this
}

// bodyStep is one step of one body.
type bodyStep struct {
	motion      world.Motion
	end, length float64 // in simulated seconds
}

// addStep takes a step of the watched body, made after so many resets in all.
func (n *machineNews) addStep(watched *world.Motion, progress *timing.Progress, resets int) {
	if !n.stepped && resets == n.resetsBefore && !watched.Respawned {
		n.firstStep = bodyStep{motion: *watched, end: progress.Sim, length: progress.LastStep}
		n.firstStepKnown = true
	}
	n.stepped = true
	n.respawned = n.respawned || watched.Respawned
}

// takeSnapshot renews the machine's snapshot, and starts the news afresh.
func (m *machine) takeSnapshot() {
	sim := m.simulation
	m.news.reset = sim.resets != m.news.resetsBefore
	energyGain := m.snapshot.energyGain
	if m.news.stepped || m.news.reset { // it takes a look at every body
		energyGain = sim.world.Energy() - sim.startEnergy
	}
	m.snapshot = snapshot{
		Times:      m.clock.Latest,
		Progress:   m.loop.Progress,
		load:       m.clock.Load,
		source:     m.clock.Source(),
		display:    m.clock.Display(),
		loop:       m.loop.Description(),
		user:       m.user,
		bodies:     sim.world.Bodies(),
		motions:    sim.world.Motions(),
		failed:     sim.failure != nil,
		failedAt:   math.NaN(),
		energyGain: energyGain,
		counts:     m.counts(),
		apex:       sim.probe.apex,
		shots:      sim.probe.shots,
		flight:     Flight{Stick: sim.inputs.stick, Steered: sim.pilot.steered, Landing: sim.probe.landing},
		grip:       sim.inputs.grip,
		fired:      m.gun.hasFired,
		news:       m.news,
	}
	if m.program != nil {
		m.snapshot.addProgram(m.program)
	}
	if m.scene.Footage != nil { // a log does not say when its frames were seen
		m.snapshot.Seen = m.snapshot.At
	}
	if m.snapshot.failed {
		m.snapshot.failedAt = sim.failedAt
	}
	if m.fountain != nil {
		m.snapshot.fountain = m.fountain.snapshot()
	}
	m.news = machineNews{resetsBefore: sim.resets}
}

func (m *machine) counts() meter.Counts {
	counts := m.simulation.probe.counts
	counts.Presses = m.button.made
	counts.PressesSeen = m.button.seen
	counts.Steps = m.loop.Tick
	counts.StickSamples = m.simulation.pilot.samples
	return counts
}
