package ui

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/lucasb-eyer/go-colorful"

	"fixstep/internal/cells"
	"fixstep/internal/content"
	"fixstep/internal/harness"
	"fixstep/internal/lab"
	"fixstep/loop"
)

func TestJudderReadOffTheCells(t *testing.T) {
	for _, c := range []struct {
		colors    string
		lane      int
		low, high float64
	}{{"truecolor", 0, 160, 172}, {"truecolor", 1, 0, 3}, {"256", 0, 160, 172}, {"256", 1, 0, 10}, {"256", 2, 0, 10}, {"16", 1, 0, 45}, {"mono", 1, 0, 45}} {
		for _, theme := range []string{"dark", "light"} {
			u := open("scene=crawl colors=" + c.colors + " theme=" + theme).wait(time.Second)
			var places []float64
			for range 121 {
				u.press(".").look()
				places = append(places, harness.Centroid(&u.grid, u.scratch.boxes[c.lane].picture))
			}
			judder, pace := harness.Judder(places)
			if t.Logf("%s, %s, lane %d: %.1f%%", c.colors, theme, c.lane+1, judder); judder < c.low || judder > c.high || math.Abs(pace-1.0/3) > 0.01 {
				t.Errorf("%+v, %s: judder is %.1f%% at %.3f px a frame", c, theme, judder, pace)
			}
		}
	}
}

func TestTearingShowsBandsOfSeveralFrames(t *testing.T) {
	u := open("preset:tearing").wait(time.Second + 150*time.Millisecond)
	u.sees(t, "simulated")
	for lane, want := range [][2]int{{1, 1}, {4, 6}} {
		edges, picture := map[int]bool{}, u.scratch.boxes[lane].picture.Inset(1, 1)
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
	open("preset:stalling-fountain").wait(time.Second).sees(t, "own thread  simulated", "fountain judder", "judder   0%")
}

func TestTheSentenceIsRightForEveryPairOfRates(t *testing.T) {
	for _, physics := range append(lab.Named(lab.PhysicsName).Ladder, "59.94", "999.999") {
		for _, display := range append(lab.Named(lab.DisplayName).Ladder, "59.94", "1.001") {
			setup := harness.Setup("smoothing=none physics=" + physics + " display=" + display + " for:1")
			s := setup.Shared().Settings()
			sentence, f := ratesSentence(s.Physics, lab.Unscaled, s.Display), harness.Must(lab.Summarize(setup, 1, nil))[0].Figures
			want := fmt.Sprintf("%d or %d steps", s.Physics/s.Display, s.Physics/s.Display+1)
			switch stepless := fmt.Sprintf(": %g frames", f[lab.Stepless]); {
			case s.Physics%s.Display == 0:
				want = "no judder to remove"
			case s.Physics < s.Display && (s.Physics%loop.Hz != 0 || s.Display%loop.Hz != 0):
				want = "slower"
			case s.Physics < s.Display:
				want = strings.Replace(stepless, "1 frames", "one frame", 1-min(len(stepless)-10, 1))
			}
			if !strings.Contains(sentence, want) || len(sentence) > 78 || (f[lab.Judder] > 0.01 && want == "no judder to remove") {
				t.Errorf("%s/%s: %q, want %q", physics, display, sentence, want)
			}
		}
	}
}

func TestAllTextCanBeRead(t *testing.T) {
	luminance := func(c cells.RGB) float64 {
		r, g, b := c.Channels()
		_, y, _ := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Xyz()
		return y + 0.05
	}
	for _, viewer := range []string{"theme=dark", "theme=light", "theme=dark colors=256", "theme=light colors=256", "theme=dark colors=16", "theme=light colors=16"} {
		for _, names := range []string{"", "s", "b n", "? ", ": 'x enter", "p", "l enter", "v v v"} {
			u := sit(harness.Config(viewer+" lane:label=a lane:label=b lane:label=c lane:label=d lane:label=e lane:label=f"), 100, 36).press(names)
			u.look()
			for _, cell := range u.grid.Cells {
				ink, paper := luminance(cell.FG.RGB(0)), luminance(cell.BG.RGB(0))
				if contrast := max(ink/paper, paper/ink); cell.Glyph > ' ' && cell.Glyph < '~' && contrast < 4.5 {
					t.Fatalf("%s, after %q: %q has a contrast of %.2f: %+v", viewer, names, cell.Glyph, contrast, cell)
				}
			}
		}
	}
}

func TestNamesInAnyScriptKeepTheLayout(t *testing.T) {
	for _, label := range []string{"漢字の名前", "e\u0301🙂", "שלום", strings.Repeat("長", 60), "a\x1b[2Jb"} {
		config := harness.Config("")
		config.Setup.Lanes = []lab.Values{{lab.Must(lab.LabelName, label)}}
		for line := range strings.Lines(sit(config, 80, 24).wait(time.Second).sees(t, "lag 125 ms \n", "!\x1b").look()) {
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
	text := "view=[0,0,0.001,0.001]\n[[wall]]\nfrom=[-1e6,-1e6]\nto=[1e6,1e6]\n[[body]]\nshape='box'\nsize=[1e4,1e4]\nposition=[0,0]\nvelocity=[1e6,1e6]\n"
	for _, view := range []string{"view=[0,0,0.001,0.001]", "view=[0,0,1e6,0.001]", "view=[0,0,0.001,1e6]"} {
		config := harness.Config("camera=late blur=on ghosts=on particles=100")
		config.Setup.Scene = harness.Must(content.ParseScene("huge", strings.Replace(text, "view=[0,0,0.001,0.001]", view, 1), nil))
		sit(config, 80, 24).wait(time.Second).press("o g w t").wait(time.Second).sees(t, "q quit", "!NaN")
	}
}
