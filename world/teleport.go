package world

import (
	"math"

	"github.com/jakecoffman/cp/v2"
)

// life counts a body's time since it last started, and its starts so far.
type life struct {
	age    float64
	starts int
}

// teleport wraps or respawns a body that has just stepped, if either is due.
func (w *World) teleport(i int, motion *Motion, dt float64) {
	if lifetime := w.bodies[i].Respawn; lifetime > 0 {
		w.lives[i].age += dt
		if w.lives[i].age >= lifetime-1e-9 { // ten steps of 0.1 s add up to just under 1
			w.respawn(i, motion)
			return
		}
	}
	if w.scene.Wrap {
		w.wrap(i, motion)
	}
}

func (w *World) respawn(i int, motion *Motion) {
	w.lives[i].age = 0
	w.lives[i].starts++
	start := w.startOf(i)
	*motion = Motion{From: start, To: start, Jump: start.Position.Sub(motion.From.Position), Respawned: true}
	place(w.engineBodies[i], start)
}

// wrap brings a body that has left the view by one side back in at the other.
func (w *World) wrap(i int, motion *Motion) {
	width := w.scene.View.Size().X
	laps := math.Floor((motion.To.Position.X - w.scene.View.Min.X) / width)
	if laps == 0 {
		return
	}
	motion.Jump.X = -laps * width
	motion.From.Position.X += motion.Jump.X
	motion.To.Position.X += motion.Jump.X
	w.engineBodies[i].SetPosition(cp.Vector(motion.To.Position))
}

// startOf returns the state in which a body starts its present life.
func (w *World) startOf(i int) State {
	body := &w.bodies[i]
	start := body.Start
	if body.Scatter != (Vec{}) {
		serial := w.lives[i].starts*len(w.scene.Bodies) + i
		start.Position.X += body.Scatter.X * w.scatter(0, math.Phi, serial)
		start.Position.Y += body.Scatter.Y * w.scatter(1, math.Sqrt2, serial)
	}
	return start
}

// scatter returns a number from -1 to 1 for each start along an axis. The seed
// picks the first, and each next one moves on by an irrational stride. That
// covers the range evenly, so an average over drops settles far sooner than with dice.
func (w *World) scatter(axis uint64, stride float64, serial int) float64 {
	random := mix(mix(w.seed) + axis)
	first := float64(random>>11) / (1 << 53) // the 53 bits that a float64 holds, as a share of 1
	_, share := math.Modf(first + stride*float64(serial))
	return 2*share - 1
}
