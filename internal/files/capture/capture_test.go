package capture_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"fixstep/internal/files/capture"
	"fixstep/internal/harness"
	"fixstep/internal/sim/setup"
)

const samplePath = "testdata/presentmon.csv"

func read(text string) (*setup.Capture, error) { return capture.Read("c.csv", strings.NewReader(text)) }

// lengthsOf returns the frames that would play, or else the error.
func lengthsOf(text string) string {
	got, err := read(text)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(got.Chains[got.Chosen].Lengths)
}

// expect takes, for each text, something that its frames or its error must contain.
func expect(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := lengthsOf(text); !strings.Contains(got, want) {
			t.Errorf("%.60q gave %.200q, want %q", text, got, want)
		}
	}
}

func TestEveryLayoutGivesTheSameFrames(t *testing.T) {
	clean := string(harness.Must(os.ReadFile(samplePath)))
	european := strings.NewReplacer(",", ";", "10.", "10,", "20.", "20,", "16.", "16,").Replace(clean)
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, text := range map[string]string{
		"version 1":       strings.Replace(clean, "MsBetween", "msBetween", 1),
		"version 2":       strings.Replace(clean, "MsBetweenPresents", "FrameTime", 1),
		"both headings":   "FrameTime,MsBetweenPresents\n1,10.25\n2,20.5\n",
		"Windows":         harness.Must(utf16.String(strings.ReplaceAll(clean, "\n", "\r\n"))),
		"no last newline": strings.TrimSuffix(clean, "\n"),
		"a spreadsheet":   "My capture;;;;\n;;;;\n" + european + ";;;;\n",
		"tabs":            strings.ReplaceAll(clean, ",", "\t"),
		"quoted":          strings.NewReplacer("10.25", `"10,25"`, "20.5", `"20,5"`).Replace(clean),
		"MangoHud":        "os,cpu\nLinux,x\nfps,frametime,cpu_load\n97,10.25,3\n48,20.5,3\n50,2",
		"a total":         "fps,Frame time (ms)\n97,10.25\n48,20.5,,\nTotal,30.75\n",
		"short rows":      "ms,fps,application\n10.25,60\n20.5,60\n",
		"stray bytes":     "Caf\xe9\nTemp \xb0C,dt\n\xe9,10.25\n\xe9,20.5\n",
		"a crash":         "Caf\xe9\n10.25\n20.5\n\x00\x00",
		"a list":          "frametime\n10.25 ms\n\n'20,5\n",
	} {
		if got := lengthsOf(text); got != "[10.25ms 20.5ms]" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestTheChainWithTheMostFramesComesFirst(t *testing.T) {
	chains := harness.Must(capture.Open(samplePath)).Chains
	if len(chains) != 2 || chains[0].Name != "game.exe 2 0xB" || chains[1].Name != "dwm.exe 1 0xA" {
		t.Errorf("got %+v", chains)
	}
}

func TestRowsWithNoUsableTimeAreCounted(t *testing.T) {
	for text, want := range map[string]string{
		"16\n\n# a comment\n;;\n\x1a":        "skipped no rows",
		"title\nfps,ms\n1,16\n":              "skipped no rows",
		"title\nfps,ms\n1,16\n1,NA\nSum,9\n": "skipped 2 rows with no usable frame time (first: line 4)",
		"fps,ms\n1\n1,16\n":                  "skipped 1 row with no usable frame time (first: line 2)",
		"\ntitle\n16\n":                      "skipped 1 row with no usable frame time (first: line 2)",
		"16\n0\n-1\n0.0004\nNaN\ninf\n":      "skipped 5 rows with no usable frame time (first: line 2)",
	} {
		if got := strings.Join(harness.Must(read(text)).Remarks, "; "); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestACommaIsReadOnlyIfTheFileSettlesIt(t *testing.T) {
	expect(t, map[string]string{
		"16.7\n1,250\n2,500\n16.6\n": `c.csv:2: the comma in "1,250" is ambiguous`,
		"16.7 ms\n1,250 ms\n":        `c.csv:2: the comma in "1,250 ms" is ambiguous`,
		"1,234.5\n1,250\n":           `c.csv:2: the comma in "1,250" is ambiguous`,
		"16,667\n":                   "[16.667ms]",
		"16\n16,667\n16,666\n":       "[16ms 16.667ms 16.666ms]",
		"16\n17\n1,250\n16,7\n":      "[16ms 17ms 1.25ms 16.7ms]",
		"16.7\n0,125\n":              "[16.7ms 125µs]",
		"1,234.5\n1.234,5\n":         "[1.2345s 1.2345s]",
	})
}

func TestSpoiltCapturesAreRefused(t *testing.T) {
	expect(t, map[string]string{
		"fps,frametime\n60,16,7\n":    "c.csv:2: the row has 3 fields and the header 2",
		"frametime;x\n17.592.300;1\n": `c.csv:2: found "17.592.300"; allowed: one number`,
		"16.7\n16.7 16.6\n":           `c.csv:2: found "16.7 16.6"; allowed: one number`,
		"16.7\n16.7,16.6\n":           `c.csv:2: found "16.7,16.6"; allowed: one number`,
		"a,b\nc,d\n":                  `c.csv:1: found no frame times in a file that starts with "a,b"`,
	})
}

func TestAStrayByteIsRefusedWhereItIsRead(t *testing.T) {
	expect(t, map[string]string{
		"frame,dt (\xb5s)\n1,900\n": "c.csv:1: this line is not UTF-8",
		"# frame,\xb5s\n1,900\n":    "c.csv:1: this line is not UTF-8",
		"dt (\xb5s)\n900\n":         "c.csv:1: this line is not UTF-8",
		"Lag (\xb5s)\n900\n":        "c.csv:1: this line is not UTF-8",
		"1.1 ms\n900 \xb5s\n":       "c.csv:2: this line is not UTF-8",
		"dt=1.1 ms\ndt=900 \xb5s\n": "c.csv:2: this line is not UTF-8",
		"1\x006\x00\n\x00":          "UTF-16 with no byte-order mark",
	})
}

func TestACaptureHasLimits(t *testing.T) {
	titles := func(count int) string { return strings.Repeat("title\n", count) + "16\n" }
	chains := func(count int) string {
		rows := []string{"ProcessID,FrameTime"}
		for process := range count {
			rows = append(rows, fmt.Sprint(process, ",16"))
		}
		return strings.Join(rows, "\n")
	}
	longLine := "16\n" + strings.Repeat("x", 64<<10+1)
	expect(t, map[string]string{
		titles(50):    "[16ms]",
		titles(51):    "c.csv:1: found no frame times",
		chains(1000):  "[16ms]",
		chains(1001):  "c.csv:1002: found more than 1000 swap chains",
		"86400000 ms": "[24h0m0s]",
		"86400001 ms": `c.csv:1: found a frame of 86400001 ms; allowed: up to 24 hours`,
		longLine:      "c.csv:2: the line is longer than 64 KiB",
	})
}

func TestAFilePastTheSizeLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.csv")
	harness.OK(t, os.WriteFile(path, nil, 0o600))
	harness.OK(t, os.Truncate(path, 256<<20+1))
	if _, err := capture.Open(path); fmt.Sprint(err) != path+": the file is larger than the limit of 256 MiB" {
		t.Errorf("got %v", err)
	}
}

func TestAFailedReadIsNotTakenForTheEnd(t *testing.T) {
	broken := errors.New("broken")
	stream := io.MultiReader(strings.NewReader("16.7\n16.6\n"), iotest.ErrReader(broken))
	if _, err := capture.Read("c.csv", stream); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestNamesAreSafeToShow(t *testing.T) {
	text := "Application,FrameTime\n\x1b" + strings.Repeat("x", 500) + ",16\n"
	got := harness.Must(capture.Read("c\x1b.csv", strings.NewReader(text)))
	if got.Name != "c.csv" || got.Chains[0].Name != strings.Repeat("x", 118)+"…" {
		t.Errorf("got %q and %q", got.Name, got.Chains[0].Name)
	}
}
