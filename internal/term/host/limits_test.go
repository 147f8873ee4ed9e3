package host_test

import (
	"fmt"
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/term/host"
)

func TestLimitsAllowSoMuchAndNoMore(t *testing.T) {
	limits := &host.Limits{BodySteps: 200, Frames: 90, Particles: 10}
	const allowed = "<nil>"
	for _, c := range []struct {
		run     string
		dropped int
		want    string
	}{
		{"physics=200 display=30", 0, allowed},
		{"physics=201", 0, "needs 201 body-steps a second"},
		{"display=31", 0, "needs 93 frames a second"},
		{"particles=10", 0, allowed},
		{"particles=11", 0, "needs 11 particles"},
		{"physics=100", 1, allowed},
		{"physics=100", 2, "needs 300 body-steps a second"},
		// The worst stretch of a schedule counts, however short.
		{"at:1:physics=201 at:2:physics=8", 0, "needs 201 body-steps a second"},
		{"at:1:display=31 at:2:display=8", 0, "needs 93 frames a second"},
		{"at:1:particles=11 at:2:particles=0", 0, "needs 11 particles"},
	} {
		plan := harness.Setup(c.run)
		if err := limits.CheckWithDropped(&plan, c.dropped); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s with %d dropped: got %v, want %q", c.run, c.dropped, err, c.want)
		}
	}
}

func TestNoLimitsAllowAnything(t *testing.T) {
	var none *host.Limits
	plan := harness.Setup("particles=200000 physics=1000")
	if err := none.Check(&plan); err != nil {
		t.Error(err)
	}
}
