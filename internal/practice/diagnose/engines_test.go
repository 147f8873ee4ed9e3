package diagnose

import (
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fixstep/internal/files/capture"
	"fixstep/internal/harness"
)

// score counts verdicts.
type score struct{ right, unknown, wrong int }

// add fails the test at once if a healthy game is accused, or a rate is over 3% off. wanted may be several.
func (s *score) add(t *testing.T, name string, f *Finding, wanted []Verdict, physicsHz float64) {
	t.Helper()
	switch {
	case slices.Contains(wanted, f.Verdict):
		s.right++
	case f.Verdict == Unknown:
		s.unknown++
		t.Logf("%s: unknown: %s %s", name, f.Does, f.Evidence)
	case slices.Contains(wanted, Smooth) && f.Verdict != Hitches:
		t.Errorf("%s is healthy, and accused of %s: %s", name, f.Verdict, f.Evidence)
	default:
		s.wrong++
		t.Logf("%s: WRONG: %s: %s", name, f.Verdict, f.Evidence)
	}
	if math.Abs(f.PhysicsHz/physicsHz-1) > 0.03 {
		t.Errorf("%s steps at %g Hz, and not %.1f", name, physicsHz, f.PhysicsHz)
	}
}

// positionsAlone is what most users log.
func positionsAlone(log *capture.Log) *capture.Log {
	frames := each(log.Frames, func(f capture.LogFrame) capture.LogFrame {
		return capture.LogFrame{Line: f.Line, Time: f.Time, Position: f.Position}
	})
	return &capture.Log{Frames: frames}
}

func engineLog(name string) *capture.Log {
	return harness.Must(capture.OpenLog("testdata/engines/" + name))
}

// engineTruth has a file's name, what was planted, the right verdicts and the physics rate.
func engineTruth() [][]string {
	rows := harness.Must(csv.NewReader(strings.NewReader(harness.ReadFile("testdata/engines/truth.csv"))).ReadAll())
	return append(rows[1:], []string{"planck-live-reference.csv", "", "no-blend", "50"})
}

func TestLogsOfRealEnginesAreNamedRightly(t *testing.T) {
	var bare, whole score
	for _, row := range engineTruth() {
		wanted := each(strings.Split(row[2], "|"), func(name string) Verdict { return Verdict(name) })
		physicsHz, _ := strconv.ParseFloat(row[3], 64) // with none, any rate that is given is wrong
		bare.add(t, row[0], Diagnose(positionsAlone(engineLog(row[0]))), wanted, physicsHz)
		whole.add(t, row[0]+", whole", Diagnose(engineLog(row[0])), wanted, physicsHz)
	}
	t.Logf("from time, x and y: %+v; from every column: %+v", bare, whole)
	if bare.right < 38 || bare.wrong+whole.wrong > 0 || whole.right < bare.right {
		t.Fail()
	}
}
