package cli

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fixstep/internal/harness"
)

// local runs the whole command line.
func local(t *testing.T, arguments ...string) (r result) {
	t.Helper()
	var stdout, stderr strings.Builder
	a := &app{library: harness.Library(), completes: true}
	r.status = execute(t.Context(), a.rootCommand(), arguments, &stdout, &stderr)
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return r
}

func rowsOf(r result) [][]string {
	return harness.Must(csv.NewReader(strings.NewReader(r.stdout)).ReadAll())
}

func TestChosenColumnsAreThoseOfTheWholeTraceInTheirOrder(t *testing.T) {
	for flags, names := range map[string][]string{
		"--duration 1":           {"x_m", "label", "tick"},
		"--duration 1 --summary": {"lag_ms", "label", "steps"},
	} {
		whole := rowsOf(served(t, flags))
		chosen := rowsOf(served(t, flags+" --columns "+strings.Join(names, ",")))
		for i, row := range whole {
			var want []string
			for _, name := range names {
				want = append(want, row[slices.Index(whole[0], name)])
			}
			if !slices.Equal(chosen[i], want) {
				t.Fatalf("%s, row %d: got %q, want %q", flags, i, chosen[i], want)
			}
		}
	}
}

func TestColumnsAreForgivenTheirSpacesAndCapitals(t *testing.T) {
	r := local(t, "trace", "--summary", "--columns", " Judder_PCT , lag ms，ｆｐｓ,", "--columns", "lane")
	if !strings.HasPrefix(r.stdout, "judder_pct,lag_ms,fps,lane\n") {
		t.Errorf("got %+v", r)
	}
}

func TestABadChoiceOfColumnsIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	recording := filepath.Join(t.TempDir(), "a.rec")
	for flags, want := range map[string]string{
		"--columns tme_s":            `--columns: unknown column "tme_s" (did you mean "time_s"?)`,
		"--summary --columns judder": `(did you mean "judder_pct"?)`,
		"--columns judder_pct":       `"judder_pct" is a column of the summary; add --summary`,
		"--summary --columns x_m":    `"x_m" is a column of each frame; leave out --summary`,
		"--columns tick,TICK":        `"TICK" is given twice`,
		"--columns=":                 "--columns: found no name; allowed: lane, ",
		"--columns \x1b[2J":          `unknown column "\x1b[2J"`,
		"--table":                    "--table: only the summary makes a table; add --summary",
	} {
		r := local(t, slices.Concat([]string{"trace", "--record", recording}, strings.Fields(flags))...)
		_, absent := os.Stat(recording)
		if r.status != 2 || r.stdout != "" || !strings.Contains(r.stderr, want) || absent == nil {
			t.Errorf("%q: got %+v", flags, r)
		}
	}
}

func TestALoneEmptyFigureStillMakesARow(t *testing.T) {
	if rows := rowsOf(served(t, "--summary --columns apex_m")); len(rows) != 4 {
		t.Errorf("got %q", rows)
	}
}

func TestATableIsAlignedWithWideCharactersAndKeepsLabelsAsText(t *testing.T) {
	r := served(t, "--summary --table --columns steps,label,apex_m --lane label=物理 --lane physics=10,label==1+1")
	want := "" +
		"lane       1     2\n" +
		"label   物理  =1+1\n" +
		"steps     80   100\n" +
		"apex_m     -     -\n"
	if r.stdout != want {
		t.Errorf("got\n%s%s", r.stdout, r.stderr)
	}
}

func TestATableHasOnlyTheFiguresThatSomeLaneHas(t *testing.T) {
	r := served(t, "--summary --table --lane camera=follow --lane camera=fixed")
	if strings.Contains(r.stdout, "apex_m") || !regexp.MustCompile(`camera_gap_m +0\.0+ +-\n`).MatchString(r.stdout) {
		t.Errorf("got\n%s", r.stdout)
	}
}

func TestColumnsAreCompletedAfterAComma(t *testing.T) {
	offers := strings.Fields(local(t, "__complete", "trace", "--summary", "--columns", "fps,l").stdout)
	if !slices.Contains(offers, "fps,lag_ms") || slices.Contains(offers, "fps,fps") {
		t.Errorf("the summary offers %q", offers)
	}
	offers = strings.Fields(local(t, "__complete", "trace", "--columns", "").stdout)
	if !slices.Contains(offers, "x_m") || slices.Contains(offers, "lag_ms") {
		t.Errorf("the rows offer %q", offers)
	}
}

func TestTheManualsTracesAreWhatTheCommandsPrint(t *testing.T) {
	page := string(harness.Must(os.ReadFile("../../docs/trace.md")))
	examples := regexp.MustCompile("(?s)```console\n\\$ fixstep (.*?)\n(.*?)```").FindAllStringSubmatch(page, -1)
	for _, example := range examples {
		if got := local(t, strings.Fields(example[1])...).stdout; got != example[2] {
			t.Errorf("%s prints\n%s", example[1], got)
		}
	}
	if len(examples) < 2 {
		t.Errorf("found %d examples", len(examples))
	}
}

func TestARowSaysWhenItsFrameWasSeenOrThatItNeverWas(t *testing.T) {
	const flags = "--display 100 --duration 0.035 --columns lane,time_s,seen_s --lane vsync=off,limit=200,sleep=0"
	got := local(t, strings.Fields("trace --draw-cost 1ms "+flags+" --lane vsync=queue")...).stdout
	want := `lane,time_s,seen_s
		1,0.010, 2,0.010,0.030 1,0.015,0.020 1,0.020, 2,0.020,0.040 1,0.025,0.030 1,0.030, 2,0.030,0.050 1,0.035,`
	got = strings.ReplaceAll(got, "000000", "")
	if !slices.Equal(strings.Fields(got), strings.Fields(want)) {
		t.Errorf("the trace is\n%s", got)
	}
}
