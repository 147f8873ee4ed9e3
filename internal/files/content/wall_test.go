package content_test

import (
	"math"
	"testing"

	"fixstep/internal/harness"
	"fixstep/world"
)

const boxLedge = "shape = \"box\"\nsize = [4, 1.3]\nposition = [8, 0.65]"

// heroOf returns where the hero of a ledge is after a second.
func heroOf(t *testing.T, text string) world.Vec {
	t.Helper()
	w := harness.Must(world.New(harness.Scene(text).Scene, 1))
	defer w.Close()
	for range 1000 {
		harness.OK(t, w.Step(0.001))
	}
	return w.Motions()[0].To.Position
}

func TestAHeroMeetsABoxWhereTheFileSays(t *testing.T) {
	const face, halfHero = 6, 0.2
	low := edit(sample("ledge.toml"), "velocity = [4, 5]", "velocity = [4, 0]")
	if x := heroOf(t, low).X; math.Abs(x-(face-halfHero)) > 0.02 {
		t.Errorf("the hero stops at %g", x)
	}
	round := edit(low, boxLedge, "from = [6, 0.65]\nto = [10, 0.65]\nthickness = 1.3")
	if x := heroOf(t, round).X; x > face-halfHero-0.5 {
		t.Errorf("a round end overhangs, but the hero gets to %g", x)
	}
	onCorner := edit(edit(low, "[4, 0]", "[0, 0]"), "[3.5, 0.3]", "[6.05, 2]")
	if y := heroOf(t, onCorner).Y; math.Abs(y-1.6) > 0.02 {
		t.Errorf("dropped on the corner, the hero is at a height of %g", y)
	}
}

func TestABoxWallCanBeTurnedAndRepeated(t *testing.T) {
	const uprightTwice = "\nangle = 1.5707963268\nrepeat = [2, 1]\nspacing = [10, 0]"
	text := edit(sample("ledge.toml"), boxLedge, boxLedge+uprightTwice)
	copied := harness.Scene(text).Walls[2]
	for point, want := range map[world.Vec]float64{
		{X: 18, Y: 0.65}:    -0.65,
		{X: 18, Y: 3.65}:    1,
		{X: 19, Y: 0}:       0.35,
		{X: 21.65, Y: 6.65}: 5, // from a corner
	} {
		if got := copied.Distance(point); math.Abs(got-want) > 1e-6 {
			t.Errorf("%v is %g from the wall, not %g", point, got, want)
		}
	}
}

func TestAMistakeInABoxWallGetsItsLineAndCause(t *testing.T) {
	for _, m := range []mistake{
		{`shape = "box"`, `shape = "circle"`, `:14: unknown shape "circle"; allowed: box`},
		{`shape = "box"`, "", `:15: only a wall with shape = "box" has "size"`},
		{"size = [4, 1.3]", "thickness = 1.3", `:15: a box has size and position, not "thickness"`},
		{"size = [4, 1.3]", "", `:13: a box needs "size"`},
		{"size = [4, 1.3]", "size = [0, 1.3]", ":15: size is [0, 1.3]"},
		{"size = [4, 1.3]", "size = [0.001, 10000]", noMistake},
		{"position = [8, 0.65]", "", `:13: a box needs "position"`},
		{"position = [8, 0.65]", "position = [8, 2e6]", ":16: position is 2e+06"},
		{"position = [8, 0.65]", "position = [8, 0.65]\nangle = inf", ":17: angle"},
	} {
		_, err := harness.Library().Scene(write(t, "s.toml", edit(sample("ledge.toml"), m.phrase, m.replacement)))
		expectMistake(t, err, m.want)
	}
}
