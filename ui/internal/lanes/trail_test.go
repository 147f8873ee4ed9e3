package lanes

import (
	"math"
	"slices"
	"testing"
)

func stopsOf(t *testing.T, description string) []stop {
	t.Helper()
	v := viewOf(t, description)
	return trailOf(&v.Lanes[0], v.Scene, 5, nil)
}

func TestATrailIsBoundedByTimeCountAndAJump(t *testing.T) {
	for description, wantMoves := range map[string]int{
		"display=20": 24, "display=2": fewestTrailFrames, "display=1000": 399, "display=20 at:3.875:reset": 2,
	} {
		if moves := len(stopsOf(t, "scene=crawl smoothing=extrapolate for:4s "+description)) - 1; moves != wantMoves {
			t.Errorf("%s has %d moves, not %d", description, moves, wantMoves)
		}
	}
}

func TestATrailIsShorterThanALap(t *testing.T) {
	stops := stopsOf(t, "smoothing=interpolate display=3 for:5s")
	if length := stops[len(stops)-1].at.X - stops[0].at.X; length < 8 || length >= 16 {
		t.Errorf("it is %v m long, and a lap is 16 m", length)
	}
}

func TestAStopCountsTheFramesThatStoodOnIt(t *testing.T) {
	stops := stopsOf(t, "smoothing=none physics=10 display=40 for:3s")
	for _, s := range stops[1 : len(stops)-1] {
		if s.frames != 4 {
			t.Fatalf("the stops are %+v", stops)
		}
	}
}

func TestGravityAndRestAreNotUnevenness(t *testing.T) {
	for _, description := range []string{"scene=bounce for:2.5s", "scene=pendulum for:2s", "scene=hop for:2s"} {
		stops := stopsOf(t, "smoothing=interpolate "+description)
		if slices.ContainsFunc(stops, func(s stop) bool { return s.isUneven() }) {
			t.Errorf("%s has %+v", description, stops)
		}
	}
}

func TestABodyThatOnlyTurnsIsTrailedByItsTip(t *testing.T) {
	stops := stopsOf(t, "scene=wheel smoothing=interpolate for:4s")
	if len(stops) < 70 || slices.ContainsFunc(stops, func(s stop) bool { return math.Abs(s.at.Length()-2) > 1e-6 }) {
		t.Errorf("a turn of a tip 2 m long gives %+v", stops)
	}
}

func TestTheLandersTrailLeavesItsFlameAlone(t *testing.T) {
	const climbing = "scene=lander at:0.1:stick=0,1000 for:1.8s "
	with, boxes := drawn(viewOf(t, climbing+"trail=on"))
	v := viewOf(t, climbing+"trail=off")
	without, _ := drawn(v)
	craft, changed := v.Lanes[0].Drawn.Position, 0
	for i := range with.Cells {
		if with.Cells[i] == without.Cells[i] {
			continue
		}
		changed++
		at := boxes[0].PointAt(v.Scene, i%with.Width, i/with.Width)
		if at.Sub(craft).Length() < 1.8*v.Scene.Bodies[v.Scene.Watch].Reach() {
			t.Fatalf("the trail comes to %v, with the craft at %v", at, craft)
		}
	}
	if changed == 0 {
		t.Error("it has no trail")
	}
}

func TestABodyAtRestLeavesNoTrail(t *testing.T) {
	if stops := stopsOf(t, "scene=hop smoothing=interpolate for:3s"); len(stops) != 1 {
		t.Errorf("it has %+v", stops)
	}
}

func TestAStallMarksOnlyItsOwnFrames(t *testing.T) {
	v := viewOf(t, "physics=60 display=60 smoothing=interpolate vsync=variable draw-cost=15ms..18ms "+
		"at:3s:stall=500ms for:4s")
	marked := 0
	for _, stop := range trailOf(&v.Lanes[0], v.Scene, 5, nil) {
		if stop.isUneven() {
			marked++
		}
	}
	if marked < 1 || marked > 3 {
		t.Errorf("%d stops are marked", marked)
	}
}
