package cli

import (
	"strings"
	"testing"

	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
)

type result struct {
	status         int
	stdout, stderr string
	rests          int
}

func served(t *testing.T, arguments string) (r result) {
	t.Helper()
	var stdout, stderr strings.Builder
	rest := func() { r.rests++ }
	r.status = (&app{}).servedTrace(t.Context(), harness.Library(), strings.Fields(arguments), &stdout, &stderr, rest)
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return r
}

func TestAServedTraceThatIsTooMuchWorkIsRefusedBeforeItStarts(t *testing.T) {
	const fountain = "--loop per-frame --display 1 --particle-thread own --particles 50000 "
	for _, c := range []struct{ arguments, want string }{
		{"--physics 1000 --duration 5001", "5001000 body-steps"},
		{"--physics 2 --display 1000 --duration 167", "501000 frames"},
		{"--particles 25001 --lane= --lane physics=9", "found 50002 in all"},
		{fountain + "--physics 1000 --time-scale 10 --duration 19000", "47500019000 body-steps"},
		{"--duration 2000 --at 1:physics=1000 --at 1999:physics=8 --at 2:time-scale=9", "too much work"},
		{"--duration 3000 --physics 1000 --at 0:drop=3,3", "6000000 body-steps"},
		{"--record a.rec", "files cannot be opened here"},
		{"--replay a.rec", "files cannot be opened here"},
		{"--scene ./a.toml", "files cannot be opened here"},
		{"--frame-times a.csv", "files cannot be opened here"},
		{"__complete --scene", "found the extra word"},
	} {
		r := served(t, c.arguments)
		if r.status != 2 || !strings.Contains(r.stderr, c.want) || r.rests > 0 {
			t.Errorf("%s: status %d after %d turns, with %q", c.arguments, r.status, r.rests, r.stderr)
		}
	}
}

func TestAServedTraceStopsAtTheLimitWhateverItsEstimate(t *testing.T) {
	for _, arguments := range []string{
		// The one frame is an hour long, and all of it is stepped at the rate that is set just before it.
		"--frame-times 1h --max-frame off --physics 2 --at 3599.9:physics=1000",
		// The frames' mean length is long, but the short ones come first.
		"--frame-times " + strings.Repeat("1ms,", 400) + "24h --duration 1",
	} {
		var stdout, stderr strings.Builder
		limits := &servedLimits{most: lab.Work{BodySteps: 10_000, Frames: 1000}, rest: func() {}}
		command := (&app{library: harness.Library().Sealed()}).traceCommand(limits)
		status := execute(t.Context(), command, strings.Fields("--summary "+arguments), &stdout, &stderr)
		if status != 2 || !strings.Contains(stderr.String(), "this trace was stopped") || stdout.Len() > 0 {
			t.Errorf("%.30s: status %d, with %q and %q", arguments, status, stdout.String(), stderr.String())
		}
	}
}

func TestAServedTraceGivesWayToTheClassBetweenSteps(t *testing.T) {
	if r := served(t, "--summary --physics 100 --display 1"); r.status != 0 || r.rests < 1000 {
		t.Errorf("status %d after %d rests, with %q", r.status, r.rests, r.stderr)
	}
}

// Cobra would keep them, and with them each student's command, for as long as the server runs.
func TestAServedTraceRegistersNoCompletions(t *testing.T) {
	command := (&app{library: harness.Library().Sealed()}).traceCommand(noLimits{})
	if _, registered := command.GetFlagCompletionFunc("loop"); registered {
		t.Error("--loop has completions")
	}
}
