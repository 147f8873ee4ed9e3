package lab

import "time"

// mostWaiting bounds the presses in the latch when they come faster than steps.
const mostWaiting = 1000

// button is the jump button.
type button struct {
	waiting    []press // those that no step has used up
	made, seen int64
}

type press struct {
	at         time.Duration
	seenBefore bool
}

func (b *button) press(at time.Duration) {
	b.made++
	if len(b.waiting) < mostWaiting {
		b.waiting = append(b.waiting, press{at: at})
	}
}

// pressEvery makes the presses of a steady finger that fall after one time and up to another.
func (b *button) pressEvery(interval, after, upTo time.Duration) {
	if interval == 0 {
		return
	}
	first, last := after/interval+1, upTo/interval
	next := first
	for ; next <= last && len(b.waiting) < mostWaiting; next++ {
		b.press(next * interval)
	}
	b.made += int64(last - next + 1) // a stall can hold millions, which are only counted
}

// see returns the oldest waiting press to a step that began at a time.
// A latched press is used up by that, and a polled one is not.
func (b *button) see(began time.Duration, polled bool) (oldest press, pressed bool) {
	if len(b.waiting) == 0 || b.waiting[0].at > began {
		return press{}, false
	}
	oldest = b.waiting[0]
	b.seen++
	b.waiting[0].seenBefore = true
	if !polled {
		b.waiting = b.waiting[1:]
	}
	return oldest, true
}

// releaseUpTo ends the presses that were made by a time.
func (b *button) releaseUpTo(at time.Duration) {
	for len(b.waiting) > 0 && b.waiting[0].at <= at {
		b.waiting = b.waiting[1:]
	}
}
