package content

import (
	"fixstep/internal/files/toml"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

const (
	leastThrust    = 0.001
	mostThrust     = 1000
	farthestCourse = 1_000_000
)

// readCraft returns nil for a scene with nothing to fly.
func readCraft(root toml.Table, gravity world.Vec) *setup.Craft {
	if !root.Has("craft") {
		return nil
	}
	t := root.Child("craft")
	t.Only("thrust", "course")
	enoughToClimb := max(2*gravity.Length(), 1)
	craft := &setup.Craft{
		Thrust: t.Number("thrust", enoughToClimb),
		Course: readVecs(t, "course"),
	}
	if craft.Thrust < leastThrust || craft.Thrust > mostThrust {
		t.Fail("thrust", "thrust is %g; allowed: %g to %d", craft.Thrust, leastThrust, mostThrust)
	}
	for _, point := range craft.Course {
		if point.Length() > farthestCourse {
			t.Fail("course", "course has the point [%g, %g]; allowed: up to %d from the origin",
				point.X, point.Y, farthestCourse)
		}
	}
	return craft
}
