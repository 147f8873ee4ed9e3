package program

import (
	"bytes"
	"io"
	"time"

	"golang.org/x/time/rate"
)

// A program may print 8 MB or 20,000 lines a second. Beyond that its pipe fills, and it has to wait.
const (
	bytesPerSecond = 8_000_000
	bytesPerLine   = 400 // a short line costs the program far more than its few bytes
)

// throttle slows a flood of prints, so that neither the program nor fixstep spends a whole core on it.
type throttle struct {
	to      io.Writer
	limiter *rate.Limiter
	lifted  <-chan struct{} // closed when the program has ended, and its last words are wanted at once
}

func newThrottle(to io.Writer, lifted <-chan struct{}) *throttle {
	return &throttle{to: to, limiter: rate.NewLimiter(bytesPerSecond, bytesPerSecond), lifted: lifted}
}

func (t *throttle) Write(text []byte) (int, error) {
	if len(text) == 0 {
		return 0, nil
	}
	written, err := t.to.Write(text)
	cost := len(text) + bytesPerLine*bytes.Count(text, []byte("\n"))
	delay := t.limiter.ReserveN(time.Now(), min(cost, t.limiter.Burst())).Delay()
	if delay > 0 {
		select {
		case <-time.After(delay):
		case <-t.lifted:
		}
	}
	return written, err
}
