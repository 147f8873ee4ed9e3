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
		life := &w.lives[i]
		life.age += dt
		if life.age >= lifetime-1e-9 { // ten steps of 0.1 s add up to just under 1
			life.age = 0
			life.starts++
			start := w.startOf(i)
			*motion = Motion{From: start, To: start, Jump: start.Position.Sub(motion.From.Position), Respawned: true}
			place(w.engine[i], start)
			return
		}
	}
	if !w.scene.Wrap {
		return
	}
	width := w.scene.View.Size().X
	if laps := math.Floor((motion.To.Position.X - w.scene.View.Min.X) / width); laps != 0 {
		motion.Jump.X = -laps * width
		motion.From.Position.X += motion.Jump.X
		motion.To.Position.X += motion.Jump.X
		w.engine[i].SetPosition(cp.Vector(motion.To.Position))
	}
}

// startOf returns the state in which a body starts its present life. Scatter
// moves on by an irrational share of its range for each body and life. That covers the range
// evenly, so an average over drops settles far sooner than with dice.
func (w *World) startOf(i int) State {
	body, start := &w.bodies[i], w.bodies[i].Start
	offset := func(axis uint64, stride float64) float64 {
		first := float64(mix(mix(w.seed)+axis)>>11) / (1 << 53)
		_, share := math.Modf(first + stride*float64(w.lives[i].starts*len(w.scene.Bodies)+i))
		return 2*share - 1
	}
	if body.Scatter != (Vec{}) {
		start.Position.X += body.Scatter.X * offset(0, math.Phi)
		start.Position.Y += body.Scatter.Y * offset(1, math.Sqrt2)
	}
	return start
}
