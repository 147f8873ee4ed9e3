package lab

import (
	"math"

	"fixstep/world"
)

// Events is the running count of what happens now and then in a world.
type Events struct {
	Presses, PressesSeen int64
	Steps, Samples       int64 // of the stick
	Drops, Shots, Passed int64
	depths               float64
}

func (e Events) since(start Events) Events {
	return Events{
		e.Presses - start.Presses, e.PressesSeen - start.PressesSeen, e.Steps - start.Steps, max(e.Samples-start.Samples, 0),
		e.Drops - start.Drops, e.Shots - start.Shots, e.Passed - start.Passed, e.depths - start.depths,
	}
}

// Landing is how the craft last touched down.
type Landing struct {
	Down, OnPad bool
	Speed       float64
}

// probe takes the measurement that a scene asks for, from the steps themselves.
type probe struct {
	scene *Scene
	Events
	struck  []bool    // whether each body has met a wall in its present life
	heading []float64 // how each body's velocity agrees with its start's
	highest float64   // in the watched body's present flight
	apex    float64   // of its last whole flight
	rising  bool
	landing Landing
	flown   bool
}

func (p *probe) start(scene *Scene) {
	*p = probe{scene: scene, apex: math.NaN()}
	p.restart()
}

func (p *probe) restart() {
	p.struck, p.heading = make([]bool, len(p.scene.Bodies)), make([]float64, len(p.scene.Bodies))
	p.highest, p.rising, p.landing, p.flown = 0, false, Landing{}, false
}

func (p *probe) observe(w *world.World) {
	motions := w.Motions()[:len(p.scene.Bodies)]
	switch p.scene.Measure {
	case MeasureDepth:
		p.observeDepth(motions)
	case MeasureTunnelling:
		p.observeShots(motions)
	case MeasureApex:
		p.observeApex(&motions[p.scene.Watch])
	}
	if p.scene.Craft != nil {
		p.observeLanding(&motions[p.scene.Watch])
	}
}

// clearance returns how far a body is from the nearest wall, and which that is.
func (p *probe) clearance(body int, pose world.Pose) (gap float64, wall int) {
	shape := &p.scene.Bodies[body]
	points := shape.Vertices
	if points == nil {
		points = []world.Vec{{}}
	}
	gap = math.Inf(1)
	for _, point := range points {
		at := pose.Locate(point)
		for i := range p.scene.Walls {
			if distance := p.scene.Walls[i].Distance(at) - shape.Radius; distance < gap {
				gap, wall = distance, i
			}
		}
	}
	return gap, wall
}

func (p *probe) observeDepth(motions []world.Motion) {
	for i := range motions {
		if p.struck[i] = p.struck[i] && !motions[i].Respawned; p.struck[i] {
			continue
		}
		if gap, _ := p.clearance(i, motions[i].To.Pose); gap < 0 {
			p.struck[i] = true
			p.Drops++
			p.depths -= gap
		}
	}
}

// observeShots counts a shot as passed if it ends its life still flying the way it started.
func (p *probe) observeShots(motions []world.Motion) {
	for i := range motions {
		if motions[i].Respawned {
			if p.Shots++; p.heading[i] > 0.5 {
				p.Passed++
			}
		}
		if launch := p.scene.Bodies[i].Start.Velocity; launch != (world.Vec{}) {
			p.heading[i] = motions[i].To.Velocity.Dot(launch) / launch.Dot(launch)
		}
	}
}

func (p *probe) observeApex(m *world.Motion) {
	rise := m.To.Position.Y - m.From.Position.Y
	switch {
	case m.Respawned:
		p.rising = false
	case rise > 1e-9 && m.From.Velocity.Y > 0.2 || rise > 0 && p.rising: // a push out of the floor is no jump
		p.rising, p.highest = true, m.To.Position.Y-p.scene.Bodies[p.scene.Watch].Start.Position.Y
	case p.rising:
		p.rising, p.apex = false, p.highest
	}
}

func (p *probe) observeLanding(m *world.Motion) {
	const touching, airborne = 0.02, 0.3
	switch gap, wall := p.clearance(p.scene.Watch, m.To.Pose); {
	case gap > airborne:
		p.flown, p.landing.Down = true, false
	case gap < touching && p.flown:
		p.flown = false
		p.landing = Landing{Down: true, OnPad: p.scene.WallLooks[wall].Pad, Speed: m.From.Velocity.Length()}
	}
}

func (m *machine) events() Events {
	events := m.probe.Events
	events.Presses, events.PressesSeen = m.hands.made, m.hands.seen
	events.Steps, events.Samples = m.loop.Tick, m.hands.pilot.samples
	return events
}
