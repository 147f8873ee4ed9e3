package lab

import (
	"math"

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
	// stickHistory is how many steps of the stick are kept for the plot.
	stickHistory = 4096
)

// StickPoint is the stick at one step. X is tilt and Y is thrust.
type StickPoint struct {
	Real, Used world.Vec
	Sampled    bool // a new sample reached this step
}

// pilot is the hand on the stick: a person's, or else the scripted course's.
type pilot struct {
	steered                bool
	steeredAt              float64
	target                 world.Vec
	thrustUntil, tiltUntil float64

	waypoint int
	arrived  float64 // seconds spent at the waypoint

	real, used world.Vec
	slot       int64 // the sampling interval that used came from, plus one
	samples    int64
	points     []StickPoint // a ring, by tick
}

func (p *pilot) steer(command Command, now float64) {
	p.steered, p.steeredAt = true, now
	switch command.Verb {
	case Thrust:
		p.target.Y, p.thrustUntil = 1, now+tapLength
	case Left:
		p.target.X, p.tiltUntil = -1, now+2*tapLength
	case Right:
		p.target.X, p.tiltUntil = 1, now+2*tapLength
	default:
		p.target, p.thrustUntil, p.tiltUntil = withinStick(command.Vec), math.Inf(1), math.Inf(1)
	}
}

func withinStick(v world.Vec) world.Vec {
	return world.Vec{X: min(max(v.X, -1), 1), Y: min(max(v.Y, 0), 1)}
}

// sample moves the real stick on by a step, and returns what that step gets to see of it.
func (p *pilot) sample(m *machine, dt float64) world.Vec {
	now := m.loop.Sim
	if p.steered && p.target == (world.Vec{}) && now > p.steeredAt+idleReturn {
		p.steered = false
	}
	wanted := p.byHand(now)
	if !p.steered {
		wanted = p.byCourse(m.run.setup.Scene, m.watched().To, dt)
	}
	p.real = p.real.Add(wanted.Sub(p.real).Scale(min(dt/tapEasing, 1)))

	slot := m.loop.Tick + 1
	if interval := m.settings.InputInterval; interval > 0 {
		slot = int64(now/interval.Seconds()+1e-9) + 1
	}
	sampled := slot != p.slot
	if sampled {
		// A transmitter has so many positions and no more, and they record in few digits.
		p.slot, p.used = slot, world.Vec{X: math.Round(p.real.X*1000) / 1000, Y: math.Round(p.real.Y*1000) / 1000}
		p.samples++
	}
	if p.points == nil {
		p.points = make([]StickPoint, stickHistory)
	}
	p.points[(m.loop.Tick+1)%stickHistory] = StickPoint{p.real, p.used, sampled}
	return p.used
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
func (p *pilot) byCourse(scene *Scene, craft world.State, dt float64) world.Vec {
	course := scene.Craft.Course
	if len(course) == 0 {
		return world.Vec{}
	}
	way := course[p.waypoint%len(course)].Sub(craft.Position)
	if way.Length() < 0.5 {
		if p.arrived += dt; p.arrived > courseRest {
			p.waypoint, p.arrived = p.waypoint+1, 0
		}
	}
	speed := way.Scale(1.1 / max(way.Length()/3, 1))
	push := speed.Sub(craft.Velocity).Scale(2.5).Sub(scene.Gravity)
	return withinStick(world.Vec{
		X: math.Atan2(push.X, max(push.Y, 1)) / fullTilt,
		Y: push.Y / max(math.Cos(craft.Angle), 0.5) / scene.Craft.Thrust,
	})
}

// fly turns the craft toward the stick's tilt and fires its engine, for one step.
func fly(w *world.World, scene *Scene, stick world.Vec, dt float64) {
	craft := w.Motions()[scene.Watch].To
	stick = withinStick(stick)
	turn := math.Remainder(-stick.X*fullTilt-craft.Angle, 2*math.Pi)
	thrust := world.Vec{Y: stick.Y * scene.Craft.Thrust * dt}.Rotate(craft.Angle)
	w.Kick(scene.Watch, thrust, turn*min(turnRate, 1/dt)-craft.Spin)
}
