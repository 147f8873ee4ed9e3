package ui

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/lucasb-eyer/go-colorful"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

func TestJudderReadOffTheCells(t *testing.T) {
	for _, c := range []struct {
		colors    string
		lane      int
		low, high float64
	}{
		{"truecolor", 0, 160, 172}, {"truecolor", 1, 0, 3},
		{"256", 0, 160, 172}, {"256", 1, 0, 10}, {"256", 2, 0, 10},
		{"16", 1, 0, 45}, {"mono", 1, 0, 45},
	} {
		for _, theme := range []string{"dark", "light"} {
			u := open("scene=crawl colors=" + c.colors + " theme=" + theme).wait(time.Second)
			var places []float64
			for range 121 {
				u.press(".").look()
				places = append(places, harness.Centroid(&u.grid, u.shown.boxes[c.lane].Picture))
			}
			judder, pace := harness.Judder(places)
			t.Logf("%s, %s, lane %d: %.1f%%", c.colors, theme, c.lane+1, judder)
			if judder < c.low || judder > c.high || math.Abs(pace-1.0/3) > 0.01 {
				t.Errorf("%+v, %s: judder is %.1f%% at %.3f px a frame", c, theme, judder, pace)
			}
		}
	}
}

func TestTearingShowsBandsOfSeveralFrames(t *testing.T) {
	u := open("preset:tearing").wait(time.Second + 150*time.Millisecond)
	u.sees(t, "simulated")
	for lane, want := range [][2]int{{1, 1}, {4, 6}} {
		edges, picture := map[int]bool{}, u.shown.boxes[lane].Picture.Inset(1, 1)
		for y := range picture.H {
			edges[int(harness.Centroid(&u.grid, picture.Row(y)))] = true
		}
		if len(edges) < want[0] || len(edges) > want[1]+2*lane {
			t.Errorf("lane %d shows its posts in %d places:\n%s", lane+1, len(edges), u.look())
		}
	}
}

func TestModelledThreadsSaySo(t *testing.T) {
	open("preset:own-thread").wait(time.Second).sees(t, "thread=own  simulated")
	u := open("").withPreset("stalling-fountain").wait(time.Second)
	u.sees(t, "own thread  simulated", "fountain judder", "judder   0%")
}

func TestAllTextCanBeRead(t *testing.T) {
	luminance := func(c cells.RGB) float64 {
		r, g, b := c.Channels()
		_, y, _ := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Xyz()
		return y + 0.05
	}
	for _, viewer := range []string{
		"theme=dark", "theme=light", "theme=dark colors=256", "theme=light colors=256",
		"theme=dark colors=16", "theme=light colors=16",
	} {
		for _, names := range []string{"", "s", "b n", "? ", ": 'x enter", "p", "l enter", "v v v"} {
			u := sit(harness.Config(viewer+strings.Repeat(" lane:label=a", 6)), 100, 36).press(names)
			u.look()
			for _, cell := range u.grid.Cells {
				ink, paper := luminance(cell.FG.RGB(0)), luminance(cell.BG.RGB(0))
				contrast := max(ink/paper, paper/ink)
				if cell.Glyph > ' ' && cell.Glyph < '~' && contrast < 4.5 {
					t.Fatalf("%s, after %q: %q has a contrast of %.2f: %+v", viewer, names, cell.Glyph, contrast, cell)
				}
			}
		}
	}
}

func TestNamesInAnyScriptKeepTheLayout(t *testing.T) {
	for _, label := range []string{"漢字の名前", "e\u0301🙂", "שלום", strings.Repeat("長", 60), "a\x1b[2Jb"} {
		config := harness.Config("")
		config.Setup.Lanes = []setup.Values{{setup.Must(setup.LabelName, label)}}
		u := sit(config, 80, 24).wait(time.Second).sees(t, "lag 125 ms \n", "!\x1b")
		for line := range strings.Lines(u.look()) {
			if cells.Width(line) != 80 {
				t.Errorf("%q is %d columns wide", line, cells.Width(line))
			}
		}
	}
}

func TestEverySceneAndPresetFits80x24(t *testing.T) {
	var runs []string
	for _, scene := range harness.Library().Scenes {
		runs = append(runs, "scene="+scene.Name)
	}
	for _, preset := range harness.Library().Presets {
		runs = append(runs, "preset:"+preset.Name)
	}
	for _, run := range runs {
		config := harness.Config(run)
		if name, isPreset := strings.CutPrefix(run, "preset:"); isPreset {
			config.Preset = harness.Must(harness.Library().Preset(name))
		}
		sit(config, 80, 24).wait(time.Second).sees(t, "!…", "!(z)")
	}
}

func TestHugeCoordinatesDrawSafely(t *testing.T) {
	const parts = `
wall = [{ from = [-1e6, -1e6], to = [1e6, 1e6] }]
body = [{ shape = 'box', size = [1e4, 1e4], position = [0, 0], velocity = [1e6, 1e6] }]`
	for _, view := range []string{"view=[0,0,0.001,0.001]", "view=[0,0,1e6,0.001]", "view=[0,0,0.001,1e6]"} {
		config := harness.Config("camera=late blur=on ghosts=on particles=100")
		config.Setup.Scene = harness.Scene(view + parts)
		sit(config, 80, 24).wait(time.Second).press("o g w t").wait(time.Second).sees(t, "q quit", "!NaN")
	}
}

// A mix of the two halves shows stripes in macOS's Terminal.
func TestAPictureUsesOnlyTheLowerHalfBlock(t *testing.T) {
	for _, description := range []string{"colors=256", "colors=truecolor scene=pile"} {
		open(description).wait(time.Second).sees(t, "▄", "!▀")
	}
}

// At 1,000 bytes, 30 frames a second fit a link of 256 kbit/s.
func TestTheOpeningScreenTakesUnder1000BytesAFrame(t *testing.T) {
	const frames, statusQuery = 240, len("\x1b[5n")
	u := open("colors=256").wait(time.Second)
	var encoder cells.Encoder
	u.look()
	encoder.Encode(&u.grid)
	bytes := 0
	for range frames {
		u.press(".").look()
		bytes += len(encoder.Encode(&u.grid)) + statusQuery
	}
	if mean := bytes / frames; mean >= 1000 || mean == statusQuery {
		t.Errorf("it takes %d", mean)
	}
}
