package world

import (
	"math"

	"github.com/jakecoffman/cp/v2"
)

// Decay is a way in which game code shrinks something over time, such as a speed or a camera's distance.
type Decay int

// The ways to decay. Only the first shrinks by as much in a second whatever dt is.
const (
	ExactDecay    Decay = iota // x *= pow(keep, dt)
	LinearDecay                // x *= 1 - rate*dt, which turns x round if dt is long
	ConstantDecay              // x *= factor, as tuned at 60 Hz
)

// Factor returns what one update of dt seconds multiplies by, if the share keep should be left after a second.
func (d Decay) Factor(keep, dt float64) float64 {
	switch d {
	case LinearDecay:
		return 1 + math.Log(keep)*dt
	case ConstantDecay:
		return math.Pow(keep, 1.0/60)
	default:
		return math.Pow(keep, dt)
	}
}

// SetDecay changes how the scene's drag is applied in the steps to come.
func (w *World) SetDecay(decay Decay) { w.decay = decay }

// updateVelocity is the engine's own, but for the factor. The engine's is a power, so it cannot be negative.
func (w *World) updateVelocity(body *cp.Body, gravity cp.Vector, factor, dt float64) {
	if w.decay != ExactDecay {
		factor = w.decay.Factor(1-w.scene.Drag, dt)
	}
	cp.BodyUpdateVelocity(body, gravity, factor, dt)
}
