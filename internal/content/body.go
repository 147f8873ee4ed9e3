package content

import (
	"math"
	"strings"

	"fixstep/internal/tomlfile"
	"fixstep/internal/words"
	"fixstep/world"
)

func (r *sceneReader) addBody(t tomlfile.Table) {
	t.Only(strings.Fields("name shape radius size vertices mass position angle velocity spin elasticity friction color respawn scatter repeat spacing stagger")...)
	t.Require("a body", "shape", "position")
	body := world.Body{
		Mass: t.Number("mass", 1), Elasticity: t.Number("elasticity", 0), Friction: t.Number("friction", 0),
		Respawn: t.Number("respawn", 0), Scatter: readVec(t, "scatter"),
	}
	body.Start = world.State{Pose: world.Pose{Position: readVec(t, "position"), Angle: t.Number("angle", 0)}, Velocity: readVec(t, "velocity"), Spin: t.Number("spin", 0)}
	if centre := readShape(t, &body); centre != (world.Vec{}) {
		body.Start.Position = body.Start.Locate(centre)
	}

	if name := words.Key(t.Text("name", "")); name != "" {
		if first, taken := r.names[name]; taken {
			t.Fail("name", "the name %s is already used on line %d", words.Quote(name), r.origins[world.InBody][first].Line("name"))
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
	if t.Err() != nil {
		clear(r.names) // they may point past the bodies
	}
}

// readShape gives a body its outline about its centre of gravity, and returns
// where that centre lay among the vertices as written.
func readShape(t tomlfile.Table, body *world.Body) (centre world.Vec) {
	shape := t.Choice("shape", "circle", "circle", "box", "polygon")
	sizeKey := map[string]string{"circle": "radius", "box": "size", "polygon": "vertices"}[shape]
	for _, key := range []string{"radius", "size", "vertices"} {
		if key != sizeKey && t.Has(key) {
			t.Fail(key, "a %s has %s, not %s", shape, words.Quote(sizeKey), words.Quote(key))
		}
	}
	t.Require("a "+shape, sizeKey)
	switch shape {
	case "box":
		size := t.Tuple("size", "width", "height")
		if min(size[0], size[1]) < 0.001 || max(size[0], size[1]) > 10000 {
			t.Fail("size", "size is [%g, %g]; allowed: 0.001 to 10000 each way", size[0], size[1])
		}
		x, y := size[0]/2, size[1]/2
		body.Vertices = []world.Vec{{X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}, {X: -x, Y: -y}}
	case "polygon":
		body.Vertices = readVecs(t, "vertices")
		centre = centroid(body.Vertices)
		for i, vertex := range body.Vertices {
			body.Vertices[i] = vertex.Sub(centre)
		}
	default:
		body.Radius = t.Number("radius", 0)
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
