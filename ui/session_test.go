package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

func TestTheOpeningScreenIsSimple(t *testing.T) {
	u := open("").wait(6*time.Second + 100*time.Millisecond)
	u.sees(t, "physics 8 Hz", "display 30 Hz", "judder 16", "%, 56 ms",
		"judder   0%,  0 ms  lag 125 ms", "? help  q quit")
	u.sees(t, "α = 100.0 ms / 125.0 ms = 0.80", "22 frames a second have no step", "!speed", "!error", "!steps due")
	u.sees(t, "moved/frame", "l lessons")
	u.press("i").sees(t, "moved/frame", "steps due")
	u.press("i x").sees(t, "!moved", "frame time")
	sit(harness.Config(""), 120, 50).sees(t, "moved/frame")
}

func TestASmallWindowSaysWhatItLacks(t *testing.T) {
	sit(harness.Config(""), 59, 16).sees(t, "too small")
	sit(harness.Config(""), 60, 15).sees(t, "too small")
	u := sit(harness.Config(""), 60, 16).sees(t, "!too small")
	u.press("l enter b").sees(t, "The debugger panel needs a taller window")
}

func TestLanesGiveWayUntilTheBodyCanBeSeen(t *testing.T) {
	u := open(strings.Repeat("lane:smoothing=none ", 6)+"scene=pegs").sees(t, "lane 1 of 6 (z)", "!lane 6 of 6")
	u.press("z z z z z z").sees(t, "lane 6 of 6 (z)").press("z").sees(t, "lane 1 of 6 (z)")
	u.enter("smoothing=none scene=glide").press("1").sees(t, "!(z)")
}

func TestZoomEndsWithTheLaneThatItWasOn(t *testing.T) {
	open("").press("z z z").sees(t, "lane 3 of 3").enter("smoothing=hermite").sees(t, "hermite", "!(z)")
}

func TestLaterValuesWinAndAutoRemovesThem(t *testing.T) {
	u := open("display=50 theme=light").press("up").sees(t, "physics 11 Hz", "display 50 Hz")
	u.press(": 'physics=59,94 enter").sees(t, "physics 59.94 Hz").press("down").sees(t, "physics 59 Hz")
	u.press(": 'physics=auto enter").sees(t, "physics 8 Hz")
	u.press("right tab").sees(t, "bounce", "physics 11 Hz", "display 50 Hz")
	u.press("2").sees(t, "physics 15 Hz", "display 12 Hz").press("tab").sees(t, "display 30 Hz")
	u.press(": 'phys tab '1 enter").sees(t, "allowed: 2 to 1000 Hz", "physics 11 Hz")
	u.press("s right down down right esc c")
	u.sees(t, "fixstep --scene bounce --display 30 --theme light --physics 15", "--smoothing interpolate")
}

func TestALadderStopsAtItsEnds(t *testing.T) {
	open("physics=1000 display=1").press("up left").sees(t, "physics 1000 Hz", "display 1 Hz")
}

func TestJudderStaysZeroThroughAChangeOfRate(t *testing.T) {
	u := open("smoothing=interpolate").wait(time.Second)
	u.press("up up up").wait(time.Second).sees(t, "judder   0%,  0 ms  lag  50 ms")
}

func TestAnExplosionOffersAReset(t *testing.T) {
	u := open("scene=spring physics=2").wait(time.Minute).sees(t, "exploded", "r resets", "!NaN")
	u.press("up up r").wait(10*time.Second).sees(t, "!exploded")
}

func TestDrawingChangesNoFigure(t *testing.T) {
	const run = "scene=bounce lane:pixels=snap lane:smoothing=extrapolate,integrator=velocity-first"
	watched, unwatched := open(run), harness.Must(New(harness.Config(run)))
	var classGrid cells.Grid
	for i := 1; i <= 30; i++ {
		watched.Seek(time.Duration(i)*100*time.Millisecond, nil)
		watched.grid.Resize(60+7*i, 16+2*i)
		watched.look()
		classGrid.Resize(300-7*i, 90-2*i)
		watched.drawRunAlone(&classGrid, framing{forClass: true})
	}
	unwatched.Seek(3*time.Second, nil)
	figures := func(s *Session) string { return fmt.Sprint(s.Run().Summaries(), s.Run().Latest(0).Figures) }
	if got, want := figures(watched.Session), figures(unwatched); got != want {
		t.Errorf("with drawing: %s\nwithout: %s", got, want)
	}
}

func TestErrorOnScreenIsInTheWindowsPixels(t *testing.T) {
	sit(harness.Config("preset:late-camera"), 80, 24).wait(2*time.Second).sees(t, "error  3.0 px")
	sit(harness.Config("preset:late-camera"), 160, 39).wait(2*time.Second).sees(t, "error  6.0 px")
}

func TestChoosingASCIIDoesNotBringColourBack(t *testing.T) {
	u := open("colors=ascii")
	u.link.Mode = cells.ASCIIMono
	u.look()
	if u.grid.Mode != cells.ASCIIMono {
		t.Errorf("the mode is %v", u.grid.Mode)
	}
}

func TestPastedTextIsNeverKeys(t *testing.T) {
	u := open("")
	paste := func(text string) {
		for _, r := range text {
			request := u.Handle(keys.Event{Key: keys.Key(r), Text: string(r), Pasted: true})
			if request != host.Nothing {
				t.Fatalf("a pasted %q asks for %v", r, request)
			}
		}
		u.Handle(keys.Event{Key: keys.Enter, Pasted: true})
	}
	before := u.look()
	paste("q2s:")
	if u.look() != before {
		t.Errorf("the screen changed:\n%s", u.look())
	}
	u.press(":")
	paste("physics=30")
	u.sees(t, ":physics=30", "physics 8 Hz")
}

func TestNoPastedKeyActsAnywhere(t *testing.T) {
	for _, place := range []string{"", "s", "p", "b n", "g", "l enter pgdn", "l end enter", ": 'physics=30"} {
		u := open("scene=lander").press(place)
		before := u.look()
		for _, binding := range harness.Keys() {
			for _, key := range binding.Keys {
				request := u.Handle(keys.Event{Key: key, Pasted: true})
				if request != host.Nothing || u.look() != before {
					t.Fatalf("after %q, a pasted %s acts:\n%s", place, key, u.look())
				}
			}
		}
	}
}

func TestTheKeysThatAlwaysWorkReachTheDriver(t *testing.T) {
	for _, place := range []string{"", "s", "?", ":", "l enter", "l end enter"} {
		u := open("").press(place)
		for key, want := range map[keys.Key]host.Request{
			"ctrl-c": host.Quit, "ctrl-z": host.Suspend, "ctrl-l": host.Repaint, "q": host.Quit, "Q": host.Quit,
		} {
			if isLetter := len(key) == 1; isLetter && place == ":" {
				want = host.Nothing
			}
			if got := u.Handle(keys.Event{Key: key}); got != want {
				t.Errorf("after %q, %s asks for %v", place, key, got)
			}
		}
	}
}

func TestTheUsersColoursWinOverTheTerminals(t *testing.T) {
	for _, c := range []struct {
		colors         string
		terminal, want cells.Mode
	}{
		{colors: "auto", terminal: cells.Palette16, want: cells.Palette16},
		{colors: "ascii", terminal: cells.TrueColor, want: cells.ASCII},
		{colors: "256", terminal: cells.ASCIIMono, want: cells.Palette256},
	} {
		u := open("colors=" + c.colors)
		u.link.Mode = c.terminal
		u.look()
		if u.grid.Mode != c.want {
			t.Errorf("%+v: the mode is %v", c, u.grid.Mode)
		}
	}
}

func TestZoomOutlastsASceneButNotAPreset(t *testing.T) {
	open("").press("z tab").sees(t, "lane 1 of 3").press("1").sees(t, "!lane 1 of 3")
}

func TestAFastDisplayWarnsOnlyThoseAtAMonitor(t *testing.T) {
	u := open("display=120").sees(t, "!own monitor")
	u.link.Shown = 60
	if screen := u.sees(t, "own monitor").asFollowed(80); strings.Contains(screen, "own monitor") {
		t.Errorf("a class sees\n%s", screen)
	}
	u.wait(4*time.Second).sees(t, "!own monitor")
}

func TestTheHeaderTellsOfTheRealWorld(t *testing.T) {
	u := open("")
	u.link.Shown = 11
	u.sees(t, "shown 11.0 Hz", "!own monitor").press("-").sees(t, "view-speed 0.5")
	u.link.Limited = true
	u.sees(t, "slow link: 11.0 Hz")
}

func TestANoticeLastsUntilItCanHaveBeenRead(t *testing.T) {
	const refusal = "allowed: 2 to 1000 Hz"
	u := open("").press("space").enter("physics=0")
	for range 300 {
		u.wait(100 * time.Millisecond)
	}
	u.sees(t, refusal)
	u.press("space").sees(t, "!"+refusal)
	u.enter("physics=0").wait(5*time.Second).sees(t, refusal).wait(10*time.Second).sees(t, "!"+refusal)
	u.enter("physics=0").Seek(time.Minute, nil)
	u.sees(t, "!"+refusal)
}

func TestASettingWithNoEffectIsPointedOutOnce(t *testing.T) {
	const note = "sleep has no effect"
	open("sleep=5ms").sees(t, note)
	open("").enter("sleep=5ms").sees(t, note).press("up").sees(t, "!"+note)

	config := harness.Config("sleep=5ms")
	config.Quiet = true
	sit(config, 80, 24).sees(t, "!"+note)
}

func TestNoNoticeCoversAnExplosion(t *testing.T) {
	u := open("scene=spring physics=2")
	for u.Run().Failure() == nil && u.Run().Now() < time.Minute {
		u.enter("physics=0").wait(100 * time.Millisecond)
	}
	u.sees(t, "exploded").enter("physics=0").wait(time.Second).sees(t, "allowed")
}

func TestALostBodyOffersAReset(t *testing.T) {
	u := inScene("view = [-2, -2, 2, 2]\ngravity = [0, -10]"+oneBall).sees(t, "!left the picture")
	u.wait(3*time.Second).sees(t, "left the picture").press("r").sees(t, "!left the picture")
}

func TestAPresetIsExplainedUntilItIsChanged(t *testing.T) {
	config := harness.Config("preset:four-loops")
	config.Preset = harness.Must(harness.Library().Preset("four-loops"))
	about := config.Preset.About
	u := sit(config, 80, 24).sees(t, about).enter("theme=light").sees(t, about)
	u.press("up").sees(t, "!"+about).enter("theme=dark").sees(t, "!"+about)
	u.press("p enter").sees(t, about).enter("scene=hop").press("space").sees(t, "!"+about)
}

func TestAnotherSceneKeepsThePresetOfTheCommandLine(t *testing.T) {
	config := harness.Config("preset:four-loops")
	config.Preset = harness.Must(harness.Library().Preset("four-loops"))
	u := sit(config, 80, 24)
	physics := u.Run().Settings().Physics
	if u.enter("scene=hop").Run().Lanes() != 4 || u.Run().Settings().Physics != physics {
		t.Errorf("the screen is\n%s", u.look())
	}
}

func TestEveryKeyHasOneMeaningAndItIsWired(t *testing.T) {
	u, _ := teacher(t, "")
	wired := u.role.controls()
	withOwnHandler := []keys.Context{keys.InMenu, keys.Adjusting, keys.Confirming, keys.InPrompt}
	seen := map[string]bool{}
	for _, binding := range harness.Keys() {
		for _, key := range binding.Keys {
			place := fmt.Sprint(binding.Context, "/", key)
			if seen[place] || strings.ContainsAny(string(key), `[]{}\`) {
				t.Errorf("%s is bound twice, or needs AltGr", place)
			}
			seen[place] = true
		}
		ownHandler := slices.Contains(withOwnHandler, binding.Context)
		isRequest := requests[binding.Action] != host.Nothing
		if !ownHandler && !isRequest && wired.actions[binding.Action] == nil && wired.menus[binding.Action] == nil {
			t.Errorf("%s does nothing", binding.Action)
		}
	}
}
