package term

import "time"

// longestBurst is the most work that idle time can make room for.
const longestBurst = 100 * time.Millisecond

// cpuLimit holds a driver to a share of one core.
type cpuLimit struct {
	share     float64       // 0 for no limit
	available time.Duration // work that may be done at once; negative after too much
	updated   time.Time
}

// addWork counts the work done from start to now.
func (c *cpuLimit) addWork(start, now time.Time) {
	c.update(now)
	c.available -= now.Sub(start)
}

// restNeeded returns how long to do nothing, to be within the share again.
func (c *cpuLimit) restNeeded(now time.Time) time.Duration {
	if c.share == 0 {
		return 0
	}
	c.update(now)
	excess := max(-c.available, 0)
	return time.Duration(float64(excess) / c.share)
}

// update adds the share of the time that has passed.
func (c *cpuLimit) update(now time.Time) {
	elapsed := min(now.Sub(c.updated), time.Minute) // the first update counts from the year 1
	gained := time.Duration(c.share * float64(elapsed))
	c.available = min(c.available+gained, longestBurst)
	c.updated = now
}
