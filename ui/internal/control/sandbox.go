package control

import (
	"math"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/ui/internal/lanes"
	"fixstep/world"
)

// pointer is what the user has hold of. The zero value holds nothing.
type pointer struct {
	use     use
	body    int
	at      world.Vec // where the body is pulled to
	heading world.Vec // the way that the keys last carried it

	box            lanes.Box // where the mouse went down
	pressX, pressY int
}

type use int

const (
	idle use = iota
	carrying
	dragging
	steering
)

// isCarrying reports whether the keys have hold of a body.
func (p *pointer) isCarrying() bool { return p.use == carrying }

func (p *pointer) hold(point world.Vec) setup.Command {
	toMillimetre := func(v float64) float64 {
		return math.Round(min(max(v, -setup.Farthest), setup.Farthest)*1000) / 1000
	}
	p.at = world.Vec{X: toMillimetre(point.X), Y: toMillimetre(point.Y)}
	return setup.Command{Verb: setup.Hold, Body: p.body, Vec: p.at}
}

// grabOrLetGo takes the watched body, or lets go of the one that is carried.
func (p *pointer) grabOrLetGo(run *lab.Run) setup.Command {
	if p.isCarrying() {
		*p = pointer{}
		return setup.Command{Verb: setup.Release}
	}
	return p.grab(run, run.Scene().Watch)
}

// grabNext takes the next body instead.
func (p *pointer) grabNext(run *lab.Run) setup.Command { return p.grab(run, p.body+1) }

func (p *pointer) grab(run *lab.Run, body int) setup.Command {
	poses := run.Latest(0).Picture.Poses
	*p = pointer{use: carrying, body: body % len(poses), heading: world.Vec{X: 0.6, Y: 0.8}}
	return p.hold(withinView(run.Scene(), poses[p.body].Position))
}

// headings are the ways in which a body can be carried: up, left, down and right.
var headings = []world.Vec{{Y: 1}, {X: -1}, {Y: -1}, {X: 1}}

// carry moves the carried body a little way.
func (p *pointer) carry(scene *setup.Scene, heading world.Vec) setup.Command {
	p.heading = heading
	return p.hold(withinView(scene, p.at.Add(heading.Scale(stride(scene)))))
}

// throw sends the carried body on the way that it was last carried.
func (p *pointer) throw(scene *setup.Scene) setup.Command {
	speed := min(12*stride(scene), setup.Farthest)
	command := setup.Command{Verb: setup.Throw, Vec: p.heading.Scale(speed)}
	*p = pointer{}
	return command
}

// dropFromAbove adds a body near the top of the view, each time in a new place.
func dropFromAbove(run *lab.Run) setup.Command {
	view, count := run.Scene().View, len(run.Latest(0).Picture.Poses)
	_, share := math.Modf(float64(count) * math.Phi)
	x := view.Min.X + (0.15+0.7*share)*view.Size().X
	return setup.Command{Verb: setup.Drop, Vec: world.Vec{X: x, Y: view.Max.Y - stride(run.Scene())}}
}

func withinView(scene *setup.Scene, point world.Vec) world.Vec {
	view := scene.View
	return world.Vec{
		X: min(max(point.X, view.Min.X), view.Max.X),
		Y: min(max(point.Y, view.Min.Y), view.Max.Y),
	}
}

// stride is a distance that suits the scene, for one tap of a key.
func stride(scene *setup.Scene) float64 {
	size := scene.View.Size()
	return math.Sqrt(size.X*size.Y) / 12
}
