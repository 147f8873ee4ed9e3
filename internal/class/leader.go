package class

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/term/host"
)

// leader is the teacher as one student sees them. It is that student's host.Leader.
type leader struct {
	class    *class
	teacher  *teacherSession
	seat     *seat
	work     *ownWork
	follower *follower
}

// Badge leaves out a personal code, which a neighbour could use all term.
func (l leader) Badge() string {
	if l.class.hasRoster {
		return l.seat.name
	}
	return "resume code " + l.seat.resumeCode + "   " + l.seat.name
}

func (l leader) Following() bool       { return l.class.Following() }
func (l leader) RunText() host.RunText { return l.teacher.textForClass() }

func (l leader) Draw(grid *cells.Grid)        { l.teacher.drawForClass(grid, false, l.follower) }
func (l leader) DrawPicture(grid *cells.Grid) { l.teacher.drawForClass(grid, true, l.follower) }

func (l leader) Advance() time.Duration {
	// If the teacher's run is behind, followers must not all queue up to work on it.
	const shortestWait = time.Millisecond
	start := time.Now()
	wait := l.teacher.advanceIfDue()
	l.follower.waited += time.Since(start)
	return max(wait, shortestWait)
}

func (l leader) Version() uint64 {
	version := l.classVersion()
	if l.Following() {
		version += l.teacher.version.Load()
	}
	return version
}

// classVersion changes with all that the student is told, but for the teacher's run.
func (l leader) classVersion() uint64 { return l.class.sharedVersion.Load() + l.seat.version.Load() }

func (l leader) Ballot() host.Ballot { return l.class.poll.ballot(l.seat.resumeCode) }

func (l leader) Vote(choice int) {
	if changed := l.class.poll.vote(l.seat.resumeCode, l.seat.name, choice); changed {
		l.class.poll.reportChange()
		l.class.announceCountSoon()
	}
}

func (l leader) Record(answer host.OwnAnswer) { l.class.recordOwn(l.seat, l.work, answer) }
func (l leader) Receipt() host.Receipt        { return l.work.receipt() }
