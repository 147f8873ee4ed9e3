package classroom

import (
	"bytes"
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

var errFlood = fmt.Errorf("too much input: the limit is %d KiB a second", inputRate>>10)

// meteredInput ends a visit whose input comes faster than any typing or mouse.
type meteredInput struct {
	visit   *visit
	limiter *rate.Limiter
}

func (m meteredInput) Read(p []byte) (int, error) {
	n, err := m.visit.channel.Read(p)
	if !m.limiter.AllowN(time.Now(), n) {
		m.visit.end(errFlood)
		return 0, errFlood
	}
	return n, err
}

// watchedOutput hangs up on a client that has stopped reading.
type watchedOutput struct {
	out      io.Writer
	watchdog *time.Timer
}

func (v *visit) watched(out io.Writer) watchedOutput {
	watchdog := time.AfterFunc(stallTime, func() { _ = v.conn.Close() })
	watchdog.Stop()
	return watchedOutput{out, watchdog}
}

func (w watchedOutput) Write(p []byte) (int, error) {
	w.watchdog.Reset(stallTime)
	defer w.watchdog.Stop()
	return w.out.Write(p)
}

// text returns a writer for lines. A client with a terminal is in raw mode, and needs carriage returns.
func (v *visit) text(out io.Writer) io.Writer {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.hasTerminal {
		return carriageReturns{v.watched(out)}
	}
	return v.watched(out)
}

type carriageReturns struct{ out io.Writer }

func (c carriageReturns) Write(p []byte) (int, error) {
	if _, err := c.out.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// orderedOutput keeps the farewell behind a frame that is still being written.
type orderedOutput struct {
	mutex sync.Mutex
	out   io.Writer
}

func (o *orderedOutput) Write(p []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.out.Write(p)
}
