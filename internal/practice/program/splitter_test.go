package program

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"fixstep/internal/sim/protocol"
)

// split feeds a stream to a splitter in pieces of one size.
func split(t *testing.T, text string, size int) (own string, requests []string) {
	var printed bytes.Buffer
	s := splitter{own: &printed, onRequest: func(request protocol.Request, fault error) {
		if fault != nil {
			requests = append(requests, fault.Error())
		} else {
			requests = append(requests, fmt.Sprint(request.Kind, " ", request.DT))
		}
	}}
	for piece := range slices.Chunk([]byte(text), size) {
		_, _ = s.Write(piece)
		if !s.overlong && len(s.pending) > longestRequest {
			t.Fatalf("the splitter holds %d bytes", len(s.pending))
		}
	}
	s.finish()
	return printed.String(), requests
}

func TestTheMarkerIsFoundAnywhereHoweverTheStreamIsCut(t *testing.T) {
	const text = "one\n@fx now\nno newline@@fx step 0,5 0\r\n@f@fx frame\nlast @fx bod"
	for size := 1; size <= len(text); size++ {
		own, requests := split(t, text, size)
		if own != "one\nno newline@@flast @fx bod" || strings.Join(requests, ", ") != "now 0, step 0.5, frame 0" {
			t.Fatalf("in pieces of %d: %q and %q", size, own, requests)
		}
	}
}

func TestARequestWithNoEndIsRefused(t *testing.T) {
	_, requests := split(t, "@fx step "+strings.Repeat("1", 100_000), 100)
	if len(requests) != 1 || !strings.Contains(requests[0], "over 2048 bytes") {
		t.Errorf("got %q", requests)
	}
}

func FuzzSplitter(f *testing.F) {
	f.Add("a@fx now\nb@f", uint8(1))
	f.Add("\x1b]0;title\a\x1b[2J\xc2\x9b\xff@fx draw 1 2 3\r\n@fx \n", uint8(3))
	f.Add("@fx "+strings.Repeat("x", longestRequest+1)+"\n@fx now\n", uint8(200))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		wholeOwn, wholeRequests := split(t, text, len(text)+1)
		own, requests := split(t, text, int(size)+1)
		if own != wholeOwn || !slices.Equal(requests, wholeRequests) {
			t.Errorf("whole: %q and %q; in pieces: %q and %q", wholeOwn, wholeRequests, own, requests)
		}
		var kept output
		_, _ = kept.writer(stdout).Write([]byte(own))
		for _, shown := range append(kept.merged(), requests...) {
			if !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) {
				t.Errorf("%q is not safe to show", shown)
			}
		}
	})
}
