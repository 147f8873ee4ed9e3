package follow

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// Console is the term.App of one of the teacher's terminals. They all share one session.
type Console struct {
	teacher  *Teacher
	wake     chan struct{}
	moves    uint64
	isBroken bool // it could not be drawn, and waits for a key
}

// NewConsole returns a console whose wake is signalled when the screen changes, until Close.
func (t *Teacher) NewConsole(wake chan struct{}) *Console {
	c := &Console{teacher: t, wake: wake}
	t.feed.setOpen(c, true)
	term.Nudge(t.nudged)
	return c
}

// Close stops the wakes.
func (c *Console) Close() { c.teacher.feed.setOpen(c, false) }

// Handle gives the session a key.
func (c *Console) Handle(event keys.Event) (request host.Request) {
	if c.isBroken {
		return c.tryAgain(event)
	}
	c.teacher.do(func(s *screen) {
		if !s.isStopped {
			request = s.session.Handle(event)
		}
	})
	return request
}

func (c *Console) tryAgain(event keys.Event) host.Request {
	if event.Key == keys.CtrlC {
		return host.Quit
	}
	c.isBroken = false
	c.teacher.do(func(s *screen) {
		s.panics = access.Panics{}
		s.reset(access.ResetToStart)
	})
	return host.Nothing
}

// Advance only takes note of how far the run has got. The teacher's goroutine moves the run on.
func (c *Console) Advance(time.Duration, func() bool) time.Duration {
	c.moves = c.teacher.moves.Load()
	return waitFor(c.teacher.isMoving.Load())
}

// Version changes whenever the screen may look different.
func (c *Console) Version() uint64 { return c.moves + c.teacher.otherChanges.Load() }

// Draw tries a second time after a panic, since the session has then started afresh.
func (c *Console) Draw(grid *cells.Grid, link host.Link) {
	const tries = 2
	for try := 0; try < tries && !c.isBroken; try++ {
		if drawn := c.draw(grid, link); drawn {
			return
		}
	}
	c.isBroken = true
	drawText(grid, stoppedText)
}

func (c *Console) draw(grid *cells.Grid, link host.Link) (drawn bool) {
	c.teacher.do(func(s *screen) {
		if !s.isStopped {
			s.session.Draw(grid, link)
			drawn = true
		}
	})
	return drawn
}

// Finished is never true: a class outlasts any one run.
func (*Console) Finished() bool { return false }
