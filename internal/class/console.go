package class

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// console is the term.App that one of the teacher's terminals drives.
type console struct {
	teacher *teacherSession
	class   *class
}

func (c console) Handle(event keys.Event) host.Request {
	request := c.teacher.handle(event)
	c.class.wakeEveryone()
	return request
}

// Advance ignores this terminal's clock, since followers advance the same session.
func (c console) Advance(time.Duration, func() bool) time.Duration { return c.teacher.advance() }

func (c console) Version() uint64 { return c.teacher.version.Load() + c.class.teacherVersion.Load() }

func (c console) Draw(grid *cells.Grid, link host.Link) { c.teacher.drawForTeacher(grid, link) }

// Finished is never true: a class outlasts any one run.
func (console) Finished() bool { return false }
