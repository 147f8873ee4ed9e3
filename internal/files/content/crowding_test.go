package content_test

import (
	"strings"
	"testing"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
)

const (
	// balls lacks only a position. It makes 4,000, over 30 by 12 metres.
	balls = "[[body]]\nshape = circle\nradius = 0.05\nrepeat = [100, 40]\nspacing = [0.3, 0.3]\n"

	// thickWalls lie on top of each other, and reach up to y = 50. Their boxes alone would pass.
	thickWalls = "[[wall]]\nfrom = [0, 0]\nto = [30, 0]\nthickness = 100\nrepeat = [300, 1]\nspacing = [0, 0]\n"

	// slantingWalls pass far above the origin, which their bounding boxes hold.
	slantingWalls = "[[wall]]\nfrom = [-900, -800]\nto = [900, 1000]\nspacing = [0, 0.01]\n"

	// hugeBalls are just too few for world's own check, which measures by the later body of a pair.
	hugeBalls = "[[body]]\nshape = circle\nradius = 100\nposition = [0, 0]\nrepeat = [300, 1]\nspacing = [0, 0]\n"

	slowPhysics         = "[settings]\nphysics = 2\n"
	scatteredAndLeaving = "scatter = [0, 100]\nvelocity = [0, 5000]\n"

	// posts have their centres above thickWalls, and are turned to reach down into them.
	posts = "[[body]]\nshape = box\nsize = [0.004, 0.002]\nangle = 1.5708\nposition = [0, 50.0015]\n" +
		"repeat = [4000, 1]\nspacing = [0.005, 0]\n"

	atOrigin   = "position = [0, 0]\n"
	aboveWalls = "position = [0, 51]\n"
)

func TestASceneThatWouldFillTheMemoryIsRefused(t *testing.T) {
	const inWalls = ": position puts too many bodies inside walls: the first step would take more than 400 MB"
	for name, c := range map[string]struct{ text, want string }{
		"inside walls":          {balls + atOrigin + thickWalls, ":6" + inWalls},
		"scattered into walls":  {balls + aboveWalls + scatteredAndLeaving + thickWalls + thickWalls, inWalls},
		"moved into walls":      {balls + aboveWalls + "velocity = [0, -40]\n" + thickWalls + slowPhysics, inWalls},
		"scattered from walls":  {balls + atOrigin + "scatter = [9999, 0]\n" + thickWalls, inWalls},
		"under slanting walls":  {balls + atOrigin + slantingWalls + "repeat = [1, 600]", "within the bounding boxes"},
		"inside larger bodies":  {hugeBalls + balls + atOrigin, ":12: position puts too many bodies on top of each"},
		"fast":                  {balls + atOrigin + "velocity = [500, 500]", "in each other's way"},
		"falling into walls":    {balls + aboveWalls + thickWalls, ":10: thickness puts 300 walls on top of each"},
		"turned boxes in walls": {posts + thickWalls, inWalls},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := parseScene(c.text)
			expectMistake(t, err, c.want)
		})
	}
}

func TestALargeSceneWithRoomForItsBodiesOpens(t *testing.T) {
	const pegs = "[[wall]]\nat = [0, 0]\nthickness = 0.1\nrepeat = [100, 50]\nspacing = [0.5, 0.5]\n"
	for name, text := range map[string]string{
		"rain on pegs":      balls + atOrigin + "scatter = [20, 10]\n" + pegs,
		"in a funnel":       balls + atOrigin + slantingWalls + "repeat = [1, 400]",
		"over thick walls":  balls + aboveWalls + strings.Replace(thickWalls, "300", "150", 1),
		"over stacked pegs": balls + aboveWalls + strings.Replace(pegs, "[0.5, 0.5]", "[0, 0]", 1),
		"a volley":          balls + atOrigin + "velocity = [30, 30]",
	} {
		if _, err := parseScene(text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOnlyAStoredSceneMayBeCrowded(t *testing.T) {
	const crowded = balls + atOrigin + thickWalls
	_, err := content.ParseStoredScene("s", crowded, nil)
	expectMistake(t, err, noMistake)

	_, err = harness.Library().Open(write(t, "s.toml", crowded))
	expectMistake(t, err, "s.toml:6: position puts too many bodies inside walls")
}

func TestAStoredSceneMustStillBeValid(t *testing.T) {
	_, err := content.ParseStoredScene("s", balls+atOrigin+"mass = 0", nil)
	expectMistake(t, err, "s:7: mass is 0")
}
