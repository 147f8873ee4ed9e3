package content

import (
	"fixstep/internal/tomlfile"
	"fixstep/world"
)

// frame sets the view, and puts the fountain's nozzle in it.
func (r *sceneReader) frame(root tomlfile.Table) {
	s := &r.scene
	if s.View = holdAll(&s.Scene); root.Has("view") {
		edges := root.Tuple("view", "left", "bottom", "right", "top")
		s.View = world.Rect{Min: world.Vec{X: edges[0], Y: edges[1]}, Max: world.Vec{X: edges[2], Y: edges[3]}}
	}
	if s.Nozzle = (world.Vec{X: s.View.Centre().X, Y: s.View.Min.Y}); root.Has("fountain") {
		s.Nozzle = readVec(root, "fountain")
	}
}

// holdAll returns a view of every wall, body and anchor, with a margin.
func holdAll(s *world.Scene) world.Rect {
	view := world.Rect{Min: s.Bodies[0].Start.Position, Max: s.Bodies[0].Start.Position}
	include := func(p world.Vec, reach float64) {
		view.Min = world.Vec{X: min(view.Min.X, p.X-reach), Y: min(view.Min.Y, p.Y-reach)}
		view.Max = world.Vec{X: max(view.Max.X, p.X+reach), Y: max(view.Max.Y, p.Y+reach)}
	}
	for i := range s.Bodies {
		include(s.Bodies[i].Start.Position, 2*s.Bodies[i].Reach())
	}
	for _, wall := range s.Walls {
		include(wall.From, wall.Thickness/2)
		include(wall.To, wall.Thickness/2)
	}
	for _, joint := range s.Joints {
		if joint.B == world.Ground && joint.A >= 0 {
			include(joint.AnchorB, joint.AnchorB.Sub(s.Bodies[joint.A].Start.Position).Length()) // it may swing all the way round
		}
	}
	margin := max(view.Size().Length()/25, 0.5)
	include(view.Min, margin)
	include(view.Max, margin)
	return view
}
