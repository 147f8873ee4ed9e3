package ssh

import (
	"bytes"
	"io"
	"sync"

	"fixstep/internal/class/access"
)

// crlfWriter puts a carriage return before each line feed.
type crlfWriter struct{ out io.Writer }

func (w crlfWriter) Write(p []byte) (int, error) {
	converted := bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))
	if _, err := w.out.Write(converted); err != nil {
		return 0, err
	}
	return len(p), nil
}

// orderedWriter makes one write at a time, so that a terminal is not restored in the middle of a frame.
type orderedWriter struct {
	mutex sync.Mutex
	out   io.Writer
}

func (w *orderedWriter) Write(p []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.out.Write(p)
}

// floodReader fails once input comes too fast.
type floodReader struct {
	in    io.Reader
	limit *access.InputLimit
}

func (r floodReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	if !r.limit.Allow(n) {
		return 0, access.ErrTooMuchInput
	}
	return n, err
}
