package content

import (
	"math"

	"fixstep/internal/files/toml"
	"fixstep/internal/words"
	"fixstep/world"
)

const (
	shortestSide = 0.001
	longestSide  = 10_000
)

// sizeKeys gives each shape the key that says how large it is.
var sizeKeys = map[string]string{"circle": "radius", "box": "size", "polygon": "vertices"}

// readShapeName also checks that the body has that shape's size, and no other shape's.
func readShapeName(t toml.Table) string {
	shape := t.Choice("shape", "circle", "circle", "box", "polygon")
	sizeKey := sizeKeys[shape]
	for _, key := range []string{"radius", "size", "vertices"} {
		if key != sizeKey && t.Has(key) {
			t.Fail(key, "a %s has %s, not %s", shape, words.Quote(sizeKey), words.Quote(key))
		}
	}
	t.Require("a "+shape, sizeKey)
	return shape
}

func readSize(t toml.Table) (width, height float64) {
	size := t.Tuple("size", "width", "height")
	width = size[0]
	height = size[1]
	if min(width, height) < shortestSide || max(width, height) > longestSide {
		t.Fail("size", "size is [%g, %g]; allowed: %g to %d each way", width, height, shortestSide, longestSide)
	}
	return width, height
}

// readBox returns the corners of a box, about its centre.
func readBox(t toml.Table) []world.Vec {
	width, height := readSize(t)
	right := width / 2
	top := height / 2
	return []world.Vec{{X: right, Y: -top}, {X: right, Y: top}, {X: -right, Y: top}, {X: -right, Y: -top}}
}

// centreOnCentroid makes a polygon's position its centre of gravity, as the
// engine needs. Its corners stay where they are in the world.
func centreOnCentroid(body *world.Body) {
	centre := centroid(body.Vertices)
	if centre == (world.Vec{}) {
		return
	}
	for i, vertex := range body.Vertices {
		body.Vertices[i] = vertex.Sub(centre)
	}
	body.Start.Position = body.Start.Locate(centre)
}

// centroid averages the triangles that each edge makes with the origin, weighted by their signed areas.
func centroid(vertices []world.Vec) world.Vec {
	var twiceArea float64
	var weighted world.Vec
	for i, a := range vertices {
		b := vertices[(i+1)%len(vertices)]
		cross := a.X*b.Y - a.Y*b.X
		twiceArea += cross
		weighted = weighted.Add(a.Add(b).Scale(cross))
	}
	hasArea := math.Abs(twiceArea) > 1e-12 // false for NaN too
	if !hasArea || math.IsInf(weighted.Length(), 0) {
		return world.Vec{} // Validate will say what is wrong
	}
	return weighted.Scale(1 / (3 * twiceArea))
}
