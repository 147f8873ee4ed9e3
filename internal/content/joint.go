package content

import (
	"strings"

	"fixstep/internal/tomlfile"
	"fixstep/world"
)

// jointForms gives each type of joint its kind, and the keys that it takes and needs.
var jointForms = map[string]struct {
	kind  world.JointKind
	keys  string
	needs []string
}{
	"pin":    {world.Pin, "from to", nil},
	"rope":   {world.Rope, "from to length", nil},
	"spring": {world.Spring, "from to length stiffness damping", []string{"stiffness"}},
	"pivot":  {world.Pivot, "at", []string{"at"}},
	"motor":  {world.Motor, "rate", []string{"rate"}},
}

// addJoint reads a joint whose points are given in the world, as it stands at the start.
func (r *sceneReader) addJoint(t tomlfile.Table) {
	t.Require("a joint", "type", "a")
	name := t.Choice("type", "pin", sortedKeys(jointForms)...)
	form := jointForms[name]
	t.Only(strings.Fields("type a b " + form.keys)...)
	t.Require("a "+name, form.needs...)
	joint := world.Joint{
		Kind: form.kind, A: max(r.bodyNamed(t, "a"), 0), B: r.bodyNamed(t, "b"),
		Stiffness: t.Number("stiffness", 0), Damping: t.Number("damping", 0), Rate: t.Number("rate", 0),
	}
	if joint.B == world.Ground && form.kind != world.Pivot && form.kind != world.Motor {
		t.Require("a "+name+" with no second body", "to")
	}
	end := func(body int, key string) (point, anchor world.Vec) {
		if t.Has("at") {
			key = "at"
		}
		if body == world.Ground {
			return readVec(t, key), readVec(t, key)
		}
		start := r.scene.Bodies[body].Start
		if !t.Has(key) {
			return start.Position, world.Vec{}
		}
		return readVec(t, key), readVec(t, key).Sub(start.Position).Rotate(-start.Angle)
	}
	from, anchorA := end(joint.A, "from")
	to, anchorB := end(joint.B, "to")
	joint.AnchorA, joint.AnchorB = anchorA, anchorB
	if form.kind != world.Motor {
		joint.Length = t.Number("length", to.Sub(from).Length())
	}
	r.scene.Joints = append(r.scene.Joints, joint)
	r.origins[world.InJoint] = append(r.origins[world.InJoint], t)
}
