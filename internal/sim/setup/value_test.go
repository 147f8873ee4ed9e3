package setup_test

import (
	"strings"
	"testing"

	"fixstep/internal/sim/setup"
)

func TestValuesAsPeopleTypeThem(t *testing.T) {
	for typed, clean := range map[string]string{
		" Physics = 59,94 HZ ":  "physics=59.94",
		"display=60.0000fps":    "display=60",
		"--physics 30":          "physics=30",
		"physics=1e2":           "physics=100",
		"max_frame=0,25 S":      "max-frame=250ms",
		"max-frame=1/4":         "max-frame=250ms",
		"noise=83µs":            "noise=0.083ms",
		"sleep=0":               "sleep=0ms",
		"VSYNC=false":           "vsync=off",
		"loop=Semi_Fixed":       "loop=semi-fixed",
		"step-cost=1.5 .. 2 ms": "step-cost=1.5ms..2ms",
		"time-scale=.5x":        "time-scale=0.5",
		"max-frame=1m30s":       "max-frame=90s",
		"physics=60\u00a0Hz":    "physics=60",
		"dt=0,125s":             "dt=1/8",
	} {
		got, err := setup.ParseCommand(typed, nil)
		want, _ := setup.ParseCommand(clean, nil)
		if err != nil || *(setup.Values{got.Value}).Settings() != *(setup.Values{want.Value}).Settings() {
			t.Errorf("%q gave %v, %v; want %v", typed, got, err, want)
		}
	}
}

func TestRefusalsNameWhatWasFoundAndWhatIsAllowed(t *testing.T) {
	for typed, want := range map[string]string{
		"physics=1":          `found "1"; allowed: 2 to 1000 Hz`,
		"physics=1,000":      "ambiguous: write 1000 or 1.000",
		"physics=59.9401":    "more than three decimals",
		"physics=NaN":        `found "NaN"`,
		"particles=1.5":      "not a whole number",
		"max-frame=250":      "needs a unit",
		"dt=1/0":             "allowed: 0.1ms to 1s",
		"step-cost=2ms..1ms": "runs backward",
		"phisics=60":         `did you mean "physics"`,
		"smoothing=interp":   `did you mean "interpolate"`,
		"jump=2":             "allowed: no value",
		"frame-times=a.csv":  "files cannot be opened here",
		"loop=\x1b[2J":       `"\x1b[2J"`,
	} {
		if _, err := setup.ParseCommand(typed, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", typed, err, want)
		}
	}
}

func TestEveryRungOfEveryLadderIsAllowed(t *testing.T) {
	for _, setting := range setup.Table {
		for _, rung := range setting.Ladder {
			if value, err := setting.Parse(rung, nil); err != nil || value.Text != rung {
				t.Errorf("%s: %q gave %q, %v", setting.Name, rung, value.Text, err)
			}
		}
	}
}

// What is accepted must come back the same from its own text, or recordings and command lines would lie.
func FuzzCommand(f *testing.F) {
	for _, seed := range []string{
		"physics=59,94", "step-cost=1..2ms", "stall=1/3", "hold=1 2 3", "frame-times=1ms,2ms", "label=a,b", "dt=1e-3s",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		command, err := setup.ParseCommand(text, nil)
		if err != nil {
			return
		}
		if again, err := setup.ParseCommand(command.String(), nil); err != nil || again.String() != command.String() {
			t.Errorf("%q became %q, and then %q, %v", text, command, again, err)
		}
	})
}
