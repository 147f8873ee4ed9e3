package content

import (
	"fixstep/internal/files/toml"
	"fixstep/internal/words"
	"fixstep/world"
)

var bodyKeys = []string{
	"name", "shape", "radius", "size", "vertices", "mass", "position", "angle", "velocity", "spin",
	"elasticity", "friction", "color", "respawn", "scatter", "repeat", "spacing", "stagger",
}

// addBody adds a body and its repeats. A name goes to the first of them.
func (r *sceneReader) addBody(t toml.Table) {
	t.Only(bodyKeys...)
	body := readBody(t)
	r.nameNextBody(t)
	look := readColor(t)
	for _, offset := range readRepeats(t, len(r.scene.Bodies), "bodies") {
		moved := body
		moved.Start.Position = body.Start.Position.Add(offset)
		r.scene.Bodies = append(r.scene.Bodies, moved)
		r.scene.BodyLooks = append(r.scene.BodyLooks, look)
		r.origins[world.InBody] = append(r.origins[world.InBody], t)
	}
}

func readBody(t toml.Table) world.Body {
	t.Require("a body", "shape", "position")
	body := world.Body{
		Mass:       t.Number("mass", 1),
		Elasticity: t.Number("elasticity", 0),
		Friction:   t.Number("friction", 0),
		Respawn:    t.Number("respawn", 0),
		Scatter:    readVec(t, "scatter"),
		Start: world.State{
			Pose:     world.Pose{Position: readVec(t, "position"), Angle: t.Number("angle", 0)},
			Velocity: readVec(t, "velocity"),
			Spin:     t.Number("spin", 0),
		},
	}
	if body.Mass == 0 { // the world would take it for left out, and give it 1 kg
		t.Fail("mass", "mass is 0; allowed: 0.000001 to 1000000000")
	}
	switch readShapeName(t) {
	case "box":
		body.Vertices = readBox(t)
	case "polygon":
		body.Vertices = readVecs(t, "vertices")
		centreOnCentroid(&body)
	default:
		body.Radius = t.Number("radius", 0)
	}
	return body
}

func (r *sceneReader) nameNextBody(t toml.Table) {
	name := words.Key(t.Text("name", ""))
	if name == "" || t.Err() != nil { // after a mistake, a name may belong to a body that was never added
		return
	}
	if first, taken := r.bodyByName[name]; taken {
		line := r.origins[world.InBody][first].Line("name")
		t.Fail("name", "the name %s is already used on line %d", words.Quote(name), line)
	}
	r.bodyByName[name] = len(r.scene.Bodies)
}
