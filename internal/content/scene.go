package content

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"fixstep/internal/lab"
	"fixstep/internal/words"
	"fixstep/world"
)

// sceneReader builds a scene, and remembers which table each part came from.
type sceneReader struct {
	scene   lab.Scene
	names   map[string]int
	origins map[world.Part][]table
}

// ParseScene reads the text of a scene file. open loads any capture that it names.
func ParseScene(file, text string, open lab.OpenCapture) (*lab.Scene, error) {
	root, err := openDocument(file, text)
	if err != nil {
		return nil, err
	}
	return sceneFrom(root, open)
}

func sceneFrom(root table, open lab.OpenCapture) (*lab.Scene, error) {
	root.only("version title about gravity drag slop iterations view wrap watch measure fountain settings lane wall body joint craft")
	r := sceneReader{names: map[string]int{}, origins: map[world.Part][]table{world.WholeScene: {root}}}
	s := &r.scene
	s.Name, s.Source, s.Title, s.About = root.file, root.source, root.words("title"), root.words("about")
	s.Gravity, s.Drag, s.Wrap = root.vec("gravity"), root.number("drag", 0), root.flag("wrap")
	s.Slop, s.Iterations = root.number("slop", 0.01), root.whole("iterations", 10, 1, 100)
	s.Measure = lab.Measure(root.choice("measure", "", string(lab.MeasureDepth), string(lab.MeasureTunnelling), string(lab.MeasureApex)))
	s.Settings, s.Lanes = root.child("settings").values(open, notScene), root.lanes(open)

	for _, wall := range root.tables("wall") {
		r.addWall(wall)
	}
	for _, body := range root.tables("body") {
		r.addBody(body)
	}
	if len(s.Bodies) == 0 {
		root.fail("body", "a scene needs at least one [[body]]")
	}
	if root.err != nil {
		return nil, root.err
	}
	for _, joint := range root.tables("joint") {
		r.addJoint(joint)
	}
	s.Watch = max(r.bodyNamed(root, "watch"), 0)
	r.frame(root)
	r.addCraft(root)
	if mistake, found := errors.AsType[*world.SceneError](s.Validate()); found {
		r.origins[mistake.Part][mistake.Index].fail(mistake.Field, "%s %s", mistake.Field, mistake.Problem)
	}
	if root.err != nil {
		return nil, root.err
	}
	return s, nil
}

func notScene(value lab.Value) error {
	if value.Setting.Name == lab.SceneName {
		return errors.New("a scene cannot choose another scene")
	}
	return nil
}

// copies returns the offsets of a table's repeats, row by row.
func copies(t table, room int, what string) []world.Vec {
	counts := []float64{1, 1}
	if t.has("repeat") {
		counts = t.toNumbers("repeat", t.node.fields["repeat"], "[columns, rows]")
		t.require("repeat", "spacing")
	}
	columns, rows := counts[0], counts[1]
	switch {
	case columns < 1 || rows < 1 || columns != math.Trunc(columns) || rows != math.Trunc(rows):
		t.fail("repeat", "repeat: found [%g, %g]; allowed: whole numbers from 1 up", columns, rows)
		return nil
	case columns*rows > float64(room):
		t.fail("repeat", "this makes too many %s; allowed: up to %d in a scene", what, world.MaxBodies)
		return nil
	}
	spacing, stagger := t.vec("spacing"), t.number("stagger", 0)
	var offsets []world.Vec
	for row := range int(rows) {
		for column := range int(columns) {
			offsets = append(offsets, world.Vec{X: float64(column)*spacing.X + float64(row%2)*stagger, Y: float64(row) * spacing.Y})
		}
	}
	return offsets
}

func look(t table) lab.Look {
	if !t.has("color") {
		return lab.Look{}
	}
	digits := strings.TrimPrefix(strings.TrimSpace(t.text("color", "")), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	color, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		t.refuse("color", t.node.fields["color"], `"#rrggbb", such as "#e69f00"`)
	}
	return lab.Look{Color: uint32(color), HasColor: true}
}

func (r *sceneReader) addWall(t table) {
	t.only("from to at thickness elasticity friction color pad repeat spacing stagger")
	wall := world.Wall{
		From: t.vec("from"), To: t.vec("to"),
		Thickness: t.number("thickness", 0), Elasticity: t.number("elasticity", 1), Friction: t.number("friction", 1),
	}
	if t.has("at") {
		t.require("a peg", "thickness")
		if wall.From, wall.To = t.vec("at"), t.vec("at"); t.has("from") || t.has("to") {
			t.fail("at", "a wall has from and to, and a peg has at; this has both")
		}
	} else if t.require("a wall", "from", "to"); wall.From == wall.To {
		t.fail("to", "to is the same point as from; a wall needs a length (for a round peg, write at = [x, y])")
	}
	wallLook := look(t)
	wallLook.Pad = t.flag("pad")
	for _, offset := range copies(t, world.MaxBodies-len(r.scene.Walls), "walls") {
		moved := wall
		moved.From, moved.To = wall.From.Add(offset), wall.To.Add(offset)
		r.scene.Walls, r.scene.WallLooks = append(r.scene.Walls, moved), append(r.scene.WallLooks, wallLook)
		r.origins[world.InWall] = append(r.origins[world.InWall], t)
	}
}

// bodyNamed returns the body that a key names, or world.Ground if the key is missing.
func (r *sceneReader) bodyNamed(t table, key string) int {
	if !t.has(key) {
		return world.Ground
	}
	name := t.text(key, "")
	index, found := r.names[words.Key(name)]
	if !found {
		t.fail(key, "%s: no body is named %s%s", key, words.Quote(name), words.Hint(name, sortedKeys(r.names)))
	}
	return index
}

func (r *sceneReader) addCraft(root table) {
	if !root.has("craft") {
		return
	}
	t := root.child("craft")
	t.only("thrust course")
	craft := &lab.Craft{Thrust: t.number("thrust", max(2*r.scene.Gravity.Length(), 1)), Course: t.vecs("course")}
	if craft.Thrust < 0.001 || craft.Thrust > 1000 {
		t.fail("thrust", "thrust is %g; allowed: 0.001 to 1000", craft.Thrust)
	}
	for _, point := range craft.Course {
		if point.Length() > 1e6 {
			t.fail("course", "course has the point [%g, %g]; allowed: up to 1000000 from the origin", point.X, point.Y)
		}
	}
	r.scene.Craft = craft
}
