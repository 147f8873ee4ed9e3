package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
	"fixstep/ui/internal/activity"
	"fixstep/ui/internal/view"
)

func TestNoKeyOfTuningWorksInAGame(t *testing.T) {
	for _, opening := range []host.Opening{{Mystery: true}, {Blind: true}} {
		u := opened(opening, 1, 24)
		before := u.sees(t, "!↑↓").look()
		for _, binding := range harness.Keys() {
			isAnswer := opening.Blind && binding.Action == keys.Preset
			if binding.Context != keys.Tuning || isAnswer {
				continue
			}
			if key := binding.Keys[0]; u.press(string(key)).look() != before {
				t.Fatalf("%s acts:\n%s", key, u.look())
			}
		}
	}
}

func TestAGameClosesTheDebuggerAndRuns(t *testing.T) {
	for _, names := range []string{"l end enter", "l end up enter"} {
		open("").press("b n "+names).sees(t, "lane 1", "!draw(", "!paused", "!accumulator")
	}
}

func TestNoPanelOfAMysteryNamesASetting(t *testing.T) {
	for dice := range uint64(6) {
		u := opened(host.Opening{Mystery: true}, dice, 45).wait(200 * time.Millisecond)
		for range 5 {
			u.press("v").sees(t, "physics ? Hz", "!α", "!alpha", "!=", "!last step", "!last two steps")
			for lane := range u.Run().Lanes() {
				u.sees(t, "!"+u.Run().Latest(lane).Label)
			}
		}
	}
}

func TestAMysterysChoicesAreFairAndInNoFixedOrder(t *testing.T) {
	faultKeys, cureKeys := map[string]bool{}, map[string]bool{}
	for dice := range uint64(6) {
		u := opened(host.Opening{Mystery: true}, dice, 24).press("enter").sees(t, "4) ", "!5) ", "1-4")
		truth := u.guide.Current().(*activity.Mystery).Preset.Mystery
		faultKeys[u.keyOf(t, truth.Fault)] = true
		cureKeys[u.choose(t, truth.Fault, true).keyOf(t, truth.Cure.Remedy)] = true
		for _, preset := range harness.Library().Presets {
			if preset.Mystery != nil && strings.Count(u.words(), preset.Mystery.Cure.Remedy) > 1 {
				t.Fatalf("a cure is offered twice:\n%s", u.look())
			}
		}
	}
	if len(faultKeys) < 2 || len(cureKeys) < 2 {
		t.Errorf("the right faults are on %v, and the right cures on %v", faultKeys, cureKeys)
	}
}

func TestNothingButJudderTellsTheBlindLanesApart(t *testing.T) {
	type round struct{ firstIsSmooth, firstIsFast bool }
	met := map[round]bool{}
	for dice := range uint64(20) {
		u := opened(host.Opening{Blind: true}, dice, 24).sees(t, "!last step", "!last two steps")
		first, second := u.Run().Latest(0).Settings, u.Run().Latest(1).Settings
		met[round{
			firstIsSmooth: first.Smoothing == setup.Interpolate,
			firstIsFast:   first.TimeScale.Float() > second.TimeScale.Float(),
		}] = true
		v, theme := u.run.view(), view.On(&u.grid, nil).Theme
		inks := []cells.RGB{v.Ink(&v.Lanes[0], theme), v.Ink(&v.Lanes[1], theme)}
		if first.Trail || second.Trail || !slices.Equal(inks, theme.Lanes[:2]) {
			t.Errorf("seed %d: a trail or the colours %v give it away", dice, inks)
		}
	}
	if len(met) != 4 {
		t.Errorf("the rounds are only %+v", met)
	}
}

func TestTheBlindTestCountsRightAnswersInARowAndMissesAtOneRate(t *testing.T) {
	u := opened(host.Opening{Blind: true}, 7, 24)
	answer := func(marks string) *user {
		for _, mark := range marks {
			key := "2"
			firstIsSmooth := u.Run().Latest(0).Settings.Smoothing == setup.Interpolate
			if firstIsSmooth == (mark == '+') {
				key = "1"
			}
			u.press(key)
		}
		return u
	}
	u.press("space")
	answer("++-+").sees(t, "physics 8 Hz", "1 of 3 right", "!paused")
	answer("++-").sees(t, "physics 14 Hz", "Which lane")
	answer("-+").sees(t, "up to 8 Hz, but not at 14 Hz")
}

func TestAMysterysChoicesCanBeClosedToProbeAgain(t *testing.T) {
	opened(host.Opening{Mystery: true}, 1, 24).press("enter").sees(t, "What is the fault?").
		press("enter").sees(t, "Probe with")
}
