package control

import (
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/lanes"
	"fixstep/world"
)

// The stick starts at about the thrust that hovers. Its full tilt is so many
// columns from where the button went down, and its full thrust so many rows from none.
const (
	startingThrust = 0.4
	tiltColumns    = 10
	thrustRows     = 8
)

// mouse returns the command that an event makes, if any. boxes are the lanes as the user last saw them.
func (p *pointer) mouse(event keys.Event, boxes []lanes.Box, run *lab.Run) (command setup.Command, ok bool) {
	switch event.Mouse {
	case keys.Press, keys.RightPress:
		for _, box := range boxes {
			if box.Picture.Contains(event.X, event.Y) && box.Lane < run.Lanes() {
				return p.press(event, box, run)
			}
		}
		return setup.Command{}, false
	case keys.Drag:
		return p.drag(event, run)
	default:
		return p.release()
	}
}

func pointAt(event keys.Event, box lanes.Box, run *lab.Run) world.Vec {
	return box.PointAt(run.Scene(), event.X, event.Y).Add(run.Latest(box.Lane).Pan)
}

func (p *pointer) press(event keys.Event, box lanes.Box, run *lab.Run) (command setup.Command, ok bool) {
	point := pointAt(event, box, run)
	if event.Mouse == keys.RightPress {
		return setup.Command{Verb: setup.Drop, Vec: point}, true
	}
	const slackPixels = 2
	if body, found := bodyNear(run.Latest(box.Lane).Picture, point, slackPixels/box.Scale); found {
		*p = pointer{use: dragging, body: body, box: box}
		return p.hold(point), true
	}
	if run.Scene().Craft == nil || p.isCarrying() {
		return setup.Command{}, false
	}
	*p = pointer{use: steering, pressX: event.X, pressY: event.Y}
	return setup.Command{Verb: setup.Stick, Vec: world.Vec{Y: startingThrust}}, true
}

func (p *pointer) drag(event keys.Event, run *lab.Run) (command setup.Command, ok bool) {
	switch p.use {
	case dragging:
		return p.hold(pointAt(event, p.box, run)), true
	case steering:
		tilt := float64(event.X-p.pressX) / tiltColumns
		thrust := startingThrust + float64(p.pressY-event.Y)/thrustRows
		return setup.Command{Verb: setup.Stick, Vec: world.Vec{X: tilt, Y: thrust}}, true
	default:
		return setup.Command{}, false
	}
}

func (p *pointer) release() (command setup.Command, ok bool) {
	switch p.use {
	case dragging:
		p.use = idle
		return setup.Command{Verb: setup.Release}, true
	case steering:
		p.use = idle
		return setup.Command{Verb: setup.Stick}, true
	default:
		return setup.Command{}, false
	}
}

// bodyNear returns the body whose outline is nearest to a point, if one is within slack of it.
func bodyNear(picture *lab.Picture, point world.Vec, slack float64) (body int, found bool) {
	nearest := slack
	for i, pose := range picture.Poses {
		gap := pose.Position.Sub(point).Length() - picture.Bodies[i].Reach()
		if gap < nearest {
			nearest = gap
			body = i
		}
	}
	return body, nearest < slack
}
