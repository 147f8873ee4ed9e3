package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/sim/meter"
	"fixstep/ui/internal/lanes"
	"fixstep/ui/internal/view"
)

// inkHeights returns how many pixels are inked in each column of a picture.
func inkHeights(grid *cells.Grid, picture cells.Rect) []int {
	paper := view.On(grid, nil).Theme.Panel
	heights := make([]int, picture.W)
	for y := range picture.H {
		for x, cell := range grid.Row(picture.Y + y)[picture.X : picture.X+picture.W] {
			halves := []cells.Color{cell.FG, cell.BG}
			if cell.Glyph == ' ' {
				halves[0] = cell.BG
			}
			for _, half := range halves {
				if half.RGB(0) != paper {
					heights[x]++
				}
			}
		}
	}
	return heights
}

// trailLooksUneven goes back from the ball for a lap. An even trail is one line, one pixel high.
func (u *user) trailLooksUneven(box lanes.Box) bool {
	const ballReach = 5 // columns, with its soft edge
	heights := inkHeights(&u.grid, box.Picture)
	ball := int((u.run.view().Lanes[box.Lane].Drawn.Position.X - u.Run().Scene().View.Min.X) * box.Scale)
	ended := false
	for back := ballReach; back <= len(heights)-ballReach; back++ {
		height := heights[(ball-back+2*len(heights))%len(heights)]
		if height > 1 || ended && height > 0 {
			return true
		}
		ended = ended || height == 0
	}
	return false
}

func (u *user) plotOf(row cells.Rect) []rune {
	var glyphs []rune
	for _, cell := range u.grid.Row(row.Y)[view.PlotArea(row).X:][:view.PlotArea(row).W] {
		glyph := rune(cell.Glyph)
		if glyph == ' ' && cell.BG != u.grid.Row(row.Y)[0].BG { // a full block is sent as a coloured blank
			glyph = '█'
		}
		glyphs = append(glyphs, glyph)
	}
	return glyphs
}

func (u *user) stripLooksUneven(box lanes.Box) bool {
	return len(slices.Compact(u.plotOf(box.Strip))) > 1
}

func TestOnlyTheLaneThatJuddersLooksUnevenInAnyStill(t *testing.T) {
	presses := strings.Fields("1 2 3 4 5 6 7 8")
	for rung := range 7 {
		presses = append(presses, strings.Repeat("left ", rung+1))
	}
	for _, viewer := range []string{"colors=truecolor", "colors=256", "colors=256 theme=light"} {
		for _, names := range presses {
			u := open(viewer).wait(time.Second).press(names).wait(6 * time.Second)
			for range 25 {
				u.wait(173 * time.Millisecond).look()
				u.expectUnevenWhereItJudders(t, viewer+", after "+names)
			}
		}
	}
}

func (u *user) expectUnevenWhereItJudders(t *testing.T, context string) {
	t.Helper()
	for _, box := range u.shown.boxes {
		judders := u.Run().Latest(box.Lane).Figures[meter.Judder] > 1
		if u.stripLooksUneven(box) != judders {
			t.Fatalf("%s: lane %d's strip misleads:\n%s", context, box.Lane+1, u.look())
		}
		// A lone hitch may be under the ball for a moment. The strip shows it even then.
		mayBeHidden := judders && u.Run().Latest(box.Lane).Figures[meter.Judder] < 15
		if !mayBeHidden && u.trailLooksUneven(box) != judders {
			t.Fatalf("%s: lane %d's trail misleads:\n%s", context, box.Lane+1, u.look())
		}
	}
}

func TestTheTrailAndTheStripAgreeWithTheJudderThatIsSeen(t *testing.T) {
	const uneven, slow = "draw-cost=15ms..18ms ", "draw-cost=17.5ms "
	for _, run := range []string{
		uneven, uneven + "limit=30 limit-when=always", uneven + "display=30", slow, slow + "vsync=queue",
		slow + "vsync=variable", "vsync=queue", "limit=58 limit-when=always", "vsync=off limit=90 sleep=0",
		"frame-times=10ms,30ms", "frame-times=20ms",
	} {
		u := open("physics=60 display=60 " + run).press("i").wait(4 * time.Second)
		judders := u.Run().Latest(1).Figures[meter.Judder] > 1
		for range 10 {
			screen := u.wait(173 * time.Millisecond).look()
			box := u.shown.boxes[1]
			if u.stripLooksUneven(box) != judders || u.trailLooksUneven(box) != judders {
				t.Fatalf("%s:\n%s", run, screen)
			}
			if strings.Contains(screen, "Blending cannot cure") != judders {
				t.Fatalf("%s: the sentence misleads:\n%s", run, screen)
			}
		}
	}
}

func TestAStripThatIsFillingHasNoHole(t *testing.T) {
	u := open("").wait(time.Second)
	for name := range strings.FieldsSeq("left left left left left left up down") {
		u.press(name)
		for range 40 {
			u.wait(100 * time.Millisecond).look()
			if bars := strings.TrimSpace(string(u.plotOf(u.shown.boxes[1].Strip))); strings.Contains(bars, " ") {
				t.Fatalf("after %s:\n%s", name, u.look())
			}
		}
	}
}

func TestEveryRungDownHasJudderToRemove(t *testing.T) {
	u := open("")
	for _, rate := range strings.Fields("24 18 12 7 6 5 3 3") {
		u.press("left").wait(6*time.Second).sees(t, "display "+rate+" Hz", "!no judder")
		if judder := u.Run().Latest(0).Figures[meter.Judder]; judder < 15 {
			t.Errorf("at %s Hz the judder is only %.0f%%", rate, judder)
		}
	}
}

func TestAChangeOfRateDoesNotLookLikeJudder(t *testing.T) {
	u := open("").wait(3 * time.Second)
	for _, name := range []string{"left", "up", "right", "down"} {
		u.press(name)
		for range 20 {
			u.wait(50 * time.Millisecond).look()
			box := u.shown.boxes[1]
			bars := slices.DeleteFunc(u.plotOf(box.Strip), func(glyph rune) bool { return glyph == ' ' })
			if u.trailLooksUneven(box) || len(slices.Compact(bars)) > 1 {
				t.Fatalf("after %s:\n%s", name, u.look())
			}
		}
	}
}

// Some pairs of rates put every move of a smooth lane right on the border between two heights of a bar.
func TestASmoothLanesStripIsLevelAtAnyPairOfRates(t *testing.T) {
	for _, physics := range []int{5, 8, 15, 25, 55} {
		for display := 10; display <= 160; display += 10 {
			u := open(fmt.Sprintf("physics=%d display=%d", physics, display)).wait(2500 * time.Millisecond)
			u.look()
			if u.stripLooksUneven(u.shown.boxes[1]) || u.stripLooksUneven(u.shown.boxes[2]) {
				t.Fatalf("the screen is\n%s", u.look())
			}
		}
	}
}

func TestALaneThatCrawlsDoesNotLookSmooth(t *testing.T) {
	u := open("").withPreset("spiral").wait(4*time.Second).sees(t, "worst frame", "!judder")
	for lane, wantUneven := range []bool{true, true, false} {
		box := u.shown.boxes[lane]
		inked := len(slices.DeleteFunc(inkHeights(&u.grid, box.Picture), func(height int) bool { return height == 0 }))
		if isSparse := inked < box.Picture.W/2; isSparse != wantUneven {
			t.Errorf("lane %d has ink in %d columns:\n%s", lane+1, inked, u.look())
		}
	}
	sit(harness.Config(""), 60, 16).withPreset("spiral").wait(4*time.Second).reads(t, "lane 1 550.0 ms")
}
