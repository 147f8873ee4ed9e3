package term

import (
	"math"
	"time"
)

// measureEvery is just under a second, so that a 1 Hz picture that comes a little early still counts.
const measureEvery = 950 * time.Millisecond

// pictureRate measures how many pictures really go out, and whether the link is why some do not.
type pictureRate struct {
	since         time.Time // when this measurement began
	sent, skipped int
	turns, late   int

	// The last measurement's results.
	perSecond   float64
	linkLimited bool
	busy        bool // most turns came late
}

// lateTurn is how late a turn must be to say that the machine has too many drivers.
const lateTurn = 25 * time.Millisecond

func (r *pictureRate) noteTurn(isLate bool) {
	r.turns++
	if isLate {
		r.late++
	}
}

// count notes a picture sent, and reports whether there is a new measurement.
func (r *pictureRate) count(now time.Time) bool {
	if r.since.IsZero() {
		r.since = now
		return false
	}
	r.sent++
	elapsed := now.Sub(r.since)
	if elapsed < measureEvery {
		return false
	}
	tolerated := 1 + r.sent/10                // a good link skips a few too
	staysBusy := r.busy && 4*r.late > r.turns // or the message would flicker
	*r = pictureRate{
		since:       now,
		perSecond:   math.Round(10*float64(r.sent)/elapsed.Seconds()) / 10, // as shown, so that it seldom changes
		linkLimited: r.skipped > tolerated,
		busy:        2*r.late > r.turns || staysBusy,
	}
	return true
}

// reset stops measuring while the picture stands still.
func (r *pictureRate) reset() { *r = pictureRate{} }
