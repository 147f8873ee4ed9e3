package activity

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"fixstep/internal/files/content"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

func mysteries() []*content.Preset {
	isPlain := func(p *content.Preset) bool { return p.Mystery == nil }
	return slices.DeleteFunc(slices.Clone(harness.Library().Presets), isPlain)
}

func tryOn(preset *content.Preset, cure setup.Values) verdict {
	fault := harness.Must(harness.Library().Setup(preset.Under(nil), nil))
	treated := harness.Must(harness.Library().Setup(preset.Under(cure), nil))
	return judgeCure(treated, preset.Mystery, measure(fault, preset.Mystery))
}

func TestEveryCureOnOfferGetsAVerdictAndTheUsualOneCures(t *testing.T) {
	for _, preset := range mysteries() {
		usual := tryOn(preset, preset.Mystery.Cure.Settings)
		t.Logf("%s\n  %s\n    %s", preset.Name, preset.Mystery.Cure.Remedy, usual.text)
		if usual.outcome != cured {
			t.Errorf("%s: its own cure gets %q", preset.Name, usual.text)
		}
		own, family := preset.Mystery.OtherCures(mysteries())
		onOffer := own
		if len(own) < mysteryChoices-1 {
			onOffer = slices.Concat(own, family)
		}
		working := 0
		for _, cure := range onOffer {
			result := tryOn(preset, cure.Settings)
			t.Logf("\n  %s\n    %s", cure.Remedy, result.text)
			if strings.Contains(result.text, "unknown") {
				t.Errorf("%s cannot be measured under %s", preset.Name, cure.Settings)
			}
			if result.outcome == cured {
				working++
			}
		}
		if working > 1 {
			t.Errorf("%s: %d other cures work, so a guess will do", preset.Name, working)
		}
	}
}

func TestAVerdictFollowsTheMeasurement(t *testing.T) {
	for _, test := range []struct {
		preset, cure string
		outcome      outcome
		text         string
	}{
		{"slow-fall", "loop=variable", cured, "Cured: speed error went from 52.0% to 0.0%. The price: steps are " +
			"coarser, at 16.7 ms in place of 1.0 ms; dt differs between monitors, so a replay goes astray."},
		{"slow-fall", "max-steps=off", cured, "The price: steps a second went from 480 to 1000."},
		{"new-monitor", "smoothing=interpolate", cured, "The price: lag went from 7.6 ms to 16.7 ms."},
		{"lost-presses", "input=latch,limit=60,limit-when=always", cured, "frame rate went from 120.0 fps to 60"},
		{"smear", "teleport=reset", cured, "Nothing that was measured got worse."},
		{"slow-fall", "max-frame=off", noCure, "That does not help: speed error stayed at 52.0%."},
		{"new-monitor", "physics=120", noCure, "That helps, but not enough: judder went from 118.2% to 44.5%."},
		{"doubled-presses", "physics=240", noCure, "That makes it worse"},
		{"spiral", "max-frame=1s", noCure, "That does not help"},
		{"spiral", "max-steps=1", wrecked, "666.7 ms to 33.3 ms, but it runs at 50% speed."},
		{"smear", "smoothing=none", wrecked, "to 0.0 px, but judder is 166%."},
		{"smear", "teleport=reset,limit=10,limit-when=always", wrecked, "but it runs at 10 fps."},
		{"fast-monitor", "physics=144", worksByLuck, "140.0% to 0.0%, but at 47 Hz it runs at 33% speed."},
		{"lost-presses", "physics=120", worksByLuck, "75.0% to 0.0%, but at 47 Hz it is 1"},
	} {
		preset := harness.Must(harness.Library().Preset(test.preset))
		got := tryOn(preset, harness.Must(setup.ParseLane(test.cure, nil)))
		if got.outcome != test.outcome || !strings.Contains(got.text, test.text) {
			t.Errorf("%s under %s: got %v, want %d with %q", test.preset, test.cure, got, test.outcome, test.text)
		}
	}
}

func TestAMysteryMaySayHowLowItsFigureMustFall(t *testing.T) {
	preset := *harness.Must(harness.Library().Preset("late-camera"))
	lenient := *preset.Mystery
	lenient.CuredBelow = 2.9
	preset.Mystery = &lenient
	if got := tryOn(&preset, harness.Must(setup.ParseLane("physics=60", nil))); got.outcome != cured {
		t.Error(got.text)
	}
}

func TestACureThatBlowsTheWorldUpWrecksTheGame(t *testing.T) {
	preset := *harness.Must(harness.Library().Preset("slow-fall"))
	preset.Scene = harness.Must(harness.Library().Scene("spring"))
	got := tryOn(&preset, harness.Must(setup.ParseLane("dt=1s", nil)))
	if got.outcome != wrecked || !strings.Contains(got.text, "blows up") {
		t.Error(got.text)
	}
}

func TestACureGoesOverALanesOwnSettings(t *testing.T) {
	preset := harness.Must(harness.Library().Preset("jump-height"))
	got := tryOn(preset, harness.Must(setup.ParseLane("display=60", nil)))
	if !strings.Contains(got.text, "from 250.0 mm to 41.7 mm") {
		t.Error(got.text)
	}
}

// A run has a relative's fault if that fault's cure cures it too.
func TestNoWrongFaultOnOfferIsTrueOfTheRun(t *testing.T) {
	for _, preset := range mysteries() {
		wrong := preset.Mystery.WrongFaults(mysteries())
		if slices.Contains(wrong, preset.Mystery.Fault) {
			t.Errorf("%s offers its own fault as a wrong one", preset.Name)
		}
		for _, name := range preset.Mystery.AlsoTrue {
			if slices.Contains(wrong, harness.Must(harness.Library().Preset(name)).Mystery.Fault) {
				t.Errorf("%s offers the fault of %s", preset.Name, name)
			}
		}
		for _, other := range mysteries() {
			if !slices.Contains(wrong, other.Mystery.Fault) {
				continue
			}
			if other.Mystery.Family != preset.Mystery.Family {
				t.Errorf("%s offers the fault of %s, of another family", preset.Name, other.Name)
			}
			if isCuredOutright(preset, other) {
				t.Errorf("the cure of %s cures %s: name it in also-true", other.Name, preset.Name)
			}
		}
	}
}

// isCuredOutright leaves out a change of the physics rate, which hides many faults and belongs to none.
func isCuredOutright(preset, by *content.Preset) bool {
	cure := by.Mystery.Cure.Settings
	return !cure.Has(setup.PhysicsName) && tryOn(preset, cure).outcome == cured
}

func TestEveryMysteryHasFourDifferentFaultsAndCures(t *testing.T) {
	for _, preset := range mysteries() {
		for seed := range uint64(20) {
			dice := rand.New(rand.NewPCG(seed, 0))
			m := Mystery{cures: drawCures(preset.Mystery, mysteries(), dice)}
			for right, choices := range map[string][]string{
				preset.Mystery.Fault:       drawFaults(preset.Mystery, mysteries(), dice),
				preset.Mystery.Cure.Remedy: m.remedies(),
			} {
				slices.Sort(choices)
				if len(slices.Compact(choices)) != mysteryChoices || !slices.Contains(choices, right) {
					t.Fatalf("%s offers %q", preset.Name, choices)
				}
			}
		}
	}
}

// stems returns the first four letters of each word, but for short words and those that every answer may need.
func stems(text string) []string {
	common := strings.Fields("fram step that than when wher ever each with")
	var found []string
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) >= 4 && !slices.Contains(common, word[:4]) {
			found = append(found, word[:4])
		}
	}
	return found
}

func TestMatchingWordsDoesNotSolveAMystery(t *testing.T) {
	for _, preset := range mysteries() {
		m := preset.Mystery
		for _, stem := range stems(m.Fault) {
			if slices.Contains(stems(m.Symptom+" "+m.Cure.Remedy), stem) {
				t.Errorf("%s: the fault shares %q with the symptom or the remedy", preset.Name, stem)
			}
		}
	}
}
