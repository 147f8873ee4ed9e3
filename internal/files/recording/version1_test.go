package recording_test

import (
	"fmt"
	"strings"
	"testing"
)

// written returns a recording of one ball. Its lines have "; " between them.
func written(version int, lines string) string {
	return fmt.Sprintf("fixstep recording %d\nscene \"s\"\n%s\n%s\nend\n",
		version, oneBall, strings.ReplaceAll(lines, "; ", "\n"))
}

func TestOnlyVersion1LosesAKickAndOnlyBeforeALongerStep(t *testing.T) {
	const short, long = "input 1 0 step-length=0.1; ", "input 1 5 step-length=0.2"
	for _, c := range []struct {
		version int
		inputs  string
		jumps   int
	}{
		{1, short + "input 1 5 jump; " + long, 0},
		{2, short + "input 1 5 jump; " + long, 1},
		{1, short + "input 1 4 jump; " + long, 1},
		{1, short + long + "; input 1 5 jump", 1},
		{1, short + "input 1 5 jump; input 1 5 step-length=0.05", 1},
		{1, "input 1 0 jump; input 1 0 step-length=0.1", 1},
	} {
		inputs := read(written(c.version, "start; "+c.inputs)).Setup.Replay.Logs[0].Inputs
		if strings.Count(fmt.Sprint(inputs), "jump") != c.jumps {
			t.Errorf("version %d with %q gives %v", c.version, c.inputs, inputs)
		}
	}
}

func TestAVersion1ResetGetsTheSeedOfItsMoment(t *testing.T) {
	const reset = "command 500000000 reset; input 1 27 reset; reached 1000000000"
	for lines, want := range map[string]int64{
		"set seed=7; start; " + reset:                           7,
		"set seed=7; start; command 200000000 seed=8; " + reset: 8,
		// The second lane's world has no log of its own.
		"lane; lane; own display=90; at 0 seed=8; start; " + reset: 8,
	} {
		replay := read(written(1, lines)).Setup.Replay
		if got := replay.Logs[0].Inputs[0].Seed; got != want || replay.FromSettings.Seed {
			t.Errorf("%q: the seed is %d, want %d", lines, got, want)
		}
	}
}

func TestQuotesInVersion1ArePartOfACapturesName(t *testing.T) {
	plan := read(written(1, `capture "\"a\".csv"; chain ""; lengths 5; set frame-times="a".csv; start`)).Setup
	if got := plan.User.Settings().Capture.Name; got != `"a".csv` {
		t.Errorf("the name is %s", got)
	}
}

func TestVersion1KeepsTheCompositorThatItPlayed(t *testing.T) {
	const lines = `capture "a"; chain "dwm.exe"; lengths 5 5; chain "game.exe"; lengths 7; set frame-times=a; start`
	plan := read(written(1, lines)).Setup
	for stage := range plan.Stages() {
		if name := stage.Lanes[0].Chain().Name; name != "dwm.exe" {
			t.Errorf("it plays %s", name)
		}
	}
}
