package recording_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"fixstep/internal/files/capture"
	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/world"
)

func TestAReplayRepeatsEveryFrame(t *testing.T) {
	for _, extra := range []string{
		"", "clock=real", "at:1:clock=real", "clock=real at:1:clock=ideal",
		"noise=2ms lane:loop=variable lane:display=144,input=poll",
	} {
		t.Run(extra, func(t *testing.T) { wantSameReplay(t, startRecorded(eventful+extra).playTo(setup.Forever)) })
	}
}

func TestOtherFramesGiveTheSameTicks(t *testing.T) {
	text, _ := record(eventful + "clock=real")
	for _, flags := range []string{
		"display=7", "display=1000", "vsync=off,draw-cost=0.5ms..1ms", "thread=own,step-cost=9ms", "time-scale=3",
	} {
		replay := play(overridden(read(text), flags))
		if replay.Divergence() != "" || len(replay.frames) < 14 {
			t.Errorf("%s: %d frames; %s", flags, len(replay.frames), replay.Divergence())
		}
	}
}

func TestFlagsThatChangeThePhysicsAreObeyedAndWarnedOf(t *testing.T) {
	text, _ := record("scene=pile at:0.5:reset for:1")
	for flag, want := range map[string]string{
		"display=7": "", "physics=54": "at tick 1,", "integrator=velocity-first": "at tick 1,", "seed=2": "at tick 1,",
	} {
		plan := read(text).Setup
		warning := plan.Override(setup.Values{harness.Command(flag).Value}, nil, nil)
		if got := play(plan).Divergence(); !strings.Contains(got, want) || (warning == "") != (got == "") {
			t.Errorf("%s: the divergence is %q, and the warning %q", flag, got, warning)
		}
	}
}

func TestASeedFlagHoldsThroughARecordedReset(t *testing.T) {
	const run = "scene=pile at:0.5:reset for:1 "
	text, _ := record(run)
	plan := read(text).Setup
	plan.Override(setup.Values{harness.Command("seed=2").Value}, nil, nil)
	if _, want := record(run + "seed=2"); fmt.Sprint(play(plan).frames) != fmt.Sprint(want) {
		t.Error("the replay is not the run with that seed")
	}
}

func TestAFlagHoldsForTheWholeReplay(t *testing.T) {
	original := startRecorded("at:0.5:display=10").playTo(time.Second).give("display=5").playTo(2 * time.Second)
	replay := play(overridden(read(original.text()), "display=50"))
	if frames := len(replay.frames) / 3; frames != 100 {
		t.Errorf("two seconds have %d frames", frames)
	}
}

func TestAResetKeepsItsSeedUnderAnyFrames(t *testing.T) {
	text, _ := record("scene=pile at:1.1:reset at:1.4:seed=5 at:2.2:reset for:3")
	for _, flags := range []string{"display=2", "display=1", "time-scale=3"} {
		if divergence := play(overridden(read(text), flags)).Divergence(); divergence != "" {
			t.Errorf("%s: %s", flags, divergence)
		}
	}
}

func TestAReplayNamesTheFirstTickThatDiffers(t *testing.T) {
	text, _ := record("scene=hop at:1:jump for:2")
	replay := play(read(strings.Replace(text, "input 1 29 jump", "input 1 33 jump", 1)).Setup)
	if !strings.Contains(replay.Divergence(), "at tick 30,") || replay.Now() != 2*time.Second {
		t.Errorf("at %v: %q", replay.Now(), replay.Divergence())
	}
}

// withMoreGravity returns a recording's set-up, with decimals put after its scene's gravity.
func withMoreGravity(text, decimals string) setup.Setup {
	return read(regexp.MustCompile(`gravity = \[0, -\d+`).ReplaceAllString(text, "${0}"+decimals)).Setup
}

func TestOnlyAReplayThatGoesAnotherWayIsAnAlarm(t *testing.T) {
	const roundedOtherwise = ".0000000000001"
	bounce, _ := record("scene=bounce for:5")
	pile, _ := record("scene=pile physics=5 for:20")
	without := func(lines string) string {
		return regexp.MustCompile("(?m)^"+lines+" .*\n").ReplaceAllString(bounce, "")
	}
	for _, c := range []struct {
		text, decimals, want string
		alarms               bool
	}{
		{bounce, roundedOtherwise, "only the last digits differ", false},
		{bounce, ".001", "diverges from the recording at tick 1, in lane 1", true},
		{pile, roundedOtherwise, "before that, only the last digits differed", true},
		{without("hashes"), ".001", "diverges from the recording at tick", true},
		{without(`sum 1 [3-9]\d`), roundedOtherwise, "cannot tell by how much", false},
		{without("sum"), roundedOtherwise, "first differ at tick 1, in lane 1, perhaps only in the last digits", false},
	} {
		replay := play(withMoreGravity(c.text, c.decimals))
		if !strings.Contains(replay.Divergence(), c.want) || replay.WentAnotherWay() != c.alarms {
			t.Errorf("found %q and %v; want %q and %v", replay.Divergence(), replay.WentAnotherWay(), c.want, c.alarms)
		}
	}
}

func TestACommandTakesOverFromTheRecording(t *testing.T) {
	text, _ := record("scene=hop at:1:jump for:2")
	replay := start(read(text).Setup, nil).playTo(500 * time.Millisecond)
	if !replay.give("ghosts=on").give("theme=light").Replaying() {
		t.Fatal("a change of look took over")
	}
	replay.give("jump").playTo(3 * time.Second)
	live := start(harness.Setup("scene=hop at:1:jump"), nil).playTo(500 * time.Millisecond)
	live.give("jump").playTo(3 * time.Second)
	if replay.Replaying() || fmt.Sprint(replay.frames) != fmt.Sprint(live.frames) {
		t.Errorf("it has %d frames, which are not the %d of a live run", len(replay.frames), len(live.frames))
	}
}

func TestAReplayThatOutlastsItsRecordingTakesCommandsAgain(t *testing.T) {
	text, _ := record("scene=hop for:1")
	plan := read(text).Setup
	plan.Override(nil, nil, harness.Setup("at:1.5:jump").Schedule)
	plan.Duration = 2 * time.Second
	if _, want := record("scene=hop at:1.5:jump for:2"); fmt.Sprint(play(plan).frames) != fmt.Sprint(want) {
		t.Error("the jump after the end was lost")
	}
}

func TestACutFrameReplaysAsItWasCut(t *testing.T) {
	for _, extra := range []string{
		"", "thread=own", "loop=semi-fixed", "particles=3", "lane:physics=8 lane:physics=5",
	} {
		for _, steps := range []int{0, 50, 200} { // the last is past the first lane's steps, and the world's
			original := startRecorded("max-frame=off at:0.5:stall=20s " + extra).playTo(time.Second)
			for range steps {
				original.Advance(0, func() bool { return false })
			}
			original.give("reset").playTo(22 * time.Second)
			t.Run(fmt.Sprint(extra, steps), func(t *testing.T) { wantSameReplay(t, original) })
		}
	}
}

func TestWhatCannotBeTypedStillReplays(t *testing.T) {
	original := startRecorded("").playTo(time.Second)
	original.Apply(setup.Command{Verb: setup.Drop, Vec: world.Vec{X: 1.9e6, Y: 2}}, original.Now())
	for range 400 { // more than a year
		original.give("stall=24h").Advance(0, nil)
	}
	wantSameReplay(t, original.give("jump").playTo(original.Next()))
}

func TestACaptureReplaysWhateverItsName(t *testing.T) {
	for _, name := range []string{"my\u00a0game.csv", "a\nb.csv", `"a".csv`, "a\tb=c, d.csv", "caf\xe9.csv"} {
		length := 10 * time.Millisecond
		open := setup.OpenCapture(func(string) (*setup.Capture, error) {
			length += time.Millisecond // the file is another each time that it is read
			chains := []setup.Chain{
				setup.NewChain("dwm.exe", []time.Duration{time.Millisecond}),
				setup.NewChain("game.exe", []time.Duration{length}),
			}
			return &setup.Capture{Name: name, Chains: chains, Chosen: 1}, nil
		})
		command := func() setup.Command { return harness.Must(setup.ParseCommand("frame-times="+name, open)) }
		plan := harness.Setup("lane: lane:")
		plan.Lanes[1] = setup.Values{command().Value}
		plan.Schedule = []setup.Timed{{At: 200 * time.Millisecond, Command: command()}}
		original := start(plan, &memoryFile{}).playTo(400 * time.Millisecond)
		original.Apply(command(), original.Now())
		t.Run(name, func(t *testing.T) { wantSameReplay(t, original.playTo(time.Second)) })
	}
}

func TestAScenesCaptureIsNotTakenForAnotherOfTheSameName(t *testing.T) {
	openAs := func(length time.Duration) setup.OpenCapture {
		return func(string) (*setup.Capture, error) {
			return &setup.Capture{Chains: []setup.Chain{setup.NewChain("", []time.Duration{length})}}, nil
		}
	}
	const text = "settings = { frame-times = 'a.csv' }\nbody = [{ shape = 'circle', radius = 1, position = [0, 0] }]"
	plan := harness.Setup("lane: lane: for:1")
	plan.Scene = harness.Must(content.ParseStoredScene("scene.toml", text, openAs(20*time.Millisecond)))
	plan.Lanes[1] = harness.Must(setup.ParseLane("frame-times=a.csv", openAs(50*time.Millisecond)))
	wantSameReplay(t, start(plan, &memoryFile{}).playTo(setup.Forever))
}

func TestAnyCommandsAtAnyTimesReplay(t *testing.T) {
	commands := strings.Split("jump|reset|thrust|left|stick=0.3 1|hold=1 2 2|release|throw=2 3|drop=3 3|stall=300ms|"+
		"stall=5s|seed=2|seed=3|physics=20|physics=90|dt=10ms|dt=auto|display=7|display=auto|thread=own|thread=main|"+
		"integrator=velocity-first|integrator=auto|max-frame=off|max-steps=3|input=poll|time-scale=2|vsync=off|"+
		"particles=3|noise=2ms|clock=real|clock=ideal|label=a, b", "|")
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		original := startRecorded([]string{"scene=pegs", "scene=lander", "scene=floor"}[seed%3])
		for range 25 {
			original.playTo(original.Now() + time.Duration(random.IntN(200))*time.Millisecond)
			if random.IntN(2) == 0 { // in the middle of a frame
				original.Advance(original.Next()+time.Millisecond, func() bool { return false })
			}
			original.give(commands[random.IntN(len(commands))])
		}
		original.playTo(original.Next())
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			wantSameReplay(t, original)
			slower := play(overridden(read(original.file.String()), "display=3"))
			if slower.Divergence() != "" {
				t.Errorf("under other frames, %s", slower.Divergence())
			}
		})
	}
}

func TestARunThatWasTakenOverHoldsItsRecordingNoMore(t *testing.T) {
	text, _ := record("for:1")
	if plan := start(read(text).Setup, nil).give("jump").Setup(); plan.Replay != nil {
		t.Error("a run started from its set-up would replay again")
	}
}

func TestACutReplaysInAmongTheFountainsSteps(t *testing.T) {
	// The world has 160 steps to take, and the fountain then as many.
	original := startRecorded("max-frame=off particles=3 at:0.5:stall=20s").playTo(time.Second)
	for range 200 {
		original.Advance(0, func() bool { return false })
	}
	original.give("jump").playTo(22 * time.Second)
	if got, want := play(read(original.text()).Setup).WorkDone(), original.WorkDone(); got != want {
		t.Errorf("the replay did %+v, want %+v", got, want)
	}
}

func TestACutThatAReplayHasPassedCutsNoLaterFrame(t *testing.T) {
	text, want := record("max-frame=off at:2:stall=10s for:13")
	withCut := strings.Replace(text, "\nstart\n", "\nstart\ncut 1 3 0\n", 1)
	if got := play(read(withCut).Setup).frames; fmt.Sprint(got) != fmt.Sprint(want) {
		t.Error("the long frame was cut")
	}
}

func TestACommandReplaysBetweenTheFramesThatItCameBetween(t *testing.T) {
	for _, claimed := range []time.Duration{0, time.Hour} {
		original := startRecorded("").playTo(time.Second)
		original.Apply(harness.Command("display=10"), claimed)
		wantSameReplay(t, original.playTo(2*time.Second))
	}
}

func TestARecordingThatEndsInMidFrameLeavesThatFrameOut(t *testing.T) {
	original := startRecorded("physics=1000").playTo(100 * time.Millisecond)
	original.Advance(0, func() bool { return false })
	wantSameReplay(t, original)
}

func TestAStoppedRecordingIsWrittenToNoMore(t *testing.T) {
	original := startRecorded("").playTo(time.Second)
	original.StopRecording()
	want := original.text()
	original.give("jump").playTo(2 * time.Second)
	if got := original.text(); strings.Count(got, "\n") != strings.Count(want, "\n")+2 { // "reached" and "end" again
		t.Errorf("it went on with %q", strings.TrimPrefix(got, want))
	}
}

func TestNewLanesOverARecordingReplayItsWorld(t *testing.T) {
	text, _ := record("scene=hop at:0.5:jump for:1")
	plan := read(text).Setup
	plan.Override(nil, harness.Setup("lane:display=7 lane:display=50").Lanes, nil)
	if replay := play(plan); replay.Divergence() != "" || len(replay.frames) != 57 {
		t.Errorf("%d frames; %s", len(replay.frames), replay.Divergence())
	}
}

func TestTheFirstLaneToDivergeIsNamed(t *testing.T) {
	for lanes, want := range map[string]string{
		"lane:physics=5 lane:physics=200": "at tick 1, in lane 2",
		"lane:physics=200 lane:physics=5": "at tick 1, in lane 1",
	} {
		text, _ := record(lanes + " for:1")
		if got := play(overridden(read(text), "dt=1ms")).Divergence(); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %q", lanes, got)
		}
	}
}

func TestAReplayThatRunsSlowKeepsToItsLogPastTheEnd(t *testing.T) {
	text, _ := record("scene=hop at:0.5:jump for:1")
	plan := overridden(read(text), "time-scale=0.25")
	plan.Duration = 4 * time.Second
	rerecorded := start(plan, &memoryFile{}).playTo(setup.Forever).text()
	if !strings.Contains(rerecorded, " jump\n") || strings.Count(rerecorded, "input") != strings.Count(text, "input") {
		t.Errorf("the jump was lost:\n%s", rerecorded)
	}
}

func TestAReplayThatRunsFastTakesNoCommandTwice(t *testing.T) {
	text, _ := record("scene=hop at:0.8:jump for:1")
	rerecorded := start(overridden(read(text), "time-scale=4"), &memoryFile{}).playTo(setup.Forever).text()
	if got, want := strings.Count(rerecorded, "input"), strings.Count(text, "input"); got != want {
		t.Errorf("the world had %d inputs, want %d", got, want)
	}
}

func TestALogWithNoStepLengthLeavesThatToTheLoop(t *testing.T) {
	text, want := record("for:1")
	without := strings.Replace(text, "input 1 0 step-length=0.125\n", "", 1)
	if got := play(read(without).Setup).frames; without == text || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the replay has %d frames, which are not the %d recorded", len(got), len(want))
	}
}

func TestAMeasuredFrameNeverComesBeforeItIsDue(t *testing.T) {
	text, _ := record("display=10 clock=real for:1")
	early := strings.Replace(text, "\nstart\n", "\nstart\nframe 5\n", 1)
	if got := start(read(early).Setup, nil).Next(); got != 100*time.Millisecond {
		t.Errorf("the first frame is at %v", got)
	}
}

func TestARecordingThatEndsInAMeasuredFrameReplays(t *testing.T) {
	for _, before := range []time.Duration{0, time.Second} {
		original := startRecorded("clock=real loop=semi-fixed physics=200").playTo(before)
		for range 20 {
			original.Advance(original.Next()+200*time.Millisecond, func() bool { return false })
		}
		wantSameReplay(t, original)
	}
}

func TestAFlagThatShapesFramesSetsMeasuredOnesAside(t *testing.T) {
	text, _ := record("clock=real smoothing=none for:1")
	if frames := len(play(overridden(read(text), "display=100")).frames); frames != 100 {
		t.Errorf("a second has %d frames", frames)
	}
}

func TestFrameUnitReplays(t *testing.T) {
	open := func(name string) (*setup.Capture, error) { return capture.Read(name, strings.NewReader("0.25\n0.2\n")) }
	plan := harness.Setup("frame-unit=s")
	plan.User = plan.User.With(harness.Must(setup.ParseCommand("frame-times=c.txt", open)).Value)
	original := start(plan, &memoryFile{}).playTo(time.Second).give("frame-unit=ms")
	wantSameReplay(t, original.playTo(1300*time.Millisecond))
}

func TestGameCodeReplaysUnderOtherFrames(t *testing.T) {
	for _, description := range []string{
		"scene=rocket forces=per-frame display=144 at:0.5:forces=per-step at:0.7:forces=per-frame for:1",
		"scene=rocket forces=per-frame display=20 thread=own step-cost=15ms at:0.5:left for:1",
		"scene=puck decay=linear at:0.31:decay=constant at:0.52:integrator=leapfrog for:1",
		"scene=orbit integrator=explicit timer=float32 uptime=24h for:1",
	} {
		original := startRecorded(description).playTo(setup.Forever)
		wantSameReplay(t, original)
		replay := play(overridden(read(original.file.String()), "display=7"))
		if replay.Divergence() != "" {
			t.Errorf("%s: %s", description, replay.Divergence())
		}
	}
}

func TestAFlagOverridesRecordedGameCode(t *testing.T) {
	for description, flag := range map[string]string{
		"scene=rocket display=144 forces=per-frame": "forces=per-step",
		"scene=rocket display=144":                  "forces=per-frame",
		"scene=puck physics=30":                     "decay=constant",
	} {
		text, _ := record(description + " for:1")
		_, want := record(description + " for:1 " + flag)
		if got := play(overridden(read(text), flag)).frames; fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s is not overridden by %s", description, flag)
		}
	}
}
