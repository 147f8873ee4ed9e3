package class

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/term/host"
	"fixstep/internal/words"
)

const resumeCodeGroups = 3

// seat is a student's name, run and resume code. It outlasts a dropped connection.
type seat struct {
	name       string
	resumeCode string
	version    atomic.Uint64   // changes with what this student alone is told
	session    *studentSession // the occupant's alone; while there is none, the class's mutex guards it

	// The class's mutex guards these.
	occupant  *occupant // nil while the student is away
	leftAt    time.Time
	expiry    *time.Timer
	lookingAt string
	link      host.Link
}

func (s *seat) stopExpiry() {
	if s.expiry != nil {
		s.expiry.Stop()
	}
}

// occupant is the connection that is using a seat.
type occupant struct {
	wake chan struct{}
	end  context.CancelCauseFunc
	left chan struct{} // closed once it has left the seat

	returnsByItself bool // as a phone does, when it is unlocked
}

// join gives a student a new seat. It is on the disk before they see its code or can answer anything.
func (c *class) join(name string, newcomer *occupant) *seat {
	added := c.addSeat(name, newcomer)
	_ = c.saver.saveNow() // a failure is logged, and must not keep a student out
	return added
}

func (c *class) addSeat(name string, newcomer *occupant) *seat {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	added := &seat{
		name:       c.unusedNameLocked(name),
		resumeCode: NewCode(resumeCodeGroups),
		occupant:   newcomer,
	}
	c.insertLocked(added)
	return added
}

func (c *class) insertLocked(added *seat) {
	index, _ := slices.BinarySearchFunc(c.seats, added, compareNames)
	c.seats = slices.Insert(c.seats, index, added)
	c.wakeTeacherLocked()
}

func compareNames(a, b *seat) int {
	return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name))
}

// unusedNameLocked tidies a name, and numbers it if it is in use.
func (c *class) unusedNameLocked(wanted string) string {
	base := tidyName(wanted)
	name := base
	for number := 2; c.hasNameLocked(name); number++ {
		name = fmt.Sprintf("%s-%d", base, number)
	}
	return name
}

func tidyName(wanted string) string {
	name := words.Shorten(words.OneLine(wanted), maxNameLength)
	if isInvisible := cells.Width(strings.ReplaceAll(name, " ", "")) == 0; isInvisible {
		return "student"
	}
	return name
}

func (c *class) hasNameLocked(name string) bool {
	isSeat := slices.ContainsFunc(c.seats, func(s *seat) bool { return strings.EqualFold(s.name, name) })
	return isSeat || slices.ContainsFunc(c.commands, func(row *commandRow) bool { return row.name == name })
}

func (c *class) hasSeat(resumeCode string) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.findSeatLocked(resumeCode) != nil
}

func (c *class) findSeatLocked(resumeCode string) *seat {
	for _, seat := range c.seats {
		if sameCode(seat.resumeCode, resumeCode) {
			return seat
		}
	}
	return nil
}

// resume gives a student their old seat. A connection that is still using it is
// ended first: it has usually dropped without the server hearing of it.
func (c *class) resume(ctx context.Context, resumeCode string, newcomer *occupant) (*seat, error) {
	for {
		found, previous := c.occupyIfFree(resumeCode, newcomer)
		if found == nil && c.isBarred(resumeCode) {
			return nil, access.ErrRemoved
		}
		if found == nil {
			return nil, access.ErrExpired
		}
		if previous == nil {
			return found, nil
		}
		previous.end(access.ErrTakenOver)
		select {
		case <-previous.left:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// occupyIfFree returns the seat that has a resume code, and the occupant who is in the way, if any.
func (c *class) occupyIfFree(resumeCode string, newcomer *occupant) (found *seat, previous *occupant) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found = c.findSeatLocked(resumeCode)
	if found == nil {
		return nil, nil
	}
	if found.occupant != nil {
		return found, found.occupant
	}
	found.stopExpiry()
	found.occupant = newcomer
	c.wakeTeacherLocked()
	return found, nil
}

// leave frees a seat. If keep is set, its student can resume it for a while.
func (c *class) leave(vacated *seat, keep bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	leaver := vacated.occupant
	close(leaver.left)
	vacated.occupant = nil
	vacated.leftAt = time.Now()

	removed := !slices.Contains(c.seats, vacated)
	if removed || !keep {
		c.giveUpLocked(vacated)
		return
	}
	expire := c.expire
	if leaver.returnsByItself {
		expire = c.expireRun
	}
	vacated.expiry = time.AfterFunc(access.ResumeTime, func() { expire(vacated) })
	c.limitAwayLocked()
	c.wakeTeacherLocked()
}

func (c *class) expire(old *seat) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if old.occupant == nil { // its student may have come back just as the timer fired
		c.giveUpLocked(old)
	}
}

// expireRun keeps the name and the votes for longer, since a phone may stay locked for most of a lecture.
func (c *class) expireRun(old *seat) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if old.occupant == nil {
		old.session = nil
		old.expiry = time.AfterFunc(restartTime-access.ResumeTime, func() { c.expire(old) })
	}
}

// giveUpLocked stops keeping an empty seat. A listed student loses only their run.
func (c *class) giveUpLocked(old *seat) {
	if !c.hasRoster {
		c.discardLocked(old, nil)
		return
	}
	old.stopExpiry()
	old.session = nil
	c.wakeTeacherLocked()
}

// limitAwayLocked discards the seat that has been empty longest, if too many are empty.
func (c *class) limitAwayLocked() {
	var away []*seat
	for _, seat := range c.seats {
		if seat.occupant == nil && (seat.session != nil || !c.hasRoster) {
			away = append(away, seat)
		}
	}
	if len(away) > c.maxAway {
		oldest := slices.MinFunc(away, func(a, b *seat) int { return a.leftAt.Compare(b.leftAt) })
		c.giveUpLocked(oldest)
	}
}

// close discards every seat.
func (c *class) close() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for len(c.seats) > 0 {
		c.discardLocked(c.seats[0], access.ErrClassOver)
	}
}

// discardLocked forgets a seat. Its occupant, if it has one, is ended and told why.
func (c *class) discardLocked(old *seat, why error) {
	c.seats = without(c.seats, old)
	old.stopExpiry()
	c.saver.changed()
	if old.occupant != nil {
		old.occupant.end(why)
	}
	c.wakeTeacherLocked()
}
