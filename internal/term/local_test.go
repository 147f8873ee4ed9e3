package term

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// slowTTY takes its time over a write, and notes when it is given back.
type slowTTY struct {
	tcell.Tty
	writeTime time.Duration
	stopped   bool
}

func (s *slowTTY) Write(p []byte) (int, error) {
	time.Sleep(s.writeTime)
	return len(p), nil
}

func (s *slowTTY) Drain() error { return nil }

func (s *slowTTY) Stop() error {
	s.stopped = true
	return nil
}

// restoreDuringPaste restores a terminal while so many chunks arrive, 10 ms apart.
func restoreDuringPaste(t *testing.T, tty *slowTTY, chunks int) (took time.Duration, unread int) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		input := make(chan []byte, chunks)
		go func() {
			for range chunks {
				input <- []byte("pasted")
				time.Sleep(10 * ms)
			}
		}()
		start := time.Now()
		restore(tty, []byte(InputOff), input)
		took = time.Since(start)
		time.Sleep(time.Hour)
		unread = len(input)
	})
	if !tty.stopped {
		t.Error("the terminal was left in raw mode")
	}
	return took, unread
}

func TestTheRestOfAPasteDoesNotReachTheShell(t *testing.T) {
	if took, unread := restoreDuringPaste(t, &slowTTY{}, 50); unread > 0 || took > 600*ms {
		t.Errorf("after %v, %d chunks were left", took, unread)
	}
}

func TestRestoringWaitsForItsWrite(t *testing.T) {
	if took, _ := restoreDuringPaste(t, &slowTTY{writeTime: 300 * ms}, 1); took < 300*ms {
		t.Errorf("it returned after %v", took)
	}
}

func TestRestoringGivesUpAfterASecond(t *testing.T) {
	if took, _ := restoreDuringPaste(t, &slowTTY{writeTime: time.Minute}, 0); took != time.Second {
		t.Errorf("a stalled terminal took %v", took)
	}
	if took, _ := restoreDuringPaste(t, &slowTTY{}, 1000); took != time.Second {
		t.Errorf("a long paste took %v", took)
	}
}
