package content

import (
	"math"

	"fixstep/internal/files/toml"
	"fixstep/world"
)

// mostOfAKind limits the walls of a scene file, as well as its bodies.
const mostOfAKind = world.MaxBodies

// readRepeats returns the offset of each copy of a wall or body, row by row.
// The scene has soFar of that kind already, and plural names the kind.
func readRepeats(t toml.Table, soFar int, plural string) []world.Vec {
	columns, rows := readGrid(t)
	if !isCount(columns) || !isCount(rows) {
		t.Fail("repeat", "repeat: found [%g, %g]; allowed: whole numbers from 1 up", columns, rows)
		return nil
	}
	if float64(soFar)+columns*rows > mostOfAKind {
		t.Fail("repeat", "this makes too many %s; allowed: up to %d in a scene", plural, mostOfAKind)
		return nil
	}
	spacing := readVec(t, "spacing")
	stagger := t.Number("stagger", 0)
	var offsets []world.Vec
	for row := range int(rows) {
		shift := float64(row%2) * stagger
		for column := range int(columns) {
			offsets = append(offsets, world.Vec{X: float64(column)*spacing.X + shift, Y: float64(row) * spacing.Y})
		}
	}
	return offsets
}

func readGrid(t toml.Table) (columns, rows float64) {
	if !t.Has("repeat") {
		return 1, 1
	}
	counts := t.Tuple("repeat", "columns", "rows")
	t.Require("repeat", "spacing")
	return counts[0], counts[1]
}

func isCount(number float64) bool { return number >= 1 && number == math.Trunc(number) }
