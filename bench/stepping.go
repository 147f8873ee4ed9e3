package main

import (
	"fmt"

	"github.com/jakecoffman/cp/v2"

	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

// pileFile takes the box's width, the middle of its right wall, and the number of columns.
const pileFile = `gravity = [0, -10]
view = [0, 0, %[1]g, 3]
wall = [
  { from = [-5, -5], to = [%[2]g, -5], thickness = 10 },
  { from = [-5, -5], to = [-5, 9], thickness = 10 },
  { from = [%[2]g, -5], to = [%[2]g, 9], thickness = 10 },
]

[[body]]
shape = "circle"
radius = 0.1
position = [0.12, 0.1]
friction = 0.5
repeat = [%[3]d, 10]
spacing = [0.21, 0.2]
stagger = 0.1
`

// pile is so many circles in a box, ten deep.
func pile(bodies int) *setup.Scene {
	columns := bodies / 10
	width := float64(columns)*0.21 + 0.2
	return harness.Scene(fmt.Sprintf(pileFile, width, width+5, columns))
}

// bareSpace builds a scene of circles with Chipmunk alone.
func bareSpace(scene *setup.Scene) *cp.Space {
	space := cp.NewSpace()
	space.SetGravity(cp.Vector(scene.Gravity))
	space.SetCollisionSlop(scene.Slop)
	for _, wall := range scene.Walls {
		from, to := cp.Vector(wall.From), cp.Vector(wall.To)
		shape := space.AddShape(cp.NewSegment(space.StaticBody, from, to, wall.Thickness/2))
		shape.SetFriction(wall.Friction)
		shape.SetElasticity(wall.Elasticity)
	}
	for _, b := range scene.Bodies {
		moment := cp.MomentForCircle(b.Mass, 0, b.Radius, cp.Vector{})
		body := space.AddBody(cp.NewBody(b.Mass, moment))
		body.SetPosition(cp.Vector(b.Start.Position))
		shape := space.AddShape(cp.NewCircle(body, b.Radius, cp.Vector{}))
		shape.SetFriction(b.Friction)
	}
	return space
}

func stepping() {
	heading("Bodies", "Step through `world`, µs", "Bare cp, µs", "Ratio")
	for _, bodies := range []int{100, 1000} {
		scene := pile(bodies)
		w := harness.Must(world.New(scene.Scene, 1))
		space := bareSpace(scene)
		times := medianTimes(601,
			trialOf(func() { harness.Must(0, w.Step(1.0/60)) }),
			trialOf(func() { space.Step(1.0 / 60) }))
		row("%d | %.0f | %.0f | %.2f", bodies, micro(times[0]), micro(times[1]), ratio(times[0], times[1]))
	}
}
