package access

import (
	"fmt"
	"io"
	"time"

	"golang.org/x/time/rate"
)

// ErrTooMuchInput ends a client that sends faster than any typing or mouse.
var ErrTooMuchInput = fmt.Errorf("too much input: the limit is %d KiB a second", inputRate>>10)

// InputLimit counts what one client sends.
type InputLimit struct {
	conn  *Conn
	limit *rate.Limiter
}

// NewInputLimit starts with room for a burst, such as a paste.
func NewInputLimit(conn *Conn) *InputLimit {
	return &InputLimit{conn: conn, limit: rate.NewLimiter(inputRate, inputBurst)}
}

// Allow counts some bytes. If they are too many, it ends the connection.
func (l *InputLimit) Allow(bytes int) bool {
	allowed := l.limit.AllowN(time.Now(), bytes)
	if !allowed {
		l.conn.End(ErrTooMuchInput)
	}
	return allowed
}

// stallWriter notices a client that has stopped reading.
type stallWriter struct {
	out   io.Writer
	timer *time.Timer // runs only during a write
}

// NewStallWriter drops a connection when one write to out has taken StallTime.
func NewStallWriter(out io.Writer, conn *Conn) io.Writer {
	timer := time.AfterFunc(StallTime, conn.Drop)
	timer.Stop()
	return stallWriter{out: out, timer: timer}
}

func (w stallWriter) Write(p []byte) (int, error) {
	w.timer.Reset(StallTime)
	defer w.timer.Stop()
	return w.out.Write(p)
}
