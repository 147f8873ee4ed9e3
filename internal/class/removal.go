package class

import (
	"slices"
	"time"

	"fixstep/internal/class/access"
)

// removal is a student whom the teacher removed. With a roster they stay out; without, their earlier votes do.
type removal struct {
	Name string    `json:"name"`
	Time time.Time `json:"time"`
}

func (c *class) Remove(name string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.stopCommandsLocked(name)
	for _, seat := range c.seats {
		if seat.name == name {
			c.removeLocked(seat)
			c.poll.withdraw(seat.resumeCode)
			return
		}
	}
}

// removeLocked takes a student's seat away at the teacher's wish.
func (c *class) removeLocked(old *seat) {
	c.removed = slices.DeleteFunc(c.removed, func(r removal) bool { return r.Name == old.name })
	c.removed = append(c.removed, removal{Name: old.name, Time: time.Now()})
	c.barredCodes = append(c.barredCodes, old.resumeCode)
	c.discardLocked(old, access.ErrRemoved)
}

// isBarred reports whether a code is that of a student who was removed.
func (c *class) isBarred(code string) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.ContainsFunc(c.barredCodes, func(barred string) bool { return sameCode(barred, code) })
}
