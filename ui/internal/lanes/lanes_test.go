package lanes

import (
	"math"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/term/host"
	"fixstep/ui/internal/view"
)

// viewOf runs a description to its end.
func viewOf(t *testing.T, description string) *view.View {
	t.Helper()
	run := harness.Must(lab.Start(harness.Setup(description), lab.Options{HistoryBytes: host.DefaultHistory}))
	t.Cleanup(run.Close)
	harness.OK(t, run.Finish(nil))
	return &view.View{Scene: run.Scene(), Lanes: run.View(nil, run.Now()), Instant: run.Now()}
}

// drawn returns a view's lanes in an area of 80 by 20.
func drawn(v *view.View) (*cells.Grid, []Box) {
	grid := &cells.Grid{}
	grid.Resize(80, 20)
	grid.Fill(grid.Bounds(), cells.Style{})
	boxes := Layout{Area: grid.Bounds(), Scene: v.Scene}.Arrange(nil, 0, len(v.Lanes))
	Draw(view.On(grid, &view.Buffers{}), boxes, v, "")
	return grid, boxes
}

func TestALaneNeedsOnlyAViewAndABox(t *testing.T) {
	v := viewOf(t, "smoothing=interpolate trail=off for:1s")
	grid, boxes := drawn(v)
	if screen := grid.String(); !strings.Contains(screen, "interpolate") || !strings.Contains(screen, "lag 125 ms") {
		t.Errorf("the lane is\n%s", screen)
	}
	want := (v.Lanes[0].Drawn.Position.X - v.Scene.View.Min.X) * boxes[0].Scale
	if got := harness.Centroid(grid, boxes[0].Picture); math.Abs(got-want) > 1 {
		t.Errorf("the ball is in column %.1f, not %.1f", got, want)
	}
}

func TestASecretLaneSaysNothingOfItsLoop(t *testing.T) {
	v := viewOf(t, "lane:thread=own,smoothing=hermite for:1s")
	v.Secret.Settings = true
	grid, _ := drawn(v)
	title, _, _ := strings.Cut(grid.String(), "judder")
	if got := strings.Join(strings.Fields(title), " "); got != "lane 1" {
		t.Errorf("its title is %q", got)
	}
}

func TestWideScenesStackAndTallOnesStandSideBySide(t *testing.T) {
	for scene, wantStacked := range map[string]bool{"glide": true, "pegs": false} {
		_, boxes := drawn(viewOf(t, "lane:label=a lane:label=b for:1s scene="+scene))
		if stacked := boxes[1].Title.Y > boxes[0].Title.Y; stacked != wantStacked {
			t.Errorf("%s has %+v", scene, boxes)
		}
	}
}

func TestALaneThatCannotFitIsLeftOut(t *testing.T) {
	scene := harness.Setup("").Scene
	for _, area := range []cells.Rect{{W: 17, H: 20}, {W: 80, H: 2}} {
		if boxes := (Layout{Area: area, Scene: scene}).Arrange(nil, 0, 3); len(boxes) > 0 {
			t.Errorf("%+v has %+v", area, boxes)
		}
	}
}

func TestEachWayOfDrawingShowsInThePicture(t *testing.T) {
	const plain = "smoothing=interpolate trail=off for:1050ms "
	picture := func(description string) (all []cells.Cell) {
		grid, boxes := drawn(viewOf(t, description))
		for y := range boxes[0].Picture.H {
			all = append(all, grid.Row(boxes[0].Picture.Y+y)...)
		}
		return all
	}
	for _, setting := range []string{"trail=on", "ghosts=on", "blur=on", "pixels=snap", "particles=100"} {
		if slices.Equal(picture(plain), picture(plain+setting)) {
			t.Errorf("%s changes nothing", setting)
		}
	}
}

func TestBlurCopesWithANewBody(t *testing.T) {
	grid, _ := drawn(viewOf(t, "smoothing=none blur=on at:1s:drop=2,2 for:1s"))
	without, _ := drawn(viewOf(t, "smoothing=none blur=on for:1s"))
	if slices.Equal(grid.Cells, without.Cells) {
		t.Error("the body is not drawn")
	}
}

func TestEachTearIsMarkedAtTheEdge(t *testing.T) {
	for description, wantMarks := range map[string]bool{"vsync=on": false, "vsync=off": true} {
		grid, boxes := drawn(viewOf(t, "smoothing=none sleep=5ms for:1s "+description))
		accent, marks := view.On(grid, nil).Theme.Accent, 0
		for y := range boxes[0].Picture.H {
			cell := grid.Row(boxes[0].Picture.Y + y)[boxes[0].Picture.X]
			if cell.FG.RGB(0) == accent || cell.BG.RGB(0) == accent {
				marks++
			}
		}
		if (marks > 0) != wantMarks {
			t.Errorf("%s has %d marks", description, marks)
		}
	}
}

func TestAWayOfSmoothingKeepsItsColourUnlessLanesShareIt(t *testing.T) {
	theme := view.On(&cells.Grid{}, nil).Theme
	ink := func(description string, lane int) cells.RGB {
		v := viewOf(t, "for:1s "+description)
		return v.Ink(&v.Lanes[lane], theme)
	}
	if alone, among := ink("smoothing=interpolate", 0), ink("", 1); alone != among {
		t.Errorf("interpolate is %x alone, and %x among three", alone, among)
	}
	const twins = "lane:smoothing=none lane:smoothing=none"
	if ink(twins, 0) == ink(twins, 1) {
		t.Error("two lanes have one colour")
	}
}

func TestBlurDoesNotSmearAJump(t *testing.T) {
	const run = "smoothing=none label=a trail=off physics=30 at:0.99:reset for:1s blur="
	blurred, _ := drawn(viewOf(t, run+"on"))
	sharp, _ := drawn(viewOf(t, run+"off"))
	if !slices.Equal(blurred.Cells, sharp.Cells) {
		t.Errorf("the lane is\n%s", blurred.String())
	}
}
