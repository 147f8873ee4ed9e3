package control

import (
	"math"

	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/ui/internal/lanes"
	"fixstep/world"
)

// Pointer is what the user has hold of. The zero value holds nothing.
type Pointer struct {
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

// Carrying reports whether the keys have hold of a body.
func (p *Pointer) Carrying() bool { return p.use == carrying }

func (p *Pointer) hold(point world.Vec) setup.Command {
	toMillimetre := func(v float64) float64 {
		return math.Round(min(max(v, -setup.Farthest), setup.Farthest)*1000) / 1000
	}
	p.at = world.Vec{X: toMillimetre(point.X), Y: toMillimetre(point.Y)}
	return setup.Command{Verb: setup.Hold, Body: p.body, Vec: p.at}
}

// GrabOrLetGo takes the watched body, or lets go of the one that is carried.
func (p *Pointer) GrabOrLetGo(run *lab.Run) setup.Command {
	if p.Carrying() {
		*p = Pointer{}
		return setup.Command{Verb: setup.Release}
	}
	return p.grab(run, run.Scene().Watch)
}

// GrabNext takes the next body instead.
func (p *Pointer) GrabNext(run *lab.Run) setup.Command { return p.grab(run, p.body+1) }

func (p *Pointer) grab(run *lab.Run, body int) setup.Command {
	poses := run.Latest(0).Picture.Poses
	*p = Pointer{use: carrying, body: body % len(poses), heading: world.Vec{X: 0.6, Y: 0.8}}
	return p.hold(withinView(run.Scene(), poses[p.body].Position))
}

// Headings are the ways in which a body can be carried: up, left, down and right.
var Headings = []world.Vec{{Y: 1}, {X: -1}, {Y: -1}, {X: 1}}

// Carry moves the carried body a little way.
func (p *Pointer) Carry(scene *setup.Scene, heading world.Vec) setup.Command {
	p.heading = heading
	return p.hold(withinView(scene, p.at.Add(heading.Scale(stride(scene)))))
}

// Throw sends the carried body on the way that it was last carried.
func (p *Pointer) Throw(scene *setup.Scene) setup.Command {
	speed := min(12*stride(scene), setup.Farthest)
	command := setup.Command{Verb: setup.Throw, Vec: p.heading.Scale(speed)}
	*p = Pointer{}
	return command
}

// DropFromAbove adds a body near the top of the view, each time in a new place.
func DropFromAbove(run *lab.Run) setup.Command {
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
