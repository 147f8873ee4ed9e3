package ssh

import (
	"io"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"fixstep/internal/harness"
)

// overlapDetector is a slow writer that notices two writes at once.
type overlapDetector struct {
	writers    atomic.Int64
	overlapped atomic.Bool
}

func (d *overlapDetector) Write(p []byte) (int, error) {
	if d.writers.Add(1) > 1 {
		d.overlapped.Store(true)
	}
	runtime.Gosched()
	d.writers.Add(-1)
	return len(p), nil
}

func TestWritesToATerminalNeverOverlap(t *testing.T) {
	var detector overlapDetector
	out := &orderedWriter{out: &detector}
	var writers sync.WaitGroup
	for range 100 {
		writers.Go(func() { harness.Must(io.WriteString(out, "a frame")) })
	}
	writers.Wait()
	if detector.overlapped.Load() {
		t.Error("two writes were under way at once")
	}
}
