//go:build unix

package cli

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"

	"golang.org/x/sync/singleflight"

	"fixstep/internal/cells"
	"fixstep/internal/harness"
)

func TestReadingAPipeDoesNotHoldUpTheCaller(t *testing.T) {
	t.Chdir(t.TempDir())
	harness.OK(t, syscall.Mkfifo("frames", 0o600))
	answer := localFiles{library: harness.Library()}.ReadLine("physics=30 frame-times=frames")

	harness.OK(t, os.WriteFile("frames", []byte("10\n20\n"), 0o600)) // only now can the reading end
	got := <-answer
	if got.Err != nil || len(got.Line.Commands[1].Value.Capture.Chains[0].Lengths) != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestThePromptOpensNoDevice(t *testing.T) {
	for _, line := range []string{"frame-times=/dev/null", "scene=/dev/null"} {
		got := <-localFiles{library: harness.Library()}.ReadLine(line)
		if !strings.Contains(fmt.Sprint(got.Err), "this is a device") {
			t.Errorf("%s gave %v", line, got.Err)
		}
	}
}

func TestSavingAScreenOverwritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	var grid cells.Grid
	grid.Resize(60, 16)
	for range 5 {
		harness.OK(t, (<-localFiles{}.SaveScreen(&grid, ".svg")).Err)
	}
	if files := harness.Must(os.ReadDir(".")); len(files) != 5 {
		t.Errorf("five screens made %d files", len(files))
	}
}

func TestASecondReadOfAFileJoinsOneThatIsStillWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pipe, answers := make(chan *int), make(chan *int, 2)
		read := guarded(&singleflight.Group{}, func(string) (*int, error) { return <-pipe, nil })
		for range 2 {
			go func() { answers <- harness.Must(read("frames")) }()
		}
		synctest.Wait()
		pipe <- new(16)
		close(pipe)
		if first, second := <-answers, <-answers; first == nil || second == nil {
			t.Error("one read took the data from the other")
		}
	})
}
