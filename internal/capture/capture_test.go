package capture_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fixstep/internal/capture"
	"fixstep/internal/harness"
)

func sample(name string) string { return string(harness.Must(os.ReadFile("testdata/" + name))) }

// savings are the ways in which editors and Windows save a text.
var savings = map[string]func(string) string{
	"a byte-order mark": func(s string) string { return "\ufeff" + s },
	"CRLF":              func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	"CR":                func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"no last newline":   func(s string) string { return strings.TrimSuffix(s, "\n") },
	"UTF-16 LE": func(s string) string {
		return harness.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(s, "\n", "\r\n")))
	},
	"UTF-16 BE with no mark": func(s string) string {
		return harness.Must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(s))
	},
}

func TestCapturesInEveryLayout(t *testing.T) {
	clean := sample("presentmon.csv")
	european := strings.NewReplacer(",", ";", "10.", "10,", "20.", "20,", "16.", "16,").Replace(clean)
	texts := map[string]string{
		"version 1":     strings.Replace(clean, "MsBetween", "msBetween", 1),
		"version 2":     strings.Replace(clean, "MsBetweenPresents", "FrameTime", 1),
		"a spreadsheet": "My capture;;;;\n;;;;\n" + european + ";;;;\n",
		"tabs":          strings.ReplaceAll(clean, ",", "\t"),
		"quoted":        strings.NewReplacer("10.25", `"10,25"`, "20.5", `"20,5"`).Replace(clean),
		"MangoHud":      "os,cpu,gpu\nLinux,x,y\nfps,frametime,cpu_load,elapsed\n97,10.25,3,100\n48,20.5,3,200\n50,2",
		"a total":       "fps,frametime\n97,１０.２５\n48,20.5\nTotal,30.75\n",
		"a list":        "frame times\n10.25\n\n20,5\n",
	}
	for name, save := range savings {
		texts[name] = save(clean)
	}
	for name, text := range texts {
		got, err := capture.Read("c.csv", strings.NewReader(text))
		if err != nil || fmt.Sprint(got.Chains[0].Lengths) != "[10.25ms 20.5ms]" {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	got := harness.Must(capture.Read("c.csv", strings.NewReader(clean)))
	if got.Chains[0].Name != "game.exe 2 0xB" || got.Skipped != "skipped 1 row with no usable frame time (first: line 4)" {
		t.Errorf("got %+v", got)
	}
}

func TestDoubtfulCapturesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"16.7\n1,250\n16.6\n":         `:2: the comma in "1,250" is ambiguous`,
		"fps,frametime\n60,16,7\n":    ":2: the row has 3 fields and the header 2",
		"frametime;x\n17.592.300;1\n": ":2: found \"17.592.300\": a spreadsheet took the decimal point",
		"16.7\n16.7 16.6\n":           ":2: found \"16.7 16.6\"; allowed: one number a line",
		"a,b\nc,d\n":                  "found no frame times",
		strings.Repeat("x", 1<<17):    "longer than 64 KiB",
	} {
		if _, err := capture.Read("c.csv", bytes.NewBufferString(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
