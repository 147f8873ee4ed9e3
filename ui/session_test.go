package ui

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"fixstep/internal/cells"
	"fixstep/internal/content"
	"fixstep/internal/harness"
	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still override it
	defer harness.Clean()
	m.Run()
}

// user is somebody at a session, in virtual time.
type user struct {
	*Session
	grid cells.Grid
	link host.Link
}

func sit(config host.Config, width, height int) *user {
	u := &user{Session: harness.Must(New(config))}
	u.grid.Resize(width, height)
	u.look()
	return u
}

func open(description string) *user { return sit(harness.Config(description), 80, 24) }

func (u *user) look() string {
	u.Draw(&u.grid, u.link)
	return u.grid.String()
}

func (u *user) wait(span time.Duration) *user {
	for wait := u.Advance(0, nil); span > 0; {
		elapsed := min(max(wait, time.Millisecond), span)
		wait, span = u.Advance(elapsed, nil), span-elapsed
	}
	return u
}

// press takes keys with spaces between. A word that starts with a quote is typed out.
func (u *user) press(names string) *user {
	for name := range strings.FieldsSeq(names) {
		if text, typed := strings.CutPrefix(name, "'"); typed {
			for _, r := range text {
				u.Handle(keys.Event{Key: keys.Key(r), Text: string(r)})
			}
		} else {
			u.Handle(keys.Event{Key: keys.Key(name)})
		}
		u.Advance(0, nil)
	}
	return u
}

// sees wants each text on screen, or off it if the text starts with "!".
func (u *user) sees(t *testing.T, texts ...string) *user {
	t.Helper()
	screen := u.look()
	for _, text := range texts {
		if absent := text[0] == '!'; strings.Contains(screen, strings.TrimPrefix(text, "!")) == absent {
			t.Fatalf("want %q:\n%s", text, screen)
		}
	}
	return u
}

func TestTheOpeningScreenIsSimple(t *testing.T) {
	open("").wait(6*time.Second+100*time.Millisecond).sees(t, "physics 8 Hz", "display 30 Hz", "judder 16", "judder   0%  lag 125 ms",
		"α = 100.0 ms / 125.0 ms = 0.80", "22 frames a second have no step", "? help  q quit", "!speed", "!error", "!moved").
		press("i").sees(t, "moved/frame", "steps due").press("i x").sees(t, "!moved", "frame time")
	sit(harness.Config(""), 120, 50).sees(t, "moved/frame")
	sit(harness.Config(""), 40, 10).sees(t, "too small")
}

func TestLaterValuesWinAndAutoRemovesThem(t *testing.T) {
	u := open("display=50 theme=light").press("up").sees(t, "physics 11 Hz", "display 50 Hz")
	u.press(": 'physics=59,94 enter").sees(t, "physics 59.94 Hz").press("down").sees(t, "physics 59 Hz")
	u.press(": 'physics=auto enter").sees(t, "physics 8 Hz")
	u.press("right tab").sees(t, "bounce", "physics 11 Hz", "display 50 Hz")
	u.press("2").sees(t, "physics 15 Hz", "display 12 Hz").press("tab").sees(t, "display 30 Hz")
	u.press(": 'phys tab '1 enter").sees(t, "allowed: 2 to 1000 Hz", "physics 11 Hz")
	u.press("s right down down right esc c").sees(t, "fixstep --scene bounce --display 30 --theme light --physics 15", "--smoothing interpolate")
}

func TestJudderStaysZeroThroughAChangeOfRate(t *testing.T) {
	open("smoothing=interpolate").wait(time.Second).press("up up up").wait(time.Second).sees(t, "judder   0%  lag  50 ms")
}

func TestPauseBuildsNoBacklogAndASuspensionNoBurst(t *testing.T) {
	u := open("").wait(time.Second).press("space").wait(time.Hour).press("space").wait(time.Second)
	if u.Advance(time.Hour, nil); u.run.Now() > 2100*time.Millisecond || u.run.Now() < 1900*time.Millisecond {
		t.Errorf("the run is at %v", u.run.Now())
	}
}

func TestASlowMachineSaysSoAndStillAnswers(t *testing.T) {
	u := open("physics=1000")
	for range 300 {
		u.Advance(10*time.Millisecond, func() bool { return false })
	}
	u.Handle(keys.Event{Key: keys.Down})
	u.sees(t, "slow machine", "physics 500 Hz")
}

func TestAnExplosionOffersAReset(t *testing.T) {
	open("scene=spring physics=2").wait(time.Minute).sees(t, "exploded", "r resets", "!NaN").
		press("up up r").wait(10*time.Second).sees(t, "!exploded")
}

func TestLookingBackNeverRewindsTheWorld(t *testing.T) {
	u := open("scene=pile").wait(2 * time.Second).press("space")
	below := func() string { _, rest, _ := strings.Cut(u.look(), "\n"); return rest }
	then := below()
	u.press(". . .")
	now, latest := below(), u.run.Now()
	if u.press(", , ,").sees(t, "0.10 s back"); below() != then || u.run.Now() != latest {
		t.Errorf("three frames back, the screen is\n%s", below())
	}
	if u.press(". . ."); below() != now || u.run.Now() != latest {
		t.Errorf("three frames on again, the screen is\n%s", below())
	}
	u.press(", , up").sees(t, "paused", "!back")
}

func TestTheDebuggerWalksTheRealLoop(t *testing.T) {
	u := open("").press("space . . . b n").sees(t, "► frame = now() - last", "frame = 33.3 ms", "holds 100.0 ms")
	u.press("n n").sees(t, "100.0 ms + 33.3 ms = 133.3 ms").press("n n n").sees(t, "► "+"    current = step", "step 1, 125.0 ms: x = 3.050 m")
	u.press("n n n n").sees(t, "8.3 ms left", "8.3 ms / 125.0 ms = 0.07", "x = 1.650 m")
	for _, loop := range []string{"loop=per-frame", "loop=variable", "loop=semi-fixed", "thread=own", "physics=200 max-steps=2"} {
		open("physics=40 smoothing=hermite "+loop).press("b").wait(time.Second).sees(t, "draw(x)", "frame 30", "step ")
	}
}

func TestTheSandboxActsOnEveryLane(t *testing.T) {
	u := open("scene=hop lane:physics=30 lane:physics=100")
	box := u.scratch.boxes[0]
	x, y := box.picture.X+box.picture.W/2, box.picture.Y+box.picture.H-3
	u.Handle(keys.Event{Mouse: keys.Press, X: x, Y: y})
	u.Handle(keys.Event{Mouse: keys.Drag, X: x, Y: y - 10})
	u.wait(time.Second)
	heights := func(low, high float64, bodies int) {
		t.Helper()
		for lane := range 2 {
			if f := u.present(lane); f.Drawn.Position.Y < low || f.Drawn.Position.Y > high || len(f.Picture.Poses) != bodies {
				t.Fatalf("lane %d has %d bodies, and the ball at %v", lane+1, len(f.Picture.Poses), f.Drawn.Position)
			}
		}
	}
	heights(2.3, 3.2, 1)
	u.Handle(keys.Event{Mouse: keys.Release})
	u.wait(2 * time.Second)
	heights(0.2, 0.4, 1)
	u.press("g w w").wait(time.Second).press("t").wait(200 * time.Millisecond).press("o")
	heights(1, 1.5, 2)
}

type nowhere struct{ strings.Builder }

func (*nowhere) Close() error { return nil }

func TestRandomPlayReplaysToTheSameHashesAtAnySize(t *testing.T) {
	moves := strings.Fields("up down left right space . , r j x g w a d t n o e z i b")
	rapid.Check(t, func(t *rapid.T) {
		config := harness.Config(rapid.SampledFrom([]string{"scene=pile", "scene=lander", "scene=pegs lane:display=75 lane:thread=own"}).Draw(t, "run"))
		var file nowhere
		config.Recording = content.NewRecorder("test", &file, &config.Setup)
		u := sit(config, rapid.IntRange(60, 140).Draw(t, "width"), rapid.IntRange(16, 50).Draw(t, "height"))
		for range 15 {
			u.press(rapid.SampledFrom(moves).Draw(t, "key")).wait(time.Duration(rapid.IntRange(0, 150).Draw(t, "ms")) * time.Millisecond)
			u.Handle(keys.Event{Mouse: keys.MouseAction(rapid.IntRange(1, 4).Draw(t, "mouse")), X: rapid.IntRange(0, 80).Draw(t, "x"), Y: rapid.IntRange(0, 24).Draw(t, "y")})
		}
		harness.Must(0, u.Close())

		for _, flags := range []string{"", "display=144,draw-cost=1ms..12ms"} {
			replay := config
			replay.Recording, replay.Setup = nil, harness.Must(content.ReadRecording("test", strings.NewReader(file.String()))).Setup
			replay.Setup.Override(harness.Must(lab.ParseLane(flags, nil)), nil, nil)
			again := sit(replay, rapid.IntRange(60, 140).Draw(t, "other width"), 24)
			again.Seek(replay.Setup.Duration, nil)
			if again.run.Divergence() != "" || flags == "" && again.present(0).Tick != u.present(0).Tick {
				t.Fatalf("with %q: tick %d of %d; %s", flags, again.present(0).Tick, u.present(0).Tick, again.run.Divergence())
			}
		}
	})
}

var badFormat = regexp.MustCompile(`%!\w?\(`)

func TestNoKeyInAnyPlaceBreaksTheScreen(t *testing.T) {
	var all []keys.Key
	for _, binding := range harness.Keys() {
		all = append(all, binding.Keys...)
	}
	rapid.Check(t, func(t *rapid.T) {
		config := harness.Config("particles=50 preset:" + rapid.SampledFrom(harness.Library().Presets).Draw(t, "preset").Name)
		config.Opening = rapid.SampledFrom([]host.Opening{{}, {}, {Menu: true}, {Mystery: true}, {Blind: true}}).Draw(t, "opening")
		u := sit(config, 80, 24)
		for range 40 {
			key := rapid.SampledFrom(all).Draw(t, "key")
			u.Handle(keys.Event{Key: key, Text: string(key)})
			u.wait(30 * time.Millisecond)
			u.link.Mode = cells.Mode(rapid.IntRange(0, int(cells.ASCIIMono)).Draw(t, "mode"))
			u.grid.Resize(rapid.SampledFrom([]int{1, 60, 61, 80, 133}).Draw(t, "width"), rapid.SampledFrom([]int{1, 16, 17, 24, 45}).Draw(t, "height"))
			clear(u.grid.Cells)
			screen := u.look()
			beyondASCII := strings.ContainsFunc(screen, func(r rune) bool { return r > '~' })
			if strings.Contains(screen, "NaN") || badFormat.MatchString(screen) || slices.Contains(u.grid.Cells, cells.Cell{}) || u.grid.Mode >= cells.ASCII && beyondASCII {
				t.Fatalf("after %s:\n%s", key, screen)
			}
		}
	})
}

func TestEveryKeyHasOneMeaningAndItIsWired(t *testing.T) {
	seen := map[string]bool{}
	for _, binding := range harness.Keys() {
		for _, key := range binding.Keys {
			if place := fmt.Sprint(binding.Context, "/", key); seen[place] || strings.ContainsAny(string(key), `[]{}\`) {
				t.Errorf("%s is bound twice, or needs AltGr", place)
			} else {
				seen[place] = true
			}
		}
		ownHandler := slices.Contains([]keys.Context{keys.InMenu, keys.Adjusting, keys.InPrompt, keys.Always}, binding.Context) || binding.Action == keys.Quit
		if !ownHandler && actions[binding.Action] == nil && menuOpeners[binding.Action] == nil {
			t.Errorf("%s does nothing", binding.Action)
		}
	}
}
