package content

import (
	"fmt"
	"math"

	"fixstep/world"
)

// checkWallStacks returns a *world.SceneError if so many walls lie on one spot that
// the bodies would fill the memory by falling into it, wherever they start.
func checkWallStacks(scene *world.Scene) error {
	const mostContacts = mostStepBytes / (bytesPerNearWall + bytesPerContact)
	if len(scene.Bodies)*len(scene.Walls) <= mostContacts {
		return nil
	}
	smallest := math.Inf(1)
	for i := range scene.Bodies {
		smallest = min(smallest, scene.Bodies[i].Reach())
	}
	for i := range scene.Walls {
		wall := &scene.Walls[i]
		bodies := min(float64(len(scene.Bodies)), roomIn(wall, smallest))
		if bodies*float64(len(scene.Walls)) <= mostContacts {
			continue
		}
		depth := wallsAt(wall.Centre(), smallest, scene.Walls)
		if bodies*float64(depth) > mostContacts {
			problem := fmt.Sprintf("puts %d walls on top of each other: with the bodies among them, "+
				"a step would take more than %d MB; use fewer walls", depth, mostStepBytes/1_000_000)
			field := "thickness"
			if wall.IsBox {
				field = "size"
			}
			return &world.SceneError{Part: world.InWall, Index: i, Field: field, Problem: problem}
		}
	}
	return nil
}

// roomIn returns about how many balls of a radius can touch a wall at once.
func roomIn(wall *world.Wall, radius float64) float64 {
	width := wall.Thickness + 2*radius
	length := wall.Length() + width
	return width * length / (math.Pi * radius * radius)
}

// wallsAt counts the walls that a ball would touch.
func wallsAt(centre world.Vec, radius float64, walls []world.Wall) (count int) {
	for i := range walls {
		if walls[i].Distance(centre) < radius {
			count++
		}
	}
	return count
}
