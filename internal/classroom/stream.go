package classroom

import (
	"bytes"
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

var errTooMuchInput = fmt.Errorf("too much input: the limit is %d KiB a second", inputRate>>10)

// floodReader fails once input comes faster than any typing or mouse.
type floodReader struct {
	in      io.Reader
	limit   *rate.Limiter
	onFlood func(error)
}

func newFloodReader(in io.Reader, onFlood func(error)) floodReader {
	return floodReader{in: in, limit: rate.NewLimiter(inputRate, inputBurst), onFlood: onFlood}
}

func (r floodReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	if !r.limit.AllowN(time.Now(), n) {
		r.onFlood(errTooMuchInput)
		return 0, errTooMuchInput
	}
	return n, err
}

// stallWriter notices a client that has stopped reading.
type stallWriter struct {
	out   io.Writer
	timer *time.Timer // runs only during a write
}

// newStallWriter calls onStall when one write has taken stallTime.
func newStallWriter(out io.Writer, onStall func()) stallWriter {
	timer := time.AfterFunc(stallTime, onStall)
	timer.Stop()
	return stallWriter{out: out, timer: timer}
}

func (w stallWriter) Write(p []byte) (int, error) {
	w.timer.Reset(stallTime)
	defer w.timer.Stop()
	return w.out.Write(p)
}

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
