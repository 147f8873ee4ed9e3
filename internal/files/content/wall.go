package content

import (
	"fixstep/internal/files/toml"
	"fixstep/world"
)

var wallKeys = []string{
	"from", "to", "at", "thickness", "elasticity", "friction", "color", "pad", "repeat", "spacing", "stagger",
}

// addWall adds a wall or peg, and its repeats.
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
	wall := world.Wall{
		From:       readVec(t, "from"),
		To:         readVec(t, "to"),
		Thickness:  t.Number("thickness", 0),
		Elasticity: t.Number("elasticity", 1),
		Friction:   t.Number("friction", 1),
	}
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
