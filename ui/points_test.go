package ui

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/meter"
	"fixstep/ui/internal/view"
)

func TestACureBesideAFaultReallyCuresIt(t *testing.T) {
	cured := 0
	for _, preset := range harness.Library().Presets {
		last := len(preset.Lanes) - 1
		if last < 0 || !strings.HasPrefix(preset.Lanes[last].Settings().Label, "cure: ") {
			continue
		}
		cured++
		u := open("").withPreset(preset.Name).wait(4*time.Second).sees(t, "cure: ")
		fault, cure := u.Run().Latest(last-1).Figures, u.Run().Latest(last).Figures
		figure, goal := meter.Parted, 0.0 // without a mystery, it is the distance from the first lane
		if preset.Mystery != nil {
			figure, goal = preset.Mystery.Figure, preset.Mystery.CuredBelow
		} else if preset.Name == "snapped-timer" {
			figure = meter.Judder
		}
		if preset.Name == "fire-rate" {
			figure = meter.FireRate
			fault[figure] = math.Abs(fault[figure] - 10)
			cure[figure] = math.Abs(cure[figure] - 10)
		}
		if figure == meter.ApexError { // a fixed step is not exact, but it is the same on every display
			fault[figure] -= u.Run().Latest(0).Figures[figure]
			cure[figure] -= u.Run().Latest(0).Figures[figure]
		}
		if !(cure[figure] < cmp.Or(goal, fault[figure]/4)) {
			t.Errorf("%s: the fault has %v and the cure %v", preset.Name, fault[figure], cure[figure])
		}
	}
	if cured == 0 {
		t.Error("no preset has a cure")
	}
}

func TestAPresetsSentenceGoesOnceAFlagChangesIt(t *testing.T) {
	for flags, want := range map[string]string{"theme=light": "One hitch a second", "physics=30": "!One hitch"} {
		config := harness.Config("preset:59-60 " + flags)
		config.Preset = harness.Must(config.Library.Preset("59-60"))
		sit(config, 80, 24).sees(t, want)
	}
}

func TestBothGhostsAreAlwaysLabelled(t *testing.T) {
	for _, scene := range []string{"wheel", "glide", "bounce"} {
		u := open("ghosts=on smoothing=interpolate physics=2 scene=" + scene)
		for range 60 {
			u.wait(70*time.Millisecond).sees(t, "previous", "current")
		}
	}
}

func TestTheBulletsStepsAreDotsWithGapsBetween(t *testing.T) {
	u := open("").withPreset("tunnelling").wait(3*time.Second).sees(t, "last shot", "!no judder")
	shots := u.Run().Latest(0).Picture.Shots
	box, scene := u.shown.boxes[0], u.Run().Scene()
	heights := inkHeights(&u.grid, box.Picture)
	background := slices.Min(heights)
	columnOf := func(x float64) int {
		return int((x-box.PointAt(scene, box.Picture.X, 0).X)*box.Scale + 0.5)
	}
	gaps := 0
	for i := 1; i < len(shots.Last) && columnOf(shots.Last[i].X) < len(heights); i++ {
		if heights[columnOf(shots.Last[i].X)] == background {
			t.Errorf("step %d has no dot:\n%s", i, u.look())
		}
		if slices.Contains(heights[max(columnOf(shots.Last[i-1].X), 0):columnOf(shots.Last[i].X)], background) {
			gaps++
		}
	}
	if gaps < 3 {
		t.Errorf("%d steps have a gap before them:\n%s", gaps, u.look())
	}
}

func TestTheJumpingBallStaysInThePicture(t *testing.T) {
	u := open("scene=jump loop=variable display=10")
	scene := u.Run().Scene()
	for range 60 {
		ball := u.wait(100 * time.Millisecond).Run().Latest(0).Drawn.Position
		u.look()
		box := u.shown.boxes[0]
		bottom := box.PointAt(scene, box.Picture.X, box.Picture.Y+box.Picture.H-1)
		if ball.Y < bottom.Y {
			t.Fatalf("it is at %v, and the picture ends at %v", ball, bottom)
		}
	}
}

func TestTheFloorsDepthsDifferByARowOrMore(t *testing.T) {
	u := open("scene=floor").wait(8*time.Second).sees(t, "magnified ×")
	sit(harness.Config("scene=floor"), 60, 16).wait(8*time.Second).sees(t, "magnified ×")
	var sunk []int
	for _, box := range u.shown.boxes {
		v := u.run.view()
		ink, rows := v.Ink(&v.Lanes[box.Lane], view.On(&u.grid, nil).Theme), 0
		for y := 1; y < box.Magnifier.H; y++ {
			cell := u.grid.Row(box.Magnifier.Y + y)[box.Picture.X+box.Picture.W/2]
			if cell.FG.RGB(0) == ink || cell.BG.RGB(0) == ink {
				rows++
			}
		}
		sunk = append(sunk, rows)
	}
	if sunk[0] <= sunk[1] {
		t.Errorf("the balls reach down by %v rows:\n%s", sunk, u.look())
	}
}

func TestTheLanderIsToldWhatItHit(t *testing.T) {
	for stick, want := range map[string]string{"0 1000": "You hit the ceiling", "-1000 500": "You flew into a wall"} {
		u := open("scene=lander").enter("stick=" + stick)
		for range 100 {
			if u.wait(100 * time.Millisecond).Run().Latest(0).Flight.Landing.Down {
				break
			}
		}
		u.sees(t, want, "!rocks")
	}
}
