package lab

import (
	"fmt"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/world"
)

const jumpSpeed = 5.0 // m/s

// simulation is a world with all that reaches it from outside. Commands arrive
// by the clock. Here they become inputs tied to a tick, which is what a
// recording keeps, so that a replay is the same at any frame rate.
type simulation struct {
	number   int // among the run's worlds
	scene    *setup.Scene
	settings *setup.Settings
	now      time.Duration

	world       *world.World
	tick        int64
	resets      int
	failure     error
	failedAt    float64 // simulated seconds
	startEnergy float64
	inputs      inputState
	pilot       pilot
	probe       probe
	track       track

	recorder   Recorder
	log        *logPlayer // nil unless a recording is playing
	divergence divergence
	lastHash   uint64
	hashKnown  bool
}

// inputState is what the inputs so far have left in force.
type inputState struct {
	stick      world.Vec
	stepLength float64
	order      world.Order
	grip       Grip
	dropped    int
	decay      world.Decay

	stepThrust    float64 // in place of the stick's, for one step
	hasStepThrust bool
}

func newSimulation(plan *setup.Setup, settings *setup.Settings, number int) (*simulation, error) {
	w, err := world.New(plan.Scene.Scene, uint64(settings.Seed))
	if err != nil {
		return nil, err
	}
	return &simulation{
		number:      number,
		scene:       plan.Scene,
		settings:    settings,
		world:       w,
		startEnergy: w.Energy(),
		probe:       newProbe(plan.Scene),
		log:         newLogPlayer(plan.Replay, number),
	}, nil
}

func (s *simulation) watched() *world.Motion { return &s.world.Motions()[s.scene.Watch] }

var orderValues = [...]setup.Value{
	world.PositionFirst: setup.Must(setup.IntegratorName, "position-first"),
	world.VelocityFirst: setup.Must(setup.IntegratorName, "velocity-first"),
	world.Explicit:      setup.Must(setup.IntegratorName, "explicit"),
	world.Leapfrog:      setup.Must(setup.IntegratorName, "leapfrog"),
}

var decayValues = [...]setup.Value{
	world.ExactDecay:    setup.Must(setup.DecayName, "exact"),
	world.LinearDecay:   setup.Must(setup.DecayName, "linear"),
	world.ConstantDecay: setup.Must(setup.DecayName, "constant"),
}

// prepareStep gives the world the inputs that come first at each tick, and
// returns the length of the step. In a replay of a loop whose steps all have
// one length, that is the recorded length and not the loop's.
func (s *simulation) prepareStep(dt float64, steady bool) float64 {
	s.playDueInputs()
	if s.settings.Order != s.inputs.order {
		s.give(setup.Change(orderValues[s.settings.Order]))
	}
	if s.settings.Decay != s.inputs.decay {
		s.give(setup.Change(decayValues[s.settings.Decay]))
	}
	if !steady {
		return dt
	}
	if dt != s.inputs.stepLength {
		s.give(setup.Command{Verb: setup.StepLength, Seconds: dt})
	}
	if s.inputs.stepLength == 0 { // the recording was of another kind of loop
		return dt
	}
	return s.inputs.stepLength
}

// step moves the world on by dt from the simulated time sim. A world that has failed stands still.
func (s *simulation) step(dt, sim float64) {
	if s.scene.Craft != nil {
		s.fly(dt, sim)
	}
	s.tick++
	s.hashKnown = false
	if s.failure == nil {
		if err := s.world.Step(dt); err != nil {
			s.failedAt = sim + dt
			s.failure = fmt.Errorf("%w at step %d (%.3f s): a step of %.4g ms is too long for this scene",
				err, s.tick, s.failedAt, dt*1000)
		}
	}
	if s.failure == nil {
		s.probe.observe(s.world.Motions())
	}
	if s.recorder != nil {
		s.recorder.Step(s.number, uint32(s.hash()), s.world.Sum())
	}
	s.compareWithLog()
}

func (s *simulation) fly(dt, sim float64) {
	s.pilot.moveStick(s.scene, s.watched().To, dt, sim)
	stick := s.pilot.sample(s.tick+1, sim, s.settings.InputInterval)
	if stick != s.inputs.stick {
		s.give(setup.Command{Verb: setup.Stick, Vec: stick})
	}
	used := withinStick(s.inputs.stick)
	if s.inputs.hasStepThrust {
		used.Y = s.inputs.stepThrust
		s.inputs.hasStepThrust = false
	}
	velocity, spin := engineKick(s.scene.Craft, s.watched().To, used, dt)
	s.world.Kick(s.scene.Watch, velocity, spin)
}

// give changes the world now, unless a recording has the say.
func (s *simulation) give(command setup.Command) {
	s.dropFinishedLog()
	if s.log != nil && s.log.governs(command) {
		s.playIfNext(command.Verb)
		return
	}
	s.applyToWorld(setup.Input{Command: command, Seed: s.settings.Seed})
}

// applyToWorld is the one place where an input changes a world.
func (s *simulation) applyToWorld(input setup.Input) {
	s.hash() // while the world is still as the last step left it
	if s.recorder != nil {
		input.Tick = s.tick
		s.recorder.Input(s.number, input)
	}
	switch input.Verb {
	case setup.Jump:
		s.world.Kick(s.scene.Watch, world.Vec{Y: jumpSpeed}, 0)
	case setup.Stick:
		s.inputs.stick = input.Vec
	case setup.Set:
		s.set(input.Value)
	case setup.StepThrust:
		s.inputs.stepThrust = input.Thrust
		s.inputs.hasStepThrust = true
	case setup.StepLength:
		s.setStepLength(input.Seconds)
	case setup.Reset:
		s.reset(input.Seed)
	case setup.Hold:
		s.hold(input.Body, input.Vec)
	case setup.Release:
		s.release()
	case setup.Throw:
		s.throw(input.Vec)
	case setup.Drop:
		s.drop(input.Vec)
	}
}

// set takes one of the two settings that are inputs.
func (s *simulation) set(value setup.Value) {
	settings := setup.Values{value}.Settings()
	if value.Setting.Name == setup.DecayName {
		s.inputs.decay = settings.Decay
		s.world.SetDecay(settings.Decay)
		return
	}
	s.inputs.order = settings.Order
	s.world.SetOrder(settings.Order)
}

func (s *simulation) setStepLength(seconds float64) {
	if s.inputs.stepLength > 0 && seconds > s.inputs.stepLength {
		s.world.ForgetContacts() // or the longer step would burst a pile
	}
	s.inputs.stepLength = seconds
}

func (s *simulation) reset(seed int64) {
	s.world.Reset(uint64(seed))
	s.startEnergy = s.world.Energy()
	s.resets++
	s.failure = nil
	s.inputs.grip = Grip{}
	s.inputs.dropped = 0
	s.pilot = pilot{}
	s.track = track{}
	s.probe.restart()
}

// hash returns the world's hash as the last step left it. Inputs that come
// between steps do not change it, so a tick has one hash at any frame rate.
func (s *simulation) hash() uint64 {
	if !s.hashKnown {
		s.lastHash = s.world.Hash()
		s.hashKnown = true
	}
	return s.lastHash
}
