package lab

import (
	"math"

	"fixstep/internal/sim/meter"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// Landing is how the craft last touched down.
type Landing struct {
	Down, OnPad bool
	Speed       float64
	Facing      world.Vec // the way that the surface faces: up for a floor
}

// probe takes the measurement that a scene asks for, from the steps themselves.
type probe struct {
	scene  *setup.Scene
	counts meter.Counts

	struck  []bool    // whether each body has met a wall in its present life
	heading []float64 // how each body's velocity agrees with its start's
	shots   Shots
	rising  bool
	highest float64 // in the watched body's present flight
	apex    float64 // of its last whole flight
	flown   bool    // the craft has been in the air since it last touched down
	landing Landing
}

func newProbe(scene *setup.Scene) probe {
	p := probe{scene: scene, apex: math.NaN()}
	p.restart()
	return p
}

// restart forgets what is under way, and keeps what has been measured.
func (p *probe) restart() {
	*p = probe{
		scene:   p.scene,
		counts:  p.counts,
		apex:    p.apex,
		struck:  make([]bool, len(p.scene.Bodies)),
		heading: make([]float64, len(p.scene.Bodies)),
	}
}

func (p *probe) observe(motions []world.Motion) {
	motions = motions[:len(p.scene.Bodies)] // bodies that the user dropped do not count
	switch p.scene.Measure {
	case setup.MeasureDepth:
		p.observeDepth(motions)
	case setup.MeasureTunnelling:
		p.observeShots(motions)
		p.shots.add(&motions[p.scene.Watch])
	case setup.MeasureApex:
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
		points = []world.Vec{{}} // a circle's centre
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

// observeDepth notes how deep each body is in a wall at the first step that finds it there.
func (p *probe) observeDepth(motions []world.Motion) {
	for i := range motions {
		if motions[i].Respawned {
			p.struck[i] = false
		}
		if p.struck[i] {
			continue
		}
		if gap, _ := p.clearance(i, motions[i].To.Pose); gap < 0 {
			p.struck[i] = true
			p.counts.Drops++
			p.counts.Depths -= gap
		}
	}
}

// observeShots counts a shot as passed if it ends its life still flying the way it started.
func (p *probe) observeShots(motions []world.Motion) {
	for i := range motions {
		if motions[i].Respawned {
			p.counts.Shots++
			if p.heading[i] > 0.5 {
				p.counts.Passed++
			}
		}
		if launch := p.scene.Bodies[i].Start.Velocity; launch != (world.Vec{}) {
			p.heading[i] = motions[i].To.Velocity.Dot(launch) / launch.Dot(launch)
		}
	}
}

func (p *probe) observeApex(m *world.Motion) {
	rise := m.To.Position.Y - m.From.Position.Y
	takesOff := rise > 1e-9 && m.From.Velocity.Y > 0.2 // a push out of the floor is no jump
	switch {
	case m.Respawned:
		p.rising = false
	case takesOff || p.rising && rise > 0:
		p.rising = true
		p.highest = m.To.Position.Y - p.scene.Bodies[p.scene.Watch].Start.Position.Y
	case p.rising:
		p.rising = false
		p.apex = p.highest
	}
}

func (p *probe) observeLanding(m *world.Motion) {
	const touching, airborne = 0.02, 0.3 // metres
	gap, wall := p.clearance(p.scene.Watch, m.To.Pose)
	switch {
	case gap > airborne:
		p.flown = true
		p.landing.Down = false
	case gap < touching && p.flown:
		p.flown = false
		p.landing = Landing{Down: true, OnPad: p.scene.WallLooks[wall].Pad, Speed: m.From.Velocity.Length()}
		p.landing.Facing = facing(&p.scene.Walls[wall], m.To.Position)
	}
}

// facing returns the way in which a point gets farther from a wall.
func facing(wall *world.Wall, point world.Vec) world.Vec {
	const nudge = 1e-3
	here := wall.Distance(point)
	return world.Vec{
		X: (wall.Distance(point.Add(world.Vec{X: nudge})) - here) / nudge,
		Y: (wall.Distance(point.Add(world.Vec{Y: nudge})) - here) / nudge,
	}
}
