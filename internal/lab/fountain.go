package lab

import (
	"math"
	"slices"

	"fixstep/world"
)

// Spark is a particle's drawn position, in 65536ths of the view from its top left.
type Spark struct{ X, Y uint16 }

// particle is measured in the same units as a spark, with y pointing down.
// Particles touch nothing, so they live in a plain slice: as Chipmunk bodies
// they would cost twenty times as much.
type particle struct {
	x, y, lastX, lastY float32
	vx, vy, launch     float32
}

// fountain is the particles, with a loop of their own on the machine's frames.
type fountain struct {
	loop      gameLoop
	particles []particle
	x, y      float32 // the nozzle
	gravity   float32
}

const (
	sparkSpan  = 1 << 16
	flightTime = 2.4 // seconds that the highest particle stays up
)

// configure returns the fountain that the settings ask for, or nil for none.
func (f *fountain) configure(scene *Scene, s *Settings) *fountain {
	if s.Particles == 0 {
		return nil
	}
	if f == nil {
		f = &fountain{}
		f.loop.random = stream(s.Seed, particleStream)
	}
	if int64(len(f.particles)) != s.Particles {
		f.fill(scene, s)
	}
	settings := *s
	if s.ParticleOwnThread {
		settings.Loop = Fixed
	}
	f.loop.configure(&settings, s.ParticleOwnThread, s.ParticleCost)
	return f
}

// fill starts the particles in mid flight, aimed to stay inside the view.
func (f *fountain) fill(scene *Scene, s *Settings) {
	random, size := stream(s.Seed, particleStream+1), scene.View.Size()
	nozzle := world.Vec{X: (scene.Nozzle.X - scene.View.Min.X) / size.X, Y: (scene.View.Max.Y - scene.Nozzle.Y) / size.Y}
	x, y := min(max(nozzle.X, 0.05), 0.95)*sparkSpan, min(max(nozzle.Y, 0.05), 0.999)*sparkSpan
	gravity := 8 * 0.94 * y / (flightTime * flightTime)
	spread := 0.95 * min(x, sparkSpan-x) / flightTime
	f.x, f.y, f.gravity = float32(x), float32(y), float32(gravity)

	const jets = 7
	f.particles = make([]particle, s.Particles)
	for i := range f.particles {
		aim := 2*float64(i%jets)/(jets-1) - 1
		vx := spread * min(max(0.85*aim+0.035*random.NormFloat64(), -1), 1)
		launch := -gravity * flightTime / 2 * (1 - 0.3*aim*aim) * (1 - 0.05*random.Float64())
		// Squaring bunches the particles into pulses, which make their motion visible.
		const pulses = 5
		age := -2 * launch / gravity * (float64(random.IntN(pulses)) + math.Pow(random.Float64(), 2.5)) / pulses
		px, py := float32(x+vx*age), float32(y+launch*age+gravity*age*age/2)
		f.particles[i] = particle{px, py, px, py, float32(vx), float32(launch + gravity*age), float32(launch)}
	}
}

func (f *fountain) work() bool {
	dt, ok := f.loop.next()
	if ok {
		f.step(float32(dt))
		f.loop.took(dt)
	}
	return ok
}

func (f *fountain) step(dt float32) {
	fall, floor := f.gravity*dt, f.y
	for i := range f.particles {
		p := &f.particles[i]
		p.lastX, p.lastY = p.x, p.y
		p.x += p.vx * dt
		p.y += (p.vy + fall/2) * dt
		p.vy += fall
		if p.y > floor && p.vy > 0 {
			f.relaunch(p, dt)
		}
	}
}

// relaunch carries over the time since the particle came down. Started on the
// tick instead, particles would leave the nozzle in sheets.
func (f *fountain) relaunch(p *particle, dt float32) {
	age := min(max((p.vy+p.launch)/f.gravity, 0), dt)
	p.vy = p.launch + f.gravity*age
	p.x, p.y = f.x+p.vx*age, f.y+(p.launch+p.vy)/2*age
	p.lastX, p.lastY = p.x-p.vx*dt, p.y-p.vy*dt
}

// draw blends the particles' last two positions, which are all that a thread hands over.
func (f *fountain) draw(into []Spark, blend float32) []Spark {
	into = slices.Grow(into[:0], len(f.particles))[:len(f.particles)]
	count, floor := 0, uint32(f.y)
	for i := range f.particles {
		p := &f.particles[i]
		x, y := uint32(int32(p.lastX+(p.x-p.lastX)*blend)), uint32(int32(p.lastY+(p.y-p.lastY)*blend))
		into[count] = Spark{uint16(x), uint16(y)}
		if x < sparkSpan && y <= floor {
			count++
		}
	}
	return into[:count]
}
