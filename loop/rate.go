package loop

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"time"
)

// Rate is a frequency in hertz, from 0.001 to 1000. It counts to the nearest
// millihertz, which holds 59.94 exactly. Keeping time by any other rate panics.
type Rate float64

// Hz is one event a second.
const Hz Rate = 1

const millihertzPerHz = 1000

// onePeriod is nanoseconds × millihertz for one period of any rate.
const onePeriod = uint64(time.Second) * millihertzPerHz

// Millihertz returns the rate as a whole number, for arithmetic that must be exact.
func (r Rate) Millihertz() uint64 {
	r.mustBeUsable()
	return uint64(math.Round(float64(r) * millihertzPerHz))
}

func (r Rate) mustBeUsable() {
	if usable := r >= 0.001 && r <= 1000; !usable { // NaN fails both comparisons
		panic(fmt.Sprintf("loop: a rate must be from 0.001 to 1000 Hz, and this one is %g Hz", float64(r)))
	}
}

// PerSecond returns the rate in hertz, to the nearest millihertz.
func (r Rate) PerSecond() float64 { return math.Round(float64(r)*millihertzPerHz) / millihertzPerHz }

// Seconds returns the length of one period: the dt of a step.
func (r Rate) Seconds() float64 { return millihertzPerHz / float64(r.Millihertz()) }

// String returns the rate in hertz, without a unit: "59.94".
func (r Rate) String() string { return strconv.FormatFloat(r.PerSecond(), 'f', -1, 64) }

// TimeOf returns how long n periods last, rounded up to a nanosecond. Rounded
// down, a 60 Hz frame would often end just short of its 60 Hz step.
func (r Rate) TimeOf(n int64) time.Duration {
	nanoseconds, rest := mulDiv(uint64(n), onePeriod, r.Millihertz())
	if rest > 0 {
		nanoseconds++
	}
	return time.Duration(nanoseconds)
}

// countIn returns how many whole periods fit in d.
func (r Rate) countIn(d time.Duration) int64 {
	count, _ := mulDiv(uint64(max(d, 0)), r.Millihertz(), onePeriod)
	return int64(count)
}

// mulDiv divides a × b by c. The product has 128 bits, since 64 overflow
// after five hours at 1000 Hz.
func mulDiv(a, b, c uint64) (quotient, remainder uint64) {
	high, low := bits.Mul64(a, b)
	return bits.Div64(high, low, c)
}

func divideRoundingUp(a, b uint64) uint64 { return (a + b - 1) / b }
