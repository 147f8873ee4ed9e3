package setup_test

import (
	"strings"
	"testing"

	"fixstep/internal/sim/setup"
)

// Each row has a command's name, the values at its limits, and values just past them.
var limits = []struct{ name, allowed, refused string }{
	{"physics", "2|1000", "1.999|1000.001"},
	{"display", "1|1000", "0.999|1000.001"},
	{"view-speed", "0.01|4", "0.009|4.001"},
	{"label", "a|" + strings.Repeat("é", 80), " |" + strings.Repeat("a", 81)},
	{"scene", strings.Repeat("a", 4096), strings.Repeat("a", 4097)},
	{"dt", "0.1ms|1s", "0.09ms|1.001s"},
	{"time-scale", "0.01|10", "0.009|10.001"},
	{"step-cost", "0|10s|0..10s", "-1ms|10.001s|0..10.001s"},
	{"draw-cost", "0|10s", "10.001s"},
	{"particle-cost", "0|10s", "10.001s"},
	{"max-frame", "0.1ms|24h", "0.09ms|86401s|-1m30s"},
	{"max-steps", "1|999999999999999999", "0|1.5|1e19"},
	{"sleep", "0|10s", "10.001s|18446744074s"}, // the last would overflow into 0.3 s
	{"limit", "1|1000", "0.999|1000.001"},
	{"noise", "0|1s", "1.001s|1parsec"},
	{"frame-times", "1us|24h", "0|0.9us|86401s|1ms,0"},
	{"swap-chain", strings.Repeat("a", 200), strings.Repeat("a", 201)},
	{"input-interval", "0|10s", "10.001s"},
	{"press-every", "10ms|1h", "9ms|3601s"},
	{"seed", "0", "-1|0e999|" + strings.Repeat("0", 40)},
	{"particles", "0|200000", "-1|200001"},
	{"stall", "0|24h", "86401s"},
	{"drop", "1e6 -1e6", "1000001 0|NaN 0|Inf 0|1|1 2 3"},
	{"hold", "1 0 0", "0 0 0|-3 0 0"},
}

func TestEveryValueIsHeldToItsLimits(t *testing.T) {
	for _, limit := range limits {
		for value := range strings.SplitSeq(limit.allowed, "|") {
			if _, err := setup.ParseCommand(limit.name+"="+value, nil); err != nil {
				t.Error(err)
			}
		}
		for value := range strings.SplitSeq(limit.refused, "|") {
			if _, err := setup.ParseCommand(limit.name+"="+value, nil); err == nil {
				t.Errorf("%s=%.40s is accepted", limit.name, value)
			}
		}
	}
}

func TestATimeIsAYearAtMost(t *testing.T) {
	_, atLimit := setup.ParseTime("365d")
	_, past := setup.ParseTime("365.001d")
	if atLimit != nil || past == nil {
		t.Errorf("a year gave %v, and more gave %v", atLimit, past)
	}
}

func TestALabelIsOnlyText(t *testing.T) {
	if got := setup.Must(setup.LabelName, "a\x1b[2J\nb").Text; got != "a[2J b" {
		t.Errorf("the label is %q", got)
	}
}

func TestAFractionOfASecondRoundsUpAsFramesDo(t *testing.T) {
	if got, err := setup.ParseTime("1/3"); got != 333_333_334 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAScenesPathKeepsEveryCharacter(t *testing.T) {
	const path = "my\u00a0scene.toml"
	if got := (setup.Values{setup.Must(setup.SceneName, path)}).Settings().Scene; got != path {
		t.Errorf("the path is %q", got)
	}
}
