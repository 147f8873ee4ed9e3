package world

import (
	"errors"
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"
)

// ErrExploded reports a step that threw a body out of all bounds.
var ErrExploded = errors.New("the world exploded")

var errClosed = errors.New("the world is closed")

// A body in free fall for a year stays inside these bounds. An unstable spring
// passes them within seconds.
const (
	explodedSpeed    = 1e9
	explodedDistance = 1e16
)

// World is a scene in motion. Use each one from a single goroutine at a time;
// separate worlds may step at once. The zero value is an empty world with no gravity.
type World struct {
	scene   Scene
	bodies  []Body
	motions []Motion
	spare   []Motion // written by Step, and swapped in only if the step is sound
	lives   []life
	seed    uint64
	order   Order
	decay   Decay
	stopped error // why no step can be taken: ErrExploded or errClosed

	space        *cp.Space      // nil until it is needed
	engineBodies []*cp.Body     // the engine's side of bodies
	pointer      *cp.Body       // where a held body is pulled to
	grip         *cp.Constraint // ties the held body to pointer; nil if none is held
	held         int
}

// New starts a copy of a scene. The seed decides how bodies are scattered.
func New(scene Scene, seed uint64) (*World, error) {
	if err := scene.Validate(); err != nil {
		return nil, err
	}
	w := &World{scene: scene.clone()}
	w.Reset(seed)
	return w, nil
}

// Reset returns the scene's bodies to their start, and removes added ones.
func (w *World) Reset(seed uint64) {
	before := w.motions
	w.seed = seed
	w.stopped = nil
	w.bodies = slices.Clip(w.scene.Bodies) // so that Add never writes to the scene's array
	w.motions = make([]Motion, len(w.bodies))
	w.lives = make([]life, len(w.bodies))
	for i := range w.bodies {
		start := w.startOf(i)
		w.motions[i] = Motion{From: start, To: start}
		if before != nil {
			w.motions[i].Jump = start.Position.Sub(before[i].To.Position)
		}
	}
	w.discardSpace()
	w.space = nil
	w.grip = nil
}

// Step advances the world by dt seconds. After ErrExploded the world keeps its
// last sound state, and takes no step until Reset.
func (w *World) Step(dt float64) error {
	if !(dt > 0) || math.IsInf(dt, 0) {
		return errors.New("a step must last a positive, finite time")
	}
	if w.stopped != nil {
		return w.stopped
	}
	w.buildIfNeeded()
	w.space.Step(dt)
	next := slices.Grow(w.spare[:0], len(w.engineBodies))[:len(w.engineBodies)]
	for i, body := range w.engineBodies {
		w.moveAfter(body, dt)
		next[i] = Motion{From: w.motions[i].To, To: stateOf(body)}
		if !next[i].To.sound() {
			w.stopped = ErrExploded
			return ErrExploded
		}
		w.teleport(i, &next[i], dt)
	}
	w.spare = w.motions
	w.motions = next
	return nil
}

// sound is false for NaN too, which would spread through every contact.
func (s *State) sound() bool {
	distance := math.Abs(s.Position.X) + math.Abs(s.Position.Y) + math.Abs(s.Angle)
	speed := math.Abs(s.Velocity.X) + math.Abs(s.Velocity.Y) + math.Abs(s.Spin)
	return distance < explodedDistance && speed < explodedSpeed
}

// ForgetContacts drops the impulses that the solver remembers. Call it before
// lengthening the step: they are scaled by the ratio, and would burst a pile.
// A kick, a hold and added bodies all outlast it.
func (w *World) ForgetContacts() {
	if w.stopped != nil {
		return // no step comes before Reset, which forgets everything
	}
	w.buildIfNeeded()
	holding := w.grip != nil
	at := Vec(w.pointer.Position())
	oldBodies := w.engineBodies
	w.build()
	// A kick since the last step is in the engine's bodies, but not yet in the motions.
	for i, old := range oldBodies {
		w.engineBodies[i].SetVelocityVector(old.Velocity())
		w.engineBodies[i].SetAngularVelocity(old.AngularVelocity())
	}
	if holding {
		w.Hold(w.held, at)
	}
}

// Close frees most of the world's memory. It is optional, but without it a
// program that makes thousands of worlds in a row holds hundreds of megabytes.
// A closed world keeps its last state, and takes no step and no body until Reset.
func (w *World) Close() {
	w.Release()
	w.discardSpace()
	w.stopped = errClosed
}

// Bodies returns the bodies' descriptions. The world never changes the slice, and nor may the caller.
func (w *World) Bodies() []Body { return w.bodies }

// Motions returns what the last step did to each body. It is valid until the
// world next changes.
func (w *World) Motions() []Motion { return w.motions }
