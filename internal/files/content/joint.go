package content

import (
	"slices"

	"fixstep/internal/files/toml"
	"fixstep/world"
)

// jointType says how one type of joint is written.
type jointType struct {
	kind     world.JointKind
	keys     []string // besides type, a and b
	required []string
}

var jointTypes = map[string]jointType{
	"pin":  {kind: world.Pin, keys: []string{"from", "to"}},
	"rope": {kind: world.Rope, keys: []string{"from", "to", "length"}},
	"spring": {
		kind:     world.Spring,
		keys:     []string{"from", "to", "length", "stiffness", "damping"},
		required: []string{"stiffness"},
	},
	"pivot": {kind: world.Pivot, keys: []string{"at"}, required: []string{"at"}},
	"motor": {kind: world.Motor, keys: []string{"rate"}, required: []string{"rate"}},
}

// addJoint reads a joint whose points are given in the world, as it stands at the start.
func (r *sceneReader) addJoint(t toml.Table) {
	t.Require("a joint", "type", "a")
	typeName := t.Choice("type", "pin", sortedKeys(jointTypes)...)
	form := jointTypes[typeName]
	t.Only(slices.Concat([]string{"type", "a", "b"}, form.keys)...)
	t.Require("a "+typeName, form.required...)
	joint := world.Joint{
		Kind:      form.kind,
		A:         r.bodyNamed(t, "a", 0),
		B:         r.bodyNamed(t, "b", world.Ground),
		Stiffness: t.Number("stiffness", 0),
		Damping:   t.Number("damping", 0),
		Rate:      t.Number("rate", 0),
	}
	joint.ToBodyZero = joint.B == 0
	if joint.B == world.Ground && slices.Contains(form.keys, "to") {
		t.Require("a "+typeName+" with no second body", "to")
	}

	from := r.readJointEnd(t, "from", joint.A)
	to := r.readJointEnd(t, "to", joint.B)
	joint.AnchorA = from.anchor
	joint.AnchorB = to.anchor
	if joint.Kind != world.Motor {
		joint.Length = t.Number("length", to.inWorld.Sub(from.inWorld).Length())
	}
	r.scene.Joints = append(r.scene.Joints, joint)
	r.origins[world.InJoint] = append(r.origins[world.InJoint], t)
}

// jointEnd is one point, seen from the world and from the body that it is on.
type jointEnd struct {
	inWorld world.Vec
	anchor  world.Vec
}

func (r *sceneReader) readJointEnd(t toml.Table, key string, body int) jointEnd {
	if t.Has("at") {
		key = "at" // a pivot has both ends in one place
	}
	point := readVec(t, key)
	if body == world.Ground {
		return jointEnd{inWorld: point, anchor: point}
	}
	start := r.scene.Bodies[body].Start
	if !t.Has(key) {
		return jointEnd{inWorld: start.Position}
	}
	return jointEnd{inWorld: point, anchor: point.Sub(start.Position).Rotate(-start.Angle)}
}
