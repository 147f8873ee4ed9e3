package content

import (
	"slices"

	"fixstep/internal/files/toml"
	"fixstep/internal/words"
	"fixstep/world"
)

// A wall is placed either as a line or peg, or with the keys of a body's box.
var (
	lineKeys = []string{"from", "to", "at", "thickness"}
	boxKeys  = []string{"shape", "size", "position", "angle"}
	wallKeys = slices.Concat(lineKeys, boxKeys,
		[]string{"elasticity", "friction", "color", "pad", "repeat", "spacing", "stagger"})
)

// addWall adds a wall, peg or box, and its repeats.
func (r *sceneReader) addWall(t toml.Table) {
	t.Only(wallKeys...)
	wall := readWall(t)
	look := readColor(t)
	look.Pad = t.Flag("pad")
	for _, offset := range readRepeats(t, len(r.scene.Walls), "walls") {
		moved := wall
		moved.From = wall.From.Add(offset)
		moved.To = wall.To.Add(offset)
		r.scene.Walls = append(r.scene.Walls, moved)
		r.scene.WallLooks = append(r.scene.WallLooks, look)
		r.origins[world.InWall] = append(r.origins[world.InWall], t)
	}
}

func readWall(t toml.Table) world.Wall {
	var wall world.Wall
	if t.Has("shape") {
		wall = readBoxWall(t)
	} else {
		wall = readRoundWall(t)
	}
	wall.Elasticity = t.Number("elasticity", 1)
	wall.Friction = t.Number("friction", 1)
	return wall
}

func readBoxWall(t toml.Table) world.Wall {
	t.Choice("shape", "box", "box")
	if key, found := firstKeyOf(t, lineKeys); found {
		t.Fail(key, "a box has size and position, not %s", words.Quote(key))
	}
	t.Require("a box", "size", "position")
	width, height := readSize(t)
	pose := world.Pose{Position: readVec(t, "position"), Angle: t.Number("angle", 0)}
	return world.Wall{
		From:      pose.Locate(world.Vec{X: -width / 2}),
		To:        pose.Locate(world.Vec{X: width / 2}),
		Thickness: height,
		IsBox:     true,
	}
}

func readRoundWall(t toml.Table) world.Wall {
	if key, found := firstKeyOf(t, boxKeys); found {
		t.Fail(key, `only a wall with shape = "box" has %s`, words.Quote(key))
	}
	wall := world.Wall{From: readVec(t, "from"), To: readVec(t, "to"), Thickness: t.Number("thickness", 0)}
	if t.Has("at") {
		t.Require("a peg", "thickness")
		wall.From = readVec(t, "at")
		wall.To = wall.From
		if t.Has("from") || t.Has("to") {
			t.Fail("at", "a wall has from and to, and a peg has at; this has both")
		}
		return wall
	}
	t.Require("a wall", "from", "to")
	if wall.From == wall.To {
		t.Fail("to", "to is the same point as from; a wall needs a length (for a round peg, write at = [x, y])")
	}
	return wall
}
