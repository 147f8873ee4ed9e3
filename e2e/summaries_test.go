package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"fixstep/internal/harness"
)

var update = flag.Bool("update", false, "rewrite testdata/summaries.csv from the program")

// After a change that is meant to alter a result, run this with -update and read the file's diff.
func TestEachSceneAndPresetKeepsItsSummary(t *testing.T) {
	t.Parallel()
	const golden = "testdata/summaries.csv"
	got := []byte(summaries(t))
	if *update {
		harness.OK(t, os.WriteFile(golden, got, 0o600))
	}
	want, err := os.ReadFile(golden)
	harness.OK(t, err)
	if changes := diff.Diff(golden, want, "got", got); changes != nil {
		t.Errorf("if this is meant, run go test ./e2e -run KeepsItsSummary -update\n%s", changes)
	}
}

// summaries returns a table with a row for each lane of each built-in scene and preset.
func summaries(t *testing.T) string {
	t.Helper()
	var table strings.Builder
	for _, kind := range []string{"scene", "preset"} {
		for entry := range strings.Lines(printed(t, "list "+kind+"s")) {
			name, _, _ := strings.Cut(entry, "\t")
			flags := fmt.Sprintf("--%s %s", kind, name)
			header, lanes, _ := strings.Cut(printed(t, "trace --summary --duration 4 "+flags), "\n")
			if table.Len() == 0 {
				fmt.Fprintf(&table, "flags,%s\n", header)
			}
			for lane := range strings.Lines(lanes) {
				fmt.Fprintf(&table, "%s,%s", flags, lane)
			}
		}
	}
	return table.String()
}

func printed(t *testing.T, arguments string) string {
	t.Helper()
	output, err := exec.Command(harness.Binary(), strings.Fields(arguments)...).Output()
	harness.OK(t, err)
	return string(output)
}
