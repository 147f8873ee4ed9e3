package content

import (
	"fixstep/internal/files/toml"
	"fixstep/world"
)

func readView(root toml.Table, scene *world.Scene) world.Rect {
	if !root.Has("view") {
		return viewOfEverything(scene)
	}
	view := readRect(root, "view")
	if view == (world.Rect{}) { // the world would take it for left out, but a picture needs it
		root.Fail("view", "view is empty; allowed: [left, bottom, right, top] with left < right and bottom < top")
	}
	return view
}

// readShow reads the part of the world that is drawn, if the scene wants more than its view.
func readShow(root toml.Table, scene *world.Scene) *world.Rect {
	const mostTimesTheView = 10
	if !root.Has("show") {
		return nil
	}
	show := readRect(root, "show")
	switch {
	case scene.Wrap:
		root.Fail("show", "a scene that wraps is drawn from edge to edge of its view, and cannot have show")
	case union(show, scene.View) != show || show.Size().Length() > mostTimesTheView*scene.View.Size().Length():
		root.Fail("show", "show must hold the whole view, and be at most %d times as large", mostTimesTheView)
	}
	return &show
}

func readRect(root toml.Table, key string) world.Rect {
	edges := root.Tuple(key, "left", "bottom", "right", "top")
	return world.Rect{
		Min: world.Vec{X: edges[0], Y: edges[1]},
		Max: world.Vec{X: edges[2], Y: edges[3]},
	}
}

// viewOfEverything holds every wall, body and anchor, with a margin.
func viewOfEverything(scene *world.Scene) world.Rect {
	view := squareAround(scene.Bodies[0].Start.Position, 0)
	for i := range scene.Bodies {
		body := &scene.Bodies[i]
		view = union(view, squareAround(body.Start.Position, 2*body.Reach()))
	}
	for i := range scene.Walls {
		view = union(view, wallBox(&scene.Walls[i]))
	}
	for _, joint := range scene.Joints {
		if joint.B == world.Ground {
			// The body may swing all the way round its anchor.
			swing := joint.AnchorB.Sub(scene.Bodies[joint.A].Start.Position).Length()
			view = union(view, squareAround(joint.AnchorB, swing))
		}
	}
	diagonal := view.Size().Length()
	return grow(view, max(diagonal/25, 0.5))
}

// readNozzle returns where the fountain starts.
func readNozzle(root toml.Table, view world.Rect) world.Vec {
	if !root.Has("fountain") {
		return world.Vec{X: view.Centre().X, Y: view.Min.Y}
	}
	return readVec(root, "fountain")
}
