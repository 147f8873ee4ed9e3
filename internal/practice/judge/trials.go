package judge

import (
	"math/rand/v2"
	"slices"
	"time"

	"fixstep/loop"
)

// trial is the frames that one run of the program is given.
type trial struct {
	about     string // goes after "with"
	physicsHz int
	lengths   []time.Duration // of the frames

	origin    time.Duration // what the clock reads at the start
	stepCost  time.Duration
	presses   map[int]bool // by frame
	teleports bool
	seeItEnd  bool // go on answering after the last frame, to see that the loop stops
}

func (t *trial) rate() loop.Rate { return loop.Rate(t.physicsHz) * loop.Hz }
func (t *trial) dt() float64     { return 1 / float64(t.physicsHz) }

// trials is every trial. A check runs only those that it asks for.
type trials struct {
	at60, at144, at24, hitch, costly, lateStart *trial
	uneven, presses, teleports                  *trial
	stall, longStall, spiral, week              *trial
	earlyBurst, lateBurst                       *trial
}

const (
	longestOrdinaryFrame = 60 * time.Millisecond
	stallLength          = 5 * time.Second
	longStallLength      = 1500 * time.Second // above a limit of 1 s that was written as 1000
	burstFrames          = 670
	burstFrameLength     = 1800 * time.Nanosecond // added to a float32 of 32 or more, this changes nothing
)

func newTrials(seed uint64) trials {
	var t trials
	// No frame of these displays is a whole number of steps at 55 Hz, so no mistake can hide.
	t.at60 = newTrial("a 60 Hz display", 55, steady(60, 600))
	t.at60.seeItEnd = true
	t.at144 = newTrial("a 144 Hz display", 55, steady(144, 288))
	t.at24 = newTrial("a 24 Hz display", 55, steady(24, 96))
	t.hitch = newTrial("one frame of 60 ms", 55, steady(144, 72), repeat(1, longestOrdinaryFrame), steady(144, 72))
	t.costly = newTrial("steps that cost 4 ms", 55, steady(60, 120))
	t.costly.stepCost = 4 * time.Millisecond
	t.lateStart = &trial{about: "a clock that starts at 100 s", physicsHz: 55, lengths: steady(60, 60)}
	t.lateStart.origin = 100 * time.Second

	t.uneven = newTrial("uneven frames", 40, uneven(seed, 300))
	t.presses = newTrial("presses", 40, uneven(seed, 300))
	t.presses.presses = spacedPresses(t.presses.lengths)
	t.teleports = newTrial("teleports", 40, uneven(seed, 600))
	t.teleports.teleports = true

	t.stall = newTrial("a stall of 5 s", 55, steady(60, 60), repeat(1, stallLength), steady(60, 120))
	t.longStall = newTrial("a stall of 1500 s", 1, repeat(1, longStallLength))
	t.spiral = newTrial("steps that cost 27 ms", 55, steady(60, 30))
	t.spiral.stepCost = 27 * time.Millisecond
	// The week comes in pieces, since a right loop may throw time away a step at a time.
	t.week = newTrial("a clock that has run for a week", 55, steady(60, 30), repeat(56, 3*time.Hour), steady(60, 120))

	burst := repeat(burstFrames, burstFrameLength)
	t.earlyBurst = newTrial("very short frames", 20, steady(60, 10), burst)
	t.lateBurst = newTrial("very short frames after 80 s", 20, repeat(330, time.Second/4), steady(60, 10), burst)
	return t
}

// newTrial opens with a frame of almost no length, so that a loop may skip its first delta, or divide by it.
func newTrial(about string, physicsHz int, parts ...[]time.Duration) *trial {
	opening := repeat(1, time.Microsecond)
	return &trial{about: about, physicsHz: physicsHz, lengths: append(opening, slices.Concat(parts...)...)}
}

func repeat(count int, length time.Duration) []time.Duration {
	return slices.Repeat([]time.Duration{length}, count)
}

func steady(hz time.Duration, count int) []time.Duration { return repeat(count, time.Second/hz) }

func uneven(seed uint64, count int) []time.Duration {
	const shortest = 2 * time.Millisecond
	random := rand.NewPCG(seed, 0) // used bare, since only the generator is sure to stay the same in every Go
	lengths := make([]time.Duration, count)
	for i := range lengths {
		lengths[i] = shortest + time.Duration(random.Uint64()%uint64(longestOrdinaryFrame-shortest))
	}
	return lengths
}

// spacedPresses leaves several steps between any two presses, and after the last.
func spacedPresses(lengths []time.Duration) map[int]bool {
	const leastGap = 120 * time.Millisecond
	const quietFrames = 20
	presses := map[int]bool{}
	var gap time.Duration
	for i, length := range lengths[:len(lengths)-quietFrames] {
		// The gap leaves this frame out, or presses would favour long frames, and few would meet one with no step.
		if gap > leastGap {
			presses[i] = true
			gap = 0
		} else {
			gap += length
		}
	}
	return presses
}
