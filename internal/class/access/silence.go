package access

import (
	"context"
	"fmt"
)

// ErrSilent ends a client that no longer answers.
var ErrSilent = fmt.Errorf("your computer stopped answering, and a place is kept for only %v", StallTime)

// WatchForSilence ends a connection whose client no longer answers, until stop is called.
// No write would show that: pictures are skipped for such a client, so its buffers never fill.
//
// keepAlive sends something that a running client answers by itself, however idle its user is.
func (c *Conn) WatchForSilence(ctx context.Context, keepAlive func() error) (stop func()) {
	ctx, stop = context.WithCancel(ctx)
	go c.askWhenQuiet(ctx, keepAlive)
	go c.endWhenSilent(ctx)
	return stop
}

func (c *Conn) askWhenQuiet(ctx context.Context, keepAlive func() error) {
	for ctx.Err() == nil {
		if left := keepAliveTime - c.silentFor(); left > 0 {
			Sleep(ctx, left)
			continue
		}
		if err := keepAlive(); err != nil {
			return
		}
	}
}

func (c *Conn) endWhenSilent(ctx context.Context) {
	for ctx.Err() == nil {
		left := silenceTime - c.silentFor()
		if left <= 0 {
			c.End(ErrSilent)
			return
		}
		Sleep(ctx, left)
	}
}
