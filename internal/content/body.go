package content

import (
	"math"

	"fixstep/internal/words"
	"fixstep/world"
)

func (r *sceneReader) addBody(t table) {
	t.only("name shape radius size vertices mass position angle velocity spin elasticity friction color respawn scatter repeat spacing stagger")
	t.require("a body", "shape", "position")
	body := world.Body{
		Mass: t.number("mass", 1), Elasticity: t.number("elasticity", 0), Friction: t.number("friction", 0),
		Respawn: t.number("respawn", 0), Scatter: t.vec("scatter"),
	}
	body.Start = world.State{Pose: world.Pose{Position: t.vec("position"), Angle: t.number("angle", 0)}, Velocity: t.vec("velocity"), Spin: t.number("spin", 0)}
	if centre := readShape(t, &body); centre != (world.Vec{}) {
		body.Start.Position = body.Start.Locate(centre)
	}

	if name := words.Key(t.text("name", "")); name != "" {
		if first, taken := r.names[name]; taken {
			t.fail("name", "the name %s is already used on line %d", words.Quote(name), r.origins[world.InBody][first].line("name"))
		}
		r.names[name] = len(r.scene.Bodies)
	}
	bodyLook := look(t)
	for _, offset := range copies(t, world.MaxBodies-len(r.scene.Bodies), "bodies") {
		moved := body
		moved.Start.Position = body.Start.Position.Add(offset)
		r.scene.Bodies, r.scene.BodyLooks = append(r.scene.Bodies, moved), append(r.scene.BodyLooks, bodyLook)
		r.origins[world.InBody] = append(r.origins[world.InBody], t)
	}
	if t.err != nil {
		clear(r.names) // they may point past the bodies
	}
}

// readShape gives a body its outline about its centre of gravity, and returns
// where that centre lay among the vertices as written.
func readShape(t table, body *world.Body) (centre world.Vec) {
	shape := t.choice("shape", "circle", "circle", "box", "polygon")
	sizeKey := map[string]string{"circle": "radius", "box": "size", "polygon": "vertices"}[shape]
	for _, key := range []string{"radius", "size", "vertices"} {
		if key != sizeKey && t.has(key) {
			t.fail(key, "a %s has %s, not %s", shape, words.Quote(sizeKey), words.Quote(key))
		}
	}
	t.require("a "+shape, sizeKey)
	switch shape {
	case "box":
		size := t.toNumbers("size", t.node.fields["size"], "[width, height]")
		if min(size[0], size[1]) < 0.001 || max(size[0], size[1]) > 10000 {
			t.fail("size", "size is [%g, %g]; allowed: 0.001 to 10000 each way", size[0], size[1])
		}
		x, y := size[0]/2, size[1]/2
		body.Vertices = []world.Vec{{X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}, {X: -x, Y: -y}}
	case "polygon":
		body.Vertices = t.vecs("vertices")
		centre = centroid(body.Vertices)
		for i, vertex := range body.Vertices {
			body.Vertices[i] = vertex.Sub(centre)
		}
	default:
		body.Radius = t.number("radius", 0)
	}
	return centre
}

func centroid(vertices []world.Vec) (centre world.Vec) {
	var area float64
	for i, a := range vertices {
		b := vertices[(i+1)%len(vertices)]
		cross := a.X*b.Y - a.Y*b.X
		area, centre = area+cross, centre.Add(a.Add(b).Scale(cross))
	}
	if !(math.Abs(area) > 1e-12) || math.IsInf(centre.Length(), 0) {
		return world.Vec{} // Validate will say what is wrong
	}
	return centre.Scale(1 / (3 * area))
}
