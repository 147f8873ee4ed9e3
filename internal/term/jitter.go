package term

import (
	"slices"
	"time"
)

// jitter is how much a link's delay varies.
type jitter struct {
	delays []time.Duration // the latest, oldest first
}

const (
	// fewestDelays keeps the first, large frames from deciding.
	fewestDelays = 20
	mostDelays   = 40
)

func (j *jitter) add(delay time.Duration) {
	if len(j.delays) == mostDelays {
		j.delays = slices.Delete(j.delays, 0, 1)
	}
	j.delays = append(j.delays, delay)
}

// spread leaves out a tenth of the delays at each end, since one stall is no jitter. It is 0 until it is known.
func (j *jitter) spread() time.Duration {
	if len(j.delays) < fewestDelays {
		return 0
	}
	sorted := slices.Sorted(slices.Values(j.delays))
	tenth := len(sorted) / 10
	return sorted[len(sorted)-1-tenth] - sorted[tenth]
}

// isFelt reports whether the delay varies by over half a frame. Once it has, a third will do, so as not to flicker.
func (j *jitter) isFelt(picturesPerSecond float64, wasFelt bool) bool {
	frames := j.spread().Seconds() * picturesPerSecond
	return frames > 1.0/2 || wasFelt && frames > 1.0/3
}
