package ui

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/view"
)

func withFiles() (*user, *fakeFiles) {
	config, files := harness.Config(""), &fakeFiles{}
	config.Files = files
	return sit(config, 80, 24), files
}

func withLimits(description string) *user {
	config := harness.Config(description)
	config.Limits = &host.Limits{BodySteps: 1000, Frames: 400, Particles: 100}
	return sit(config, 80, 24)
}

func TestALineIsCarriedOutWholeOrNotAtAll(t *testing.T) {
	for line, want := range map[string]string{
		"physics=30,scene=nope":                        `unknown scene "nope"`,
		"physics=30 display=0":                         "allowed: 1 to 1000 Hz",
		"physics=30 particles=101":                     "this class allows 100",
		"physics=30 display=144":                       "432 frames a second over all lanes",
		"physics=300 scene=cradle":                     "body-steps a second; this class allows 1000",
		"physics=30 frame-times=a.csv":                 "files cannot be opened here",
		"physics=1000 drop=2 2":                        "2000 body-steps",
		"physics=9" + strings.Repeat(" drop=2 2", 101): "no room for more bodies",
	} {
		u := withLimits("").enter(line)
		u.reads(t, want, "glide physics 8 Hz")
		if u.Run().DroppedBodies() > 0 {
			t.Errorf("%.30s dropped a body", line)
		}
	}
}

func TestOnlyWhatALineEndsWithMustFitTheLimits(t *testing.T) {
	withLimits("time-scale=10").enter("physics=1000 time-scale=1").sees(t, "physics 1000 Hz")
}

func TestSettingsOnALineWithASceneApplyToThatScene(t *testing.T) {
	open("").enter("physics=30, scene=bounce display=7").sees(t, "bounce", "physics 30 Hz", "display 7 Hz")
}

func TestDroppedBodiesCountAgainstTheLimits(t *testing.T) {
	u := withLimits("physics=300").press("o o o").sees(t, "that needs 1200 body-steps")
	u.press("up").sees(t, "that needs 1500 body-steps", "physics 300 Hz")
	u.press("r up").sees(t, "physics 500 Hz")
}

func TestAPresetPastTheLimitsLeavesTheRunAlone(t *testing.T) {
	withLimits("").press("p end enter").sees(t, "this class allows", "glide")
}

func TestASwapChainThatIsNotThereLeavesTheRunAlone(t *testing.T) {
	u, files := withFiles()
	u.enter("physics=30 frame-times=a.csv swap-chain=other")
	files.answer <- host.Answer{Line: harness.Must(host.ParseLine(files.asked[0], host.Openers{Capture: oneChain}))}
	u.wait(time.Second).sees(t, `"other" is not in`, "physics 8 Hz")
}

func TestTheRunGoesOnWhileAFileIsRead(t *testing.T) {
	u, files := withFiles()
	u.enter("physics=30 frame-times=a.csv").wait(time.Second)
	u.sees(t, "Reading physics=30 frame-times=a.csv", "physics 8 Hz", "esc give up")
	if u.Run().Now() < time.Second || u.Handle(keys.Event{Key: keys.CtrlC}) != host.Quit {
		t.Errorf("the run is at %v, or Ctrl-C does not quit", u.Run().Now())
	}

	u.press("space")
	files.answer <- host.Answer{Line: harness.Must(host.ParseLine(files.asked[0], host.Openers{Capture: oneChain}))}
	before := u.Version()
	u.Advance(0, nil)
	u.sees(t, "!Reading", "physics 30 Hz", "display: capture")
	if u.Version() == before {
		t.Error("the driver is not told that the screen has changed")
	}
}

func TestAPausedSessionStillLooksForTheAnswer(t *testing.T) {
	u, _ := withFiles()
	if wait := u.press("space").enter("scene=a.toml").Advance(0, nil); wait > 100*time.Millisecond {
		t.Errorf("it sleeps for %v", wait)
	}
}

func TestAnAnswerThatIsNoLongerWantedIsIgnored(t *testing.T) {
	for _, then := range []string{"esc", ": 'display=7 enter", "l enter", "l end enter", "l end up enter"} {
		u, files := withFiles()
		u.enter("scene=slow.toml").press(then)
		files.answer <- host.Answer{Err: errors.New("too late")}
		u.wait(time.Second).sees(t, "!Reading", "!too late")
	}
}

func TestASessionOpensNoFileItself(t *testing.T) {
	t.Chdir(t.TempDir())
	harness.OK(t, os.WriteFile("mine.toml", []byte(harness.Library().Scenes[1].Source), 0o600))
	open("").enter("scene=mine.toml").sees(t, "files cannot be opened here")

	u, files := withFiles()
	u.enter("scene=mine.toml").sees(t, "glide").enter("scene=pegs").sees(t, "pegs")
	if !slices.Equal(files.asked, []string{"scene=mine.toml"}) {
		t.Errorf("the driver was asked for %v", files.asked)
	}
}

func TestThePromptIsBounded(t *testing.T) {
	line := func(length int) string { return "display=7" + strings.Repeat(" ", length-20) + "physics=100" }
	u := open("").enter(line(1001)).sees(t, "too long", "physics 8 Hz", "display 30 Hz")
	u.press(":").typeText(line(1002))
	u.press("backspace enter").sees(t, "too long", "physics 8 Hz") // it looks short enough, but its end was lost
	u.enter(line(1000)).sees(t, "physics 100 Hz", "display 7 Hz")
	for rate := range 60 {
		u.enter(fmt.Sprint("physics=", 100+rate))
	}
	u.press(":"+strings.Repeat(" up", 70)).sees(t, ":physics=110")
}

func TestThePromptTakesNoControlCodes(t *testing.T) {
	u, files := withFiles()
	u.press(":").Handle(keys.Event{Key: "x", Text: "scene=a\x1b[2J\nb", Pasted: true})
	u.press("enter")
	if got := files.asked[0]; got != "scene=a[2J b" {
		t.Errorf("the line is %q", got)
	}
}

func TestARefusalFromTheDriverIsShownAndEndsTheWait(t *testing.T) {
	u, files := withFiles()
	u.press("space").enter("physics=30 scene=gone.toml")
	files.answer <- host.Answer{Err: errors.New("there is no such file")}
	if wait := u.Advance(0, nil); wait != setup.Forever {
		t.Errorf("it wakes again after %v", wait)
	}
	u.sees(t, "there is no such file", "physics 8 Hz", "!give up")
}

func TestALineThatStartsARunDoesEachThingOnce(t *testing.T) {
	u := open("").enter("drop=2 2 scene=hop physics=30").wait(time.Second)
	if dropped := u.Run().DroppedBodies(); dropped != 1 {
		t.Errorf("%d bodies were dropped", dropped)
	}
}

func TestAHundredBodiesCanBeDroppedInEachRun(t *testing.T) {
	hundred := strings.Repeat(" drop=2 2", 100)
	u := open("").enter(hundred).sees(t, "!no room").press("o").sees(t, "no room")
	u.mouse(keys.RightPress, 5, 1)
	if dropped := u.Run().DroppedBodies(); dropped != 100 {
		t.Errorf("%d bodies were dropped", dropped)
	}
	for _, clears := range []string{"reset", "scene=glide", "smoothing=none"} {
		open("").enter(hundred).enter(clears+" drop=2 2").sees(t, "!no room")
	}
}

func TestASessionPastTheLimitsDoesNotStart(t *testing.T) {
	config := harness.Config("particles=101")
	config.Limits = &host.Limits{BodySteps: 1000, Frames: 400, Particles: 100}
	if _, err := New(config); err == nil {
		t.Error("it started")
	}
}

func TestThePromptEditsAndRecalls(t *testing.T) {
	u := open("").press(": 'ab漢 backspace").sees(t, ":ab ").press("ctrl-u backspace").sees(t, "\n :  ")
	u.press("'physics=30 esc").sees(t, "!:physics", "physics 8 Hz")
	u.enter("display=7").enter(" ").sees(t, "!unknown", "display 7 Hz")
	u.press(": down up").sees(t, ":display=7 ").press("down").sees(t, "\n :  ")
	u.press("up esc").enter("display=9").press(": up").sees(t, ":display=9 ")
}

func TestThePromptCompletesWhatIsCertain(t *testing.T) {
	for typed, want := range map[string]string{
		"PHY":       ":physics= ",
		"max":       ":max- ",
		"scene=peg": ":scene=pegs ",
		"ju":        ":jump ",
		"loop=pe":   ":loop=per-frame ",
		"nope=1":    ":nope=1 ",
		"physics=":  "physics: 2 to 1000 Hz, or auto",
		"scene=pe":  "pendulum pegs",
	} {
		open("").press(": '"+typed+" tab").sees(t, want)
	}
}

func TestThePromptShowsTheEndOfALongLine(t *testing.T) {
	open("").press(": '"+strings.Repeat("長", 100)+"end").sees(t, "end ")
}

func TestALongRefusalLeavesThePictureInSight(t *testing.T) {
	u, files := withFiles()
	u.enter("scene=a.toml")
	files.answer <- host.Answer{Err: errors.New(strings.Repeat("wrong ", 500))}
	u.wait(time.Second).sees(t, "wrong", "interpolate")
}

func TestAnAnswerShowsEvenIfItChangesNoFrame(t *testing.T) {
	u, files := withFiles()
	u.press("space").enter("frame-times=a.csv")
	files.answer <- host.Answer{Line: host.Line{Commands: []setup.Command{harness.Command("physics=30")}}}
	before := u.Version()
	u.Advance(0, nil)
	if u.Version() == before {
		t.Error("the driver is not told that the screen has changed")
	}
}

func TestARefusalIsInTheColourOfAlarm(t *testing.T) {
	u := open("").enter("physics=0").sees(t, "allowed")
	if got := u.grid.Row(22)[1].FG.RGB(0); got != view.On(&u.grid, nil).Theme.Alarm {
		t.Errorf("its colour is %x", got)
	}
}
