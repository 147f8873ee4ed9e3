package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"fixstep/internal/cli/export"
	"fixstep/internal/files/recording"
	"fixstep/internal/harness"
	"fixstep/internal/sim/lab"
	"fixstep/internal/sim/meter"
	"fixstep/internal/term/host"
)

// fullDisk takes so many bytes, and no more.
type fullDisk struct{ room int }

func (*fullDisk) Close() error { return nil }

func (d *fullDisk) Write(p []byte) (int, error) {
	d.room -= len(p)
	if d.room < 0 {
		return 0, errors.New("the disk is full")
	}
	return len(p), nil
}

// traceTurns runs a trace, and returns how often it asked whether to go on.
func traceTurns(ctx context.Context, config host.Config, summary bool, stdout io.Writer) (turns int, err error) {
	var command cobra.Command
	command.SetContext(ctx)
	command.SetOut(stdout)
	format := harness.Must((&formatFlags{summary: summary}).parse())
	err = trace(&command, config, format, &servedLimits{most: servedWork, rest: func() { turns++ }})
	return turns, err
}

// tenMinutes takes over 20,000 turns.
func tenMinutes() host.Config { return host.Config{Setup: harness.Setup("for:600")} }

func TestATraceStopsWhenItIsToldTo(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	turns, err := traceTurns(ctx, tenMinutes(), true, io.Discard)
	if turns > 1 || !strings.Contains(fmt.Sprint(err), "stopped") {
		t.Errorf("%v, after %d turns", err, turns)
	}
}

func TestATraceStopsWhenItsRowsCannotBeWritten(t *testing.T) {
	turns, err := traceTurns(t.Context(), tenMinutes(), false, &fullDisk{})
	if turns > 1000 || !strings.Contains(fmt.Sprint(err), "cannot write the trace: the disk is full") {
		t.Errorf("%v, after %d turns", err, turns)
	}
}

func TestATraceStopsWhenItsRecordingCannotBeWritten(t *testing.T) {
	config := tenMinutes()
	config.Recording = recording.NewWriter("a.rec", &fullDisk{room: 2000}, &config.Setup)
	turns, err := traceTurns(t.Context(), config, true, io.Discard)
	if turns > 5000 || !strings.Contains(fmt.Sprint(err), "cannot write the recording") {
		t.Errorf("%v, after %d turns", err, turns)
	}
}

func TestASummaryThatCannotBeWrittenIsReported(t *testing.T) {
	_, err := traceTurns(t.Context(), host.Config{Setup: harness.Setup("for:1")}, true, &fullDisk{})
	if !strings.Contains(fmt.Sprint(err), "cannot write the trace") {
		t.Errorf("got %v", err)
	}
}

func TestAWorldThatExplodesSaysWhenInItsSummaryAndStillFails(t *testing.T) {
	for _, frames := range []string{"--max-frame off --frame-times 60s", "--display 30"} {
		r := served(t, "--scene spring --physics 2 --duration 60 --summary --columns exploded_s "+frames)
		if r.status != 1 || !regexp.MustCompile(`^exploded_s\n\d+\.\d+\n`).MatchString(r.stdout) {
			t.Errorf("%s: got %+v", frames, r)
		}
	}
}

func TestASummaryHasOnlyCellsThatAnySpreadsheetReads(t *testing.T) {
	summary := lab.Summary{Label: "a;b"}
	summary.Figures[meter.Judder] = math.Inf(1)
	summary.Figures[meter.Lag] = -1e-9
	var text strings.Builder
	harness.OK(t, export.Summary(&text, []lab.Summary{summary}, export.SummaryColumns))
	if !strings.Contains(text.String(), "\n"+`1,"a;b",0,0,,0.000,`) {
		t.Errorf("got %s", text.String())
	}
}
