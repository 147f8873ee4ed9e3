package ui

import (
	"testing"
	"time"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
)

func (u *user) panel() content.Panel {
	return u.control.OpenPanel(u.run.view(), u.run.panelScreen(u.grid.Height))
}

func TestEachPanelOpensWithItsSubject(t *testing.T) {
	for panel, runs := range map[content.Panel][]string{
		content.NoPanel: {"", "at:9:physics=30"},
		content.FramesPanel: {
			"step-cost=1ms", "draw-cost=1ms", "max-steps=5", "at:9:stall", "clock=real", "frame-times=20ms,30ms",
		},
		content.DisplayPanel: {"vsync=off", "limit=30"},
		content.InputPanel:   {"input=poll", "input-interval=50ms", "press-every=1s"},
	} {
		for _, run := range runs {
			if got := open(run).panel(); got != panel {
				t.Errorf("%q opens %s, not %s", run, got, panel)
			}
		}
	}
}

func TestKeysOpenAndClosePanels(t *testing.T) {
	for names, want := range map[string]content.Panel{
		"j": content.InputPanel, "j x": content.FramesPanel, "x tab": content.NoPanel,
		"v": content.TimelinePanel, "v v v": content.DisplayPanel, "v v v v v v": content.NoPanel,
		"i 2": content.TimelinePanel, "b 2": content.NoPanel, "i l enter": content.NoPanel,
		"l enter pgdn v 1": content.TimelinePanel, "l enter pgdn v up 1": content.NoPanel,
		"l enter pgdn esc": content.NoPanel,
	} {
		if got := open("").press(names).panel(); got != want {
			t.Errorf("%q opens %s, not %s", names, got, want)
		}
	}
}

func TestInstrumentsOpenAtFortyRowsUnlessClosedOrInALesson(t *testing.T) {
	sit(harness.Config(""), 80, 39).sees(t, "!steps due")
	sit(harness.Config(""), 80, 40).sees(t, "steps due").press("i").sees(t, "!steps due")
	sit(harness.Config(""), 80, 40).press("l enter").sees(t, "!steps due")
}

func TestThePanelOfTheCommandLineWinsOverThePresets(t *testing.T) {
	config := harness.Config("preset:noisy-clock")
	config.Preset = harness.Must(harness.Library().Preset("noisy-clock"))
	sit(config, 80, 24).sees(t, "steps due")
	config.Panel = content.FramesPanel
	sit(config, 80, 24).sees(t, "frame time", "!steps due")
}

func TestThePanelsSayWhatTheManualPromises(t *testing.T) {
	open("max-steps=2 physics=200").wait(time.Second).sees(t, "2 steps, dropped 0.", "worst frame 33.3 ms")
	open("vsync=off").wait(time.Second).sees(t, "CPU", "GPU", "frames/s drawn")
	open("scene=hop").press("j").wait(time.Second).sees(t, "presses seen   1", "press to picture")
	open("scene=lander input-interval=50ms").wait(time.Second).sees(t, "as sampled", "1 2 3 1").press("j").
		wait(time.Second).sees(t, "presses made   1")
	open("physics=1000").press("i").wait(time.Second).sees(t, "─+─")
	open("loop=variable").wait(time.Second).sees(t, "this frame")
	open("physics=200 max-steps=1 backlog=keep").wait(time.Second).sees(t, "whole steps")
}

func TestFiguresAppearOnlyWhenTheyAreInPlay(t *testing.T) {
	open("loop=per-frame").wait(time.Second).sees(t, "speed 375%", "!lag", "!parted", "!simulated")
	open("scene=pegs lane:physics=30 lane:physics=50").wait(time.Second).sees(t, "parted", "judder")
	open("scene=jump lane:physics=30 lane:physics=50").wait(time.Second).sees(t, "apex", "!parted", "!judder")
}

func TestFramesOfManyMachinesGiveWayToThoseOfOne(t *testing.T) {
	open("max-steps=5 lane:physics=20 lane:physics=30").wait(time.Second).sees(t, "!worst").press("z").sees(t, "worst")
	u := open("max-steps=5 lane:physics=10 lane:physics=20 lane:physics=30 lane:physics=40")
	u.wait(time.Second).sees(t, "worst")
}

func TestTheDisplayPanelTellsAMissedAQueuedAndAVariableRefreshApart(t *testing.T) {
	for run, want := range map[string][]string{
		"vsync=on draw-cost=17.5ms":       {"6▒▒▒▒▒▒▒·····7", "│5     x     │6"},
		"limit=30 limit-when=always":      {"    o  ", "!   x ", "The limiter holds frames back"},
		"vsync=variable draw-cost=17.5ms": {"!▒▒·", "!   x "},
		"vsync=on draw-cost=2ms":          {"interpolate  0·····1", "screen  │9    │0"},
		"vsync=queue draw-cost=2ms":       {"interpolate  0·····1", "screen  │8····│9"},
	} {
		u := open("physics=60 display=60 smoothing=interpolate " + run)
		u.control.ChoosePanel(content.DisplayPanel)
		u.wait(2100*time.Millisecond).sees(t, append(want, "on screen")...)
	}
}
