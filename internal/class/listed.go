package class

import (
	"slices"

	"fixstep/internal/class/roster"
)

// seatRoster gives each listed student a seat, whose resume code is their personal code.
func (c *class) seatRoster(codes map[string]string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for name, code := range codes {
		sameName := func(r removal) bool { return roster.Key(r.Name) == roster.Key(name) }
		if slices.ContainsFunc(c.removed, sameName) {
			c.barredCodes = append(c.barredCodes, code)
		} else {
			c.insertLocked(&seat{name: name, resumeCode: code})
		}
	}
}
