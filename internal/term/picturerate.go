package term

import "time"

// gauge measures how many pictures really go out, and whether the link is why some do not.
type gauge struct {
	since         time.Time
	sent, skipped int
	shown         float64
	limited       bool
}

// count notes a picture sent, and reports whether there is a new measurement.
func (g *gauge) count(now time.Time) bool {
	if g.since.IsZero() {
		g.since = now
		return false
	}
	g.sent++
	elapsed := now.Sub(g.since)
	if elapsed < 950*time.Millisecond {
		return false
	}
	*g = gauge{since: now, shown: float64(g.sent) / elapsed.Seconds(), limited: g.skipped > 1+g.sent/10}
	return true
}

// rest stops measuring while the picture stands still.
func (g *gauge) rest() { *g = gauge{} }

// allowance holds a driver to a share of one core.
type allowance struct {
	share float64
	saved time.Duration
	at    time.Time
}

// spend books the work done since start, and returns how long to rest for it.
func (a *allowance) spend(start, now time.Time) time.Duration {
	if a.share == 0 {
		return 0
	}
	const mostSaved = 100 * time.Millisecond
	a.saved = min(a.saved+time.Duration(a.share*float64(min(now.Sub(a.at), time.Minute))), mostSaved) - now.Sub(start)
	a.at = now
	return time.Duration(float64(max(-a.saved, 0)) / a.share)
}
