package content

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"fixstep/world"
)

// The engine keeps a record of each pair of shapes whose bounding boxes overlap,
// and a larger one of each pair that touches. Thousands of bodies among
// thousands of walls make millions of pairs, so a file of ten lines could fill
// the memory. The costs are rounded from the peak memory of fixstep trace.
const (
	bytesPerNearWall = 210
	bytesPerNearBody = 130
	bytesPerContact  = 350 // on top of being near

	mostStepBytes = 400_000_000
)

// checkCrowding returns a *world.SceneError if a step of a valid scene would take too much memory.
func checkCrowding(scene *world.Scene, stepSeconds float64) error {
	for _, positions := range earlyPositions(scene.Bodies, stepSeconds) {
		if err := checkCrowdingAt(scene, positions); err != nil {
			return err
		}
	}
	return checkWallStacks(scene)
}

// earlyPositions returns each layout in which the engine sees the bodies by the
// end of its first step: as they are written, once scattered, and once moved.
func earlyPositions(bodies []world.Body, stepSeconds float64) [][]world.Vec {
	// A run's seed is not known yet, but any seed spreads a crowd about as evenly.
	random := rand.New(rand.NewPCG(1, 1))
	upTo := func(most float64) float64 { return most * (2*random.Float64() - 1) }

	var written, scattered, moved []world.Vec
	for i := range bodies {
		body := &bodies[i]
		start := body.Start.Position.Add(world.Vec{X: upTo(body.Scatter.X), Y: upTo(body.Scatter.Y)})
		written = append(written, body.Start.Position)
		scattered = append(scattered, start)
		moved = append(moved, start.Add(body.Start.Velocity.Scale(stepSeconds)))
	}
	return slices.CompactFunc([][]world.Vec{written, scattered, moved}, slices.Equal)
}

func checkCrowdingAt(scene *world.Scene, positions []world.Vec) error {
	wallBoxes := make([]world.Rect, len(scene.Walls))
	for i := range scene.Walls {
		wallBoxes[i] = wallBox(&scene.Walls[i])
	}
	var pairs pairCount
	placed := make([]placedBody, 0, len(positions))
	for i, position := range positions {
		body := place(&scene.Bodies[i], position)
		pairs.addWalls(&body, scene.Walls, wallBoxes)
		pairs.addBodies(&body, placed)
		if pairs.bytes() > mostStepBytes {
			return pairs.mistake(i)
		}
		placed = append(placed, body)
	}
	return nil
}

// placedBody is the room that a body takes up.
type placedBody struct {
	searchBox world.Rect // where the engine looks for its neighbours
	box       world.Rect
	centre    world.Vec
	reach     float64
}

func place(body *world.Body, position world.Vec) placedBody {
	box := squareAround(position, body.Radius)
	pose := world.Pose{Position: position, Angle: body.Start.Angle}
	for _, vertex := range body.Vertices {
		box = union(box, squareAround(pose.Locate(vertex), 0))
	}
	return placedBody{
		searchBox: searchBox(box, body.Start.Velocity),
		box:       box,
		centre:    position,
		reach:     body.Reach(),
	}
}

// searchBox grows a box as the engine does: by a tenth of its size, and by a tenth of a second's travel.
func searchBox(box world.Rect, velocity world.Vec) world.Rect {
	margin := box.Size().Scale(0.1)
	travel := velocity.Scale(0.1)
	grown := world.Rect{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}
	ahead := world.Rect{Min: box.Min.Add(travel), Max: box.Max.Add(travel)}
	return union(grown, ahead)
}

// pairCount counts the pairs that the engine would keep. It may count a contact
// too many for a polygon, which it knows only by its box and its reach.
type pairCount struct {
	nearWalls, wallContacts  int
	nearBodies, bodyContacts int
}

func (c *pairCount) addWalls(body *placedBody, walls []world.Wall, boxes []world.Rect) {
	for i := range boxes {
		if !overlap(&body.searchBox, &boxes[i]) {
			continue
		}
		c.nearWalls++
		if overlap(&body.box, &boxes[i]) && walls[i].Distance(body.centre) < body.reach {
			c.wallContacts++
		}
	}
}

func (c *pairCount) addBodies(body *placedBody, others []placedBody) {
	for i := range others {
		other := &others[i]
		if !overlap(&body.searchBox, &other.searchBox) {
			continue
		}
		c.nearBodies++
		if overlap(&body.box, &other.box) && body.centre.Sub(other.centre).Length() < body.reach+other.reach {
			c.bodyContacts++
		}
	}
}

func (c *pairCount) wallBytes() int {
	return c.nearWalls*bytesPerNearWall + c.wallContacts*bytesPerContact
}
func (c *pairCount) bodyBytes() int {
	return c.nearBodies*bytesPerNearBody + c.bodyContacts*bytesPerContact
}
func (c *pairCount) bytes() int { return c.wallBytes() + c.bodyBytes() }

// mistake blames the body that passed the limit, and names the kind of pair that cost the most.
func (c *pairCount) mistake(body int) error {
	var cause, remedy string
	mostlyWalls := c.wallBytes() > c.bodyBytes()
	switch {
	case mostlyWalls && c.wallContacts > c.nearWalls/2:
		cause = "inside walls"
		remedy = "move them apart, or use fewer walls"
	case mostlyWalls:
		cause = "within the bounding boxes of walls"
		remedy = "use fewer walls, or shorter ones if they slant"
	case c.bodyContacts > c.nearBodies/2:
		cause = "on top of each other"
		remedy = "space them out"
	default:
		cause = "in each other's way"
		remedy = "space them out, or start them slower"
	}
	problem := fmt.Sprintf("puts too many bodies %s: the first step would take more than %d MB; %s",
		cause, mostStepBytes/1_000_000, remedy)
	return &world.SceneError{Part: world.InBody, Index: body, Field: "position", Problem: problem}
}
