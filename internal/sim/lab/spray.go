package lab

import (
	"math"
	"slices"

	"fixstep/internal/sim/setup"
	"fixstep/internal/sim/timing"
)

// Spark is a particle's drawn position, in 65536ths of the view from its top left.
type Spark struct{ X, Y uint16 }

const (
	sparkSpan  = 1 << 16
	flightTime = 2.4 // seconds that the highest particle stays up
	jets       = 7
	pulses     = 5 // of particles in the air at once, which make their motion visible
)

// particle is measured in the same units as a spark, with y pointing down.
type particle struct {
	x, y, lastX, lastY float32
	vx, vy             float32
	launch             float32 // vy as it leaves the nozzle
}

// spray is the fountain's particles. They touch nothing, so they live in a
// plain slice: as Chipmunk bodies they would cost twenty times as much.
type spray struct {
	particles        []particle
	nozzleX, nozzleY float32
	gravity          float32
}

func clamp(value, low, high float64) float64 { return min(max(value, low), high) }

// newSpray starts the particles in mid flight, aimed to stay inside the view.
func newSpray(scene *setup.Scene, s *setup.Settings) *spray {
	size := scene.View.Size()
	x := clamp((scene.Nozzle.X-scene.View.Min.X)/size.X, 0.05, 0.95) * sparkSpan
	y := clamp((scene.View.Max.Y-scene.Nozzle.Y)/size.Y, 0.05, 0.999) * sparkSpan
	gravity := 8 * 0.94 * y / (flightTime * flightTime) // the highest rises 94% of the way to the top
	widest := 0.95 * min(x, sparkSpan-x) / flightTime

	random := timing.Random(s.Seed, timing.ParticleStartStream)
	particles := make([]particle, s.Particles)
	for i := range particles {
		aim := 2*float64(i%jets)/(jets-1) - 1 // from -1 for the left jet to 1 for the right
		vx := widest * clamp(0.85*aim+0.035*random.NormFloat64(), -1, 1)
		launch := -gravity * flightTime / 2 * (1 - 0.3*aim*aim) * (1 - 0.05*random.Float64())
		pulse := float64(random.IntN(pulses))
		straggle := math.Pow(random.Float64(), 2.5) // mostly small, so that a pulse stays bunched
		age := -2 * launch / gravity * (pulse + straggle) / pulses

		p := &particles[i]
		p.x = float32(x + vx*age)
		p.y = float32(y + launch*age + gravity*age*age/2)
		p.lastX, p.lastY = p.x, p.y
		p.vx = float32(vx)
		p.vy = float32(launch + gravity*age)
		p.launch = float32(launch)
	}
	return &spray{particles: particles, nozzleX: float32(x), nozzleY: float32(y), gravity: float32(gravity)}
}

func (s *spray) step(dt float32) {
	fall, floor := s.gravity*dt, s.nozzleY
	for i := range s.particles {
		p := &s.particles[i]
		p.lastX, p.lastY = p.x, p.y
		p.x += p.vx * dt
		p.y += (p.vy + fall/2) * dt
		p.vy += fall
		if p.y > floor && p.vy > 0 {
			s.relaunch(p, dt)
		}
	}
}

// relaunch carries over the time since the particle came down. Started on the
// tick instead, particles would leave the nozzle in sheets.
func (s *spray) relaunch(p *particle, dt float32) {
	age := min(max((p.vy+p.launch)/s.gravity, 0), dt)
	p.vy = p.launch + s.gravity*age
	p.x = s.nozzleX + p.vx*age
	p.y = s.nozzleY + (p.launch+p.vy)/2*age
	p.lastX = p.x - p.vx*dt
	p.lastY = p.y - p.vy*dt
}

// sparks blends the particles' last two positions, which are all that a thread hands over.
func (s *spray) sparks(into []Spark, alpha float32) []Spark {
	into = slices.Grow(into[:0], len(s.particles))[:len(s.particles)]
	count, floor := 0, uint32(s.nozzleY)
	for i := range s.particles {
		p := &s.particles[i]
		// Unsigned, a place left of the view or above it is huge, so one test does for both sides.
		x := uint32(int32(p.lastX + (p.x-p.lastX)*alpha))
		y := uint32(int32(p.lastY + (p.y-p.lastY)*alpha))
		into[count] = Spark{X: uint16(x), Y: uint16(y)}
		if x < sparkSpan && y <= floor {
			count++
		}
	}
	return into[:count]
}
