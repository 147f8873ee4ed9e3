package content

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"fixstep/internal/lab"
	"fixstep/internal/tomlfile"
	"fixstep/internal/words"
	"fixstep/world"
)

// sceneReader builds a scene, and remembers which table each part came from.
type sceneReader struct {
	scene   lab.Scene
	names   map[string]int
	origins map[world.Part][]tomlfile.Table
}

// ParseScene reads the text of a scene file. open loads any capture that it names.
func ParseScene(file, text string, open lab.OpenCapture) (*lab.Scene, error) {
	root, err := parseDocument(file, text)
	if err != nil {
		return nil, err
	}
	return sceneFrom(root, open)
}

// ParseStoredScene reads the scene inside a recording.
func ParseStoredScene(file, text string, open lab.OpenCapture) (*lab.Scene, error) {
	return ParseScene(file, text, open)
}

func sceneFrom(root tomlfile.Table, open lab.OpenCapture) (*lab.Scene, error) {
	root.Only(strings.Fields("version title about gravity drag slop iterations view wrap watch measure fountain settings lane wall body joint craft")...)
	r := sceneReader{names: map[string]int{}, origins: map[world.Part][]tomlfile.Table{world.WholeScene: {root}}}
	s := &r.scene
	s.Name, s.Source, s.Title, s.About = root.File(), root.Source(), root.OneLine("title"), root.OneLine("about")
	s.Gravity, s.Drag, s.Wrap = readVec(root, "gravity"), root.Number("drag", 0), root.Flag("wrap")
	s.Slop, s.Iterations = root.Number("slop", 0.01), root.Whole("iterations", 10, 1, 100)
	s.Measure = lab.Measure(root.Choice("measure", "", string(lab.MeasureDepth), string(lab.MeasureTunnelling), string(lab.MeasureApex)))
	s.Settings, s.Lanes = readValues(root.Child("settings"), open, notScene), readLanes(root, open)

	for _, wall := range root.Tables("wall") {
		r.addWall(wall)
	}
	for _, body := range root.Tables("body") {
		r.addBody(body)
	}
	if len(s.Bodies) == 0 {
		root.Fail("body", "a scene needs at least one [[body]]")
	}
	if root.Err() != nil {
		return nil, root.Err()
	}
	for _, joint := range root.Tables("joint") {
		r.addJoint(joint)
	}
	s.Watch = max(r.bodyNamed(root, "watch"), 0)
	r.frame(root)
	r.addCraft(root)
	if mistake, found := errors.AsType[*world.SceneError](s.Validate()); found {
		r.origins[mistake.Part][mistake.Index].Fail(mistake.Field, "%s %s", mistake.Field, mistake.Problem)
	}
	if root.Err() != nil {
		return nil, root.Err()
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
func copies(t tomlfile.Table, room int, what string) []world.Vec {
	counts := []float64{1, 1}
	if t.Has("repeat") {
		counts = t.Tuple("repeat", "columns", "rows")
		t.Require("repeat", "spacing")
	}
	columns, rows := counts[0], counts[1]
	switch {
	case columns < 1 || rows < 1 || columns != math.Trunc(columns) || rows != math.Trunc(rows):
		t.Fail("repeat", "repeat: found [%g, %g]; allowed: whole numbers from 1 up", columns, rows)
		return nil
	case columns*rows > float64(room):
		t.Fail("repeat", "this makes too many %s; allowed: up to %d in a scene", what, world.MaxBodies)
		return nil
	}
	spacing, stagger := readVec(t, "spacing"), t.Number("stagger", 0)
	var offsets []world.Vec
	for row := range int(rows) {
		for column := range int(columns) {
			offsets = append(offsets, world.Vec{X: float64(column)*spacing.X + float64(row%2)*stagger, Y: float64(row) * spacing.Y})
		}
	}
	return offsets
}

func look(t tomlfile.Table) lab.Look {
	if !t.Has("color") {
		return lab.Look{}
	}
	digits := strings.TrimPrefix(strings.TrimSpace(t.Text("color", "")), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	color, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		t.Refuse("color", `"#rrggbb", such as "#e69f00"`)
	}
	return lab.Look{Color: uint32(color), HasColor: true}
}

func (r *sceneReader) addWall(t tomlfile.Table) {
	t.Only(strings.Fields("from to at thickness elasticity friction color pad repeat spacing stagger")...)
	wall := world.Wall{
		From: readVec(t, "from"), To: readVec(t, "to"),
		Thickness: t.Number("thickness", 0), Elasticity: t.Number("elasticity", 1), Friction: t.Number("friction", 1),
	}
	if t.Has("at") {
		t.Require("a peg", "thickness")
		if wall.From, wall.To = readVec(t, "at"), readVec(t, "at"); t.Has("from") || t.Has("to") {
			t.Fail("at", "a wall has from and to, and a peg has at; this has both")
		}
	} else if t.Require("a wall", "from", "to"); wall.From == wall.To {
		t.Fail("to", "to is the same point as from; a wall needs a length (for a round peg, write at = [x, y])")
	}
	wallLook := look(t)
	wallLook.Pad = t.Flag("pad")
	for _, offset := range copies(t, world.MaxBodies-len(r.scene.Walls), "walls") {
		moved := wall
		moved.From, moved.To = wall.From.Add(offset), wall.To.Add(offset)
		r.scene.Walls, r.scene.WallLooks = append(r.scene.Walls, moved), append(r.scene.WallLooks, wallLook)
		r.origins[world.InWall] = append(r.origins[world.InWall], t)
	}
}

// bodyNamed returns the body that a key names, or world.Ground if the key is missing.
func (r *sceneReader) bodyNamed(t tomlfile.Table, key string) int {
	if !t.Has(key) {
		return world.Ground
	}
	name := t.Text(key, "")
	index, found := r.names[words.Key(name)]
	if !found {
		t.Fail(key, "%s: no body is named %s%s", key, words.Quote(name), words.Hint(name, sortedKeys(r.names)))
	}
	return index
}

func (r *sceneReader) addCraft(root tomlfile.Table) {
	if !root.Has("craft") {
		return
	}
	t := root.Child("craft")
	t.Only(strings.Fields("thrust course")...)
	craft := &lab.Craft{Thrust: t.Number("thrust", max(2*r.scene.Gravity.Length(), 1)), Course: readVecs(t, "course")}
	if craft.Thrust < 0.001 || craft.Thrust > 1000 {
		t.Fail("thrust", "thrust is %g; allowed: 0.001 to 1000", craft.Thrust)
	}
	for _, point := range craft.Course {
		if point.Length() > 1e6 {
			t.Fail("course", "course has the point [%g, %g]; allowed: up to 1000000 from the origin", point.X, point.Y)
		}
	}
	r.scene.Craft = craft
}
