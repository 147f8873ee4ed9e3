package lab

import (
	"fmt"
	"math"
	"time"
)

// severity says how far a replay has parted from its recording. A later value is worse.
type severity int

const (
	identical    severity = iota
	lastDigits            // the hashes differ, and the sums agree
	unmeasured            // the hashes differ, and no sum has come since
	partedLater           // the sums agreed for a while after the hashes had parted
	anotherRoute          // the first sum after the hashes parted was already wrong
)

// divergence is where and how a replay differs from its recording.
type divergence struct {
	severity severity
	tick     int64
	since    time.Duration // when the hashes parted
	lane     int           // from 1
}

// compareWithLog holds the step just taken against the recorded one.
func (s *simulation) compareWithLog() {
	if s.log == nil {
		return
	}
	hashDiffers := s.tick <= int64(len(s.log.Hashes)) && uint32(s.hash()) != s.log.Hashes[s.tick-1]
	switch {
	case hashDiffers && s.divergence.severity == identical:
		s.divergence = divergence{severity: unmeasured, tick: s.tick, since: s.now}
	case hashDiffers && s.divergence.severity == lastDigits && len(s.log.Sums) == 0:
		s.divergence.severity = unmeasured
	}
	if len(s.log.Sums) > 0 && s.log.Sums[0].Tick == s.tick {
		s.divergence.measure(sumsAgree(s.world.Sum(), s.log.Sums[0].Value), s.tick)
		s.log.Sums = s.log.Sums[1:]
	}
}

func (d *divergence) measure(agrees bool, tick int64) {
	switch {
	case d.severity == unmeasured && agrees:
		d.severity = lastDigits
	case d.severity == unmeasured:
		d.severity = anotherRoute
	case d.severity == identical && !agrees: // the recording has lost its hashes
		d.severity = anotherRoute
		d.tick = tick
	case d.severity == lastDigits && !agrees:
		d.severity = partedLater
		d.tick = tick
	}
}

// sumsAgree allows about a micrometre, and more where numbers are so large that their last digits exceed that.
func sumsAgree(replayed, recorded float64) bool {
	return math.Abs(replayed-recorded) <= 1e-6+1e-12*math.Abs(recorded)
}

func (d *divergence) outranks(other divergence) bool {
	return d.severity > other.severity || d.severity == other.severity && d.since < other.since
}

func (r *Run) noteDivergence() {
	if !r.replay.on {
		return
	}
	worst := divergence{}
	for _, l := range r.lanes {
		if d := r.machines[l.machineNumber].simulation.divergence; d.outranks(worst) {
			worst = d
			worst.lane = l.index + 1
		}
	}
	r.replay.divergence = worst
}

// WentAnotherWay reports whether a replay is known to differ from its recording by more than rounding.
func (r *Run) WentAnotherWay() bool { return r.replay.divergence.severity >= partedLater }

// Divergence says where a replay differed from its recording, if it did, and how much that matters.
func (r *Run) Divergence() string {
	d := r.replay.divergence
	place := fmt.Sprintf("at tick %d, in lane %d", d.tick, d.lane)
	switch d.severity {
	case identical:
		return ""
	case lastDigits:
		return "the replay follows the recording; only the last digits differ, as they do between kinds of processor"
	case unmeasured:
		return "the replay's hashes first differ " + place + ", perhaps only in the last digits, " +
			"as they do between kinds of processor; the recording cannot tell by how much"
	case partedLater:
		return "the replay diverges from the recording " + place + "; before that, only the last digits differed"
	default:
		return "the replay diverges from the recording " + place
	}
}
