package setup_test

import (
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

// overridden lays flags over a recording of two worlds and one measured frame.
func overridden(recorded, flags string) (replay *setup.Replay, warning string) {
	plan, given := harness.Setup(recorded), harness.Setup(flags)
	plan.Replay = &setup.Replay{Logs: make([]setup.TickLog, 2), Frames: []time.Duration{time.Second}}
	warning = plan.Override(given.User, given.Lanes, given.Schedule)
	return plan.Replay, warning
}

func TestAReplayTakesFromTheFlagsOnlyThePhysicsThatTheyChange(t *testing.T) {
	for _, c := range []struct {
		recorded, flags string
		want            setup.FromSettings
	}{
		{"physics=20", "physics=20 display=7", setup.FromSettings{}},
		{"", "loop=variable", setup.FromSettings{StepLength: true}},
		{"", "at:1:dt=1ms", setup.FromSettings{StepLength: true}},
		{"physics=20 at:1:physics=30", "physics=20", setup.FromSettings{StepLength: true}},
		{"", "at:1:integrator=velocity-first", setup.FromSettings{Integrator: true}},
		{"", "at:1:seed=2", setup.FromSettings{Seed: true}},
		// New lanes are held against the first recorded one.
		{"physics=20 lane: lane:physics=30", "lane: lane:display=7", setup.FromSettings{}},
	} {
		replay, warning := overridden(c.recorded, c.flags)
		if replay.FromSettings != c.want || (warning == "") != (c.want == setup.FromSettings{}) {
			t.Errorf("%q over %q: %+v, with the warning %q", c.flags, c.recorded, replay.FromSettings, warning)
		}
	}
}

func TestAnotherSceneOverARecordingIsWarnedOf(t *testing.T) {
	plan := harness.Setup("")
	plan.Replay = &setup.Replay{}
	if plan.Override(setup.Values{setup.Must(setup.SceneName, "pegs")}, nil, nil) == "" {
		t.Error("there is no warning")
	}
}

func TestNewLanesAllReplayTheFirstWorld(t *testing.T) {
	if replay, _ := overridden("", "lane: lane:display=7"); len(replay.Logs) != 1 {
		t.Errorf("%d logs are left", len(replay.Logs))
	}
}

func TestMeasuredFramesAreKeptUnlessAFlagShapesTheFrames(t *testing.T) {
	for flags, want := range map[string]bool{
		"ghosts=on": false, "display=7": true, "lane:vsync=off": true, "at:1:limit=9": true,
	} {
		if replay, _ := overridden("", flags); replay.IdealFrames != want {
			t.Errorf("%s: the frames are ideal: %v", flags, replay.IdealFrames)
		}
	}
}
