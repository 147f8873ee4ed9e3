package loop

import "time"

// Accumulator holds the time that has passed but is not yet simulated.
// Each frame: Add its length, step while Step says so, then draw at Alpha.
// The zero value needs SetRate first.
type Accumulator struct {
	rate, nextRate Rate
	whole          uint64 // steps that are due
	part           uint64 // the rest, in nanoseconds × millihertz
}

// NewAccumulator returns an empty accumulator that gives steps at rate.
func NewAccumulator(rate Rate) *Accumulator {
	rate.mustBeUsable()
	return &Accumulator{rate: rate, nextRate: rate}
}

// Add puts in the length of a frame. A negative length counts as none.
func (a *Accumulator) Add(frame time.Duration) {
	if a.rate == 0 {
		panic("loop: this Accumulator has no rate; use NewAccumulator, or call SetRate first")
	}
	whole, part := mulDiv(uint64(max(frame, 0)), a.rate.Millihertz(), onePeriod)
	a.part += part
	a.whole += whole + a.part/onePeriod
	a.part %= onePeriod
}

// Step takes out the time of one step and returns it in seconds, if there is
// that much.
func (a *Accumulator) Step() (dt float64, ok bool) {
	if a.whole == 0 {
		return 0, false
	}
	a.whole--
	dt = a.rate.Seconds()
	a.adoptNextRate()
	return dt, true
}

// Alpha returns how far the clock is into the next step, from 0 to 1.
// It is 1 while whole steps are still due.
func (a *Accumulator) Alpha() float64 { return min(a.Held(), 1) }

// Held returns the time held, measured in steps.
func (a *Accumulator) Held() float64 {
	return float64(a.whole) + float64(a.part)/float64(onePeriod)
}

// DropBacklog discards the whole steps that are due, and returns their number.
// The part of a step stays, so that alpha keeps its rhythm.
func (a *Accumulator) DropBacklog() int64 {
	dropped := a.whole
	a.whole = 0
	return int64(dropped)
}

// Rate returns the rate of the step under way.
func (a *Accumulator) Rate() Rate { return a.rate }

// SetRate changes the rate once the step under way is done. Changing it
// sooner would change alpha, and a blended picture could move backward.
func (a *Accumulator) SetRate(rate Rate) {
	rate.mustBeUsable()
	a.nextRate = rate
	if a.rate == 0 { // the zero value has no step under way
		a.rate = rate
	}
}

// adoptNextRate restates the time held in steps of the new rate.
func (a *Accumulator) adoptNextRate() {
	if a.nextRate == a.rate {
		return
	}
	from, to := a.rate.Millihertz(), a.nextRate.Millihertz()
	whole, rest := mulDiv(a.whole, to, from)
	// Rounded down, a step could fall just short of the frame that it is due in.
	part := divideRoundingUp(rest*onePeriod+a.part*to, from)
	a.rate = a.nextRate
	a.whole = whole + part/onePeriod
	a.part = part % onePeriod
}
