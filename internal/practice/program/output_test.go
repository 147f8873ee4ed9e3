package program

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOutputIsTidiedAndInOrderOfArrival(t *testing.T) {
	var o output
	_, _ = io.WriteString(o.writer(stderr), "\x1b[31mred\x1b")
	_, _ = io.WriteString(o.writer(stderr), "[0m\r\n\n")
	_, _ = io.WriteString(o.writer(stdout), "\x1b]0;title\a  in\adented\xff \n\x1b[2J\n")
	_, _ = io.WriteString(o.writer(stderr), "unfinished")
	if got, want := o.merged(), []string{"red", "  indented?", "unfinished"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyTheTailIsKept(t *testing.T) {
	var o output
	for i := range 1000 {
		_, _ = fmt.Fprintln(o.writer(stdout), i)
	}
	_, _ = io.WriteString(o.writer(stderr), strings.Repeat("€", 100_000))
	numbers, euros := o.apart()
	if len(numbers) != linesKept || numbers[linesKept-1] != "999" {
		t.Errorf("kept %q", numbers)
	}
	for _, line := range euros {
		if len(line) > longestLine+4 || strings.Contains(line, "?") {
			t.Fatalf("kept a line of %d bytes: %.20q", len(line), line)
		}
	}
}

func TestAFloodIsSlowedUntilTheProgramEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ended := make(chan struct{})
		slowed := newThrottle(io.Discard, ended)
		timeToPrint := func(lines int) time.Duration {
			start := time.Now()
			for range lines / 1000 {
				_, _ = io.WriteString(slowed, strings.Repeat("here\n", 1000))
			}
			return time.Since(start)
		}
		if took := timeToPrint(10_000); took != 0 {
			t.Errorf("ordinary prints waited %v", took)
		}
		if took := timeToPrint(100_000); took < 4*time.Second {
			t.Errorf("a flood took only %v", took)
		}
		close(ended)
		if took := timeToPrint(100_000); took != 0 {
			t.Errorf("the last words waited %v", took)
		}
	})
}

func TestNodesOwnLinesAreLeftOutOfAStackTrace(t *testing.T) {
	var o output
	_, _ = io.WriteString(o.writer(stderr), "ReferenceError: dt\n    at f (loop.js:4:8)\n"+
		"    at Module.load (node:internal/modules:1:2)\n    at node:internal/main:3:4\n\nNode.js v20.1.0\n")
	if got := o.merged(); !slices.Equal(got, []string{"ReferenceError: dt", "    at f (loop.js:4:8)"}) {
		t.Errorf("got %q", got)
	}
}
