package ui

import (
	"math"

	"fixstep/internal/keys"
	"fixstep/internal/lab"
	"fixstep/world"
)

// hand is what the mouse, or the keys that stand in for it, have hold of.
type hand struct {
	carrying, dragging, steering bool
	body                         int
	at, heading                  world.Vec
	box                          laneBox // where the mouse went down
	pressX, pressY               int
}

func (s *Session) handleMouse(event keys.Event) {
	h := &s.hand
	if s.following() || s.secret() || s.menu != nil && !s.menu.adjusts {
		return
	}
	switch event.Mouse {
	case keys.Press, keys.RightPress:
		s.pressMouse(event)
	case keys.Drag:
		if h.dragging {
			s.hold(s.pointAt(h.box, event))
		} else if h.steering {
			// A full stick is ten columns across or five rows up from where the button went down.
			stick := world.Vec{X: float64(event.X-h.pressX) / 10, Y: 0.4 + float64(h.pressY-event.Y)/8}
			s.do(lab.Command{Verb: lab.Stick, Vec: stick})
		}
	default:
		if h.dragging {
			s.do(lab.Command{Verb: lab.Release})
		} else if h.steering {
			s.do(lab.Command{Verb: lab.Stick})
		}
		h.dragging, h.steering = false, false
	}
}

func (s *Session) pressMouse(event keys.Event) {
	for _, box := range s.scratch.boxes {
		if !box.picture.Contains(event.X, event.Y) || box.lane >= s.run.Lanes() {
			continue
		}
		point := s.pointAt(box, event)
		body, found := bodyNear(s.present(box.lane).Picture, point, 2/box.scale)
		switch {
		case event.Mouse == keys.RightPress:
			s.do(lab.Command{Verb: lab.Drop, Vec: point})
		case found:
			s.hand = hand{dragging: true, body: body, box: box}
			s.hold(point)
		case s.run.Setup().Scene.Craft != nil:
			s.hand.steering, s.hand.pressX, s.hand.pressY = true, event.X, event.Y
			s.do(lab.Command{Verb: lab.Stick, Vec: world.Vec{Y: 0.4}})
		}
	}
}

func (s *Session) present(lane int) *lab.Frame { return s.run.View(nil, lab.Forever)[lane].Frame }

// pointAt turns the mouse's cell into metres. The world never hears of cells.
func (s *Session) pointAt(box laneBox, event keys.Event) world.Vec {
	view := s.run.Setup().Scene.View
	x, y := float64(event.X-box.picture.X)+0.5, float64(2*(event.Y-box.picture.Y))+1
	point := world.Vec{X: view.Min.X + (x-box.origin.X)/box.scale, Y: view.Max.Y - (y-box.origin.Y)/box.scale}
	return point.Add(s.present(box.lane).Pan)
}

func bodyNear(picture *lab.Picture, point world.Vec, slack float64) (body int, found bool) {
	for i, pose := range picture.Poses {
		if gap := pose.Position.Sub(point).Length() - picture.Bodies[i].Reach(); gap < slack {
			body, slack, found = i, gap, true
		}
	}
	return body, found
}

func (s *Session) hold(point world.Vec) {
	// To the millimetre, and within what a recording may hold.
	tidy := func(v float64) float64 { return math.Round(min(max(v, -1e6), 1e6)*1000) / 1000 }
	s.hand.at = world.Vec{X: tidy(point.X), Y: tidy(point.Y)}
	s.do(lab.Command{Verb: lab.Hold, Body: s.hand.body, Vec: s.hand.at})
}

func (s *Session) grabOrLetGo() {
	if s.hand.carrying {
		s.hand = hand{}
		s.do(lab.Command{Verb: lab.Release})
		return
	}
	s.grab(s.run.Setup().Scene.Watch)
}

func (s *Session) grab(body int) {
	poses := s.present(0).Picture.Poses
	s.hand = hand{carrying: true, body: body % len(poses), heading: world.Vec{X: 0.6, Y: 0.8}}
	s.hold(s.inView(poses[s.hand.body].Position))
}

func (s *Session) inView(point world.Vec) world.Vec {
	view := s.run.Setup().Scene.View
	return world.Vec{X: min(max(point.X, view.Min.X), view.Max.X), Y: min(max(point.Y, view.Min.Y), view.Max.Y)}
}

// stride is a distance that suits the scene, for one tap of a key.
func (s *Session) stride() float64 {
	size := s.run.Setup().Scene.View.Size()
	return math.Sqrt(size.X*size.Y) / 12
}

func (s *Session) carry(index int) {
	s.hand.heading = []world.Vec{{Y: 1}, {X: -1}, {Y: -1}, {X: 1}}[index]
	s.hold(s.inView(s.hand.at.Add(s.hand.heading.Scale(s.stride()))))
}

func (s *Session) throw() {
	s.do(lab.Command{Verb: lab.Throw, Vec: s.hand.heading.Scale(min(12*s.stride(), 1e6))})
	s.hand = hand{}
}

func (s *Session) dropFromAbove() {
	view, count := s.run.Setup().Scene.View, len(s.present(0).Picture.Poses)
	_, across := math.Modf(float64(count) * math.Phi) // each one lands somewhere new
	s.do(lab.Command{Verb: lab.Drop, Vec: world.Vec{X: view.Min.X + (0.15+0.7*across)*view.Size().X, Y: view.Max.Y - s.stride()}})
}
