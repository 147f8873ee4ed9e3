package setup_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

func TestNotesSayWhatHasNoEffect(t *testing.T) {
	for description, want := range map[string]string{
		"limit=30":                       "limit has no effect while V-Sync is on",
		"limit=30 lane:vsync=off lane:":  "",
		"limit=30 at:1:vsync=off":        "",
		"lane:loop=variable,thread=own":  "thread has no effect outside the fixed loop",
		"physics=9 lane:physics=8":       "physics has no effect in lanes that all have their own",
		"scene=spring physics=2":         "a spring in this scene explodes below 2.7 Hz",
		"frame-times=10ms draw-cost=1ms": "draw-cost has no effect while frame-times",
	} {
		plan := harness.Setup(description)
		if got := strings.Join(plan.Notes(), "\n"); !strings.HasPrefix(got, want) || (want == "") != (got == "") {
			t.Errorf("%s: the notes are %q, want %q", description, got, want)
		}
	}
}

func TestSevenLanesAreTooMany(t *testing.T) {
	six, seven := harness.Setup(strings.Repeat("lane: ", 6)), harness.Setup(strings.Repeat("lane: ", 7))
	if err := seven.Check(); six.Check() != nil || !strings.Contains(fmt.Sprint(err), "allowed: up to 6") {
		t.Errorf("six gave %v, and seven %v", six.Check(), err)
	}
}

func TestASwapChainMustBeInTheCaptureAtEveryStage(t *testing.T) {
	open := func(string) (*setup.Capture, error) {
		return &setup.Capture{Chains: []setup.Chain{setup.NewChain("game.exe 2", []time.Duration{1})}}, nil
	}
	plan := harness.Setup("swap-chain=game at:1:swap-chain=other")
	plan.User = plan.User.With(harness.Must(setup.ParseValue("frame-times", "a.csv", open)))
	if err := plan.Check(); !strings.Contains(fmt.Sprint(err), `"other" is not in`) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyALiveRunNeedsTheRealClock(t *testing.T) {
	plan := harness.Setup("at:1:clock=real")
	live := plan.NeedsRealClock()
	plan.Replay = &setup.Replay{}
	if !live || plan.NeedsRealClock() {
		t.Errorf("live: %v; in a replay: %v", live, plan.NeedsRealClock())
	}
}

func TestOnePassThroughFrameTimesLastsAYearAtMost(t *testing.T) {
	plan := harness.Setup("frame-times=" + strings.Repeat("24h,", 400))
	if got := plan.NaturalDuration(); got != setup.Year {
		t.Errorf("it lasts %v", got)
	}
}

func TestASceneCannotBeScheduledNorASeedBelongToALane(t *testing.T) {
	_, sceneErr := setup.ParseTimed("1s:scene=pegs", nil)
	_, seedErr := setup.ParseLane("seed=2", nil)
	if !strings.Contains(fmt.Sprint(sceneErr), "cannot be scheduled") {
		t.Errorf("got %v", sceneErr)
	}
	if !strings.Contains(fmt.Sprint(seedErr), "the same for all lanes") {
		t.Errorf("got %v", seedErr)
	}
}

func TestEntriesWithTheSameTimeKeepTheirOrder(t *testing.T) {
	var description strings.Builder
	for i := range 50 {
		fmt.Fprintf(&description, "at:%d:stall=%dms ", i%3, i)
	}
	plan := harness.Setup(description.String())
	byTimeThenAsGiven := func(a, b setup.Timed) int {
		return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Length, b.Length))
	}
	if got := plan.OrderedSchedule(); !slices.IsSortedFunc(got, byTimeThenAsGiven) {
		t.Errorf("the order is %v", got)
	}
}

func TestFrameTimesSetCostsAndNoiseAside(t *testing.T) {
	got := harness.Setup("frame-times=5ms step-cost=1ms draw-cost=1ms particle-cost=1ms noise=1ms").User.Settings()
	if got.StepCost.High+got.DrawCost.High+got.ParticleCost.High+got.Noise != 0 {
		t.Errorf("the settings are %+v", got)
	}
}

func TestASwapChainIsNotLookedForInAList(t *testing.T) {
	plan := harness.Setup("frame-times=5ms swap-chain=game")
	if err := plan.Check(); err != nil {
		t.Error(err)
	}
}

func TestARefusalListsEightSwapChainsAtMost(t *testing.T) {
	open := func(string) (*setup.Capture, error) {
		chains := []setup.Chain{setup.NewChain("game.exe", []time.Duration{1})}
		return &setup.Capture{Chains: slices.Repeat(chains, 20)}, nil
	}
	plan := harness.Setup("swap-chain=other")
	plan.User = plan.User.With(harness.Must(setup.ParseValue("frame-times", "a.csv", open)))
	if err := plan.Check(); strings.Count(fmt.Sprint(err), "game.exe") != 8 {
		t.Errorf("got %v", err)
	}
}
