package lab

import (
	"math"
	"time"

	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// These are in simulated seconds, so slow motion slows them too.
const (
	tapLength  = 0.3 // terminals report no key release, so a tap holds the stick this long
	tapEasing  = 0.06
	idleReturn = 10 // untouched for so long, the craft flies its course again
	courseRest = 0.8
)

const (
	fullTilt = 0.6 // radians
	turnRate = 9   // share of the way to the stick's tilt, per second
)

// pilot moves the craft's stick: as a person tells it to, or else to fly the
// scene's course. On a stick, X is tilt and Y is thrust.
type pilot struct {
	steered                bool
	steeredAt              float64
	target                 world.Vec
	thrustUntil, tiltUntil float64

	waypoint int
	rested   float64 // seconds spent at the waypoint

	real, sampled world.Vec
	interval      int64 // the number of the interval that was last sampled, from 1
	samples       int64
	history       StickHistory
}

func (p *pilot) steer(command setup.Command, now float64) {
	p.steered = true
	p.steeredAt = now
	switch command.Verb {
	case setup.Thrust:
		p.target.Y = 1
		p.thrustUntil = now + tapLength
	case setup.Left:
		p.target.X = -1
		p.tiltUntil = now + 2*tapLength
	case setup.Right:
		p.target.X = 1
		p.tiltUntil = now + 2*tapLength
	default:
		p.target = withinStick(command.Vec)
		p.thrustUntil = math.Inf(1)
		p.tiltUntil = math.Inf(1)
	}
}

func withinStick(v world.Vec) world.Vec { return world.Vec{X: clamp(v.X, -1, 1), Y: clamp(v.Y, 0, 1)} }

// moveStick eases the real stick toward where it is wanted, for one step.
func (p *pilot) moveStick(scene *setup.Scene, craft world.State, dt, now float64) {
	if p.target == (world.Vec{}) && now > p.steeredAt+idleReturn {
		p.steered = false
	}
	wanted := p.byHand(now)
	if !p.steered {
		wanted = p.byCourse(scene, craft, dt)
	}
	share := min(dt/tapEasing, 1)
	p.real = p.real.Add(wanted.Sub(p.real).Scale(share))
}

// sample returns what a step gets to see of the stick, which is read only so often.
func (p *pilot) sample(tick int64, now float64, every time.Duration) world.Vec {
	interval := tick
	if every > 0 {
		interval = int64(now/every.Seconds()+1e-9) + 1
	}
	isNew := interval != p.interval
	if isNew {
		p.interval = interval
		p.samples++
		// A transmitter has so many positions and no more, and they record in few digits.
		p.sampled = world.Vec{X: math.Round(p.real.X*1000) / 1000, Y: math.Round(p.real.Y*1000) / 1000}
	}
	p.history.add(tick, StickPoint{Real: p.real, Used: p.sampled, Sampled: isNew})
	return p.sampled
}

func (p *pilot) byHand(now float64) world.Vec {
	if now > p.thrustUntil {
		p.target.Y = 0
	}
	if now > p.tiltUntil {
		p.target.X = 0
	}
	return p.target
}

// byCourse steers toward the next point of the course, slowing as it gets near.
func (p *pilot) byCourse(scene *setup.Scene, craft world.State, dt float64) world.Vec {
	course := scene.Craft.Course
	if len(course) == 0 {
		return world.Vec{}
	}
	way := course[p.waypoint%len(course)].Sub(craft.Position)
	if way.Length() < 0.5 {
		p.rest(dt)
	}
	wantedVelocity := way.Scale(1.1 / max(way.Length()/3, 1))
	push := wantedVelocity.Sub(craft.Velocity).Scale(2.5).Sub(scene.Gravity)
	return withinStick(world.Vec{
		X: math.Atan2(push.X, max(push.Y, 1)) / fullTilt,
		Y: push.Y / max(math.Cos(craft.Angle), 0.5) / scene.Craft.Thrust,
	})
}

func (p *pilot) rest(dt float64) {
	p.rested += dt
	if p.rested > courseRest {
		p.waypoint++
		p.rested = 0
	}
}

// engineKick returns what one step of the stick adds to a craft: its engine
// fires, and it turns toward the stick's tilt. Thrust that frames added up may be above 1.
func engineKick(craft *setup.Craft, state world.State, stick world.Vec, dt float64) (velocity world.Vec, spin float64) {
	velocity = world.Vec{Y: stick.Y * craft.Thrust * dt}.Rotate(state.Angle)
	turn := math.Remainder(-stick.X*fullTilt-state.Angle, 2*math.Pi)
	wantedSpin := turn * min(turnRate, 1/dt)
	return velocity, wantedSpin - state.Spin
}
