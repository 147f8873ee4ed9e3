package loop

import (
	"math/bits"
	"strconv"
	"time"
)

// Rate is a frequency in millihertz, which holds 59.94 Hz exactly.
// A usable rate lies above zero and at or below 1000 * Hz.
type Rate int64

// Hz is one event a second. Write 60 * loop.Hz.
const Hz Rate = 1000

// onePeriod is nanoseconds × millihertz for one period of any rate.
const onePeriod = uint64(time.Second) * uint64(Hz)

// PerSecond returns the rate in hertz.
func (r Rate) PerSecond() float64 { return float64(r) / float64(Hz) }

// Seconds returns the length of one period: the dt of a step.
func (r Rate) Seconds() float64 { return float64(Hz) / float64(r) }

// String returns the rate in hertz, without a unit: "59.94".
func (r Rate) String() string { return strconv.FormatFloat(r.PerSecond(), 'f', -1, 64) }

// TimeOf returns how long n periods last, rounded up to a nanosecond. Rounded
// down, a 60 Hz frame would often end just short of its 60 Hz step.
func (r Rate) TimeOf(n int64) time.Duration {
	nanoseconds, rest := mulDiv(uint64(n), onePeriod, uint64(r))
	if rest > 0 {
		nanoseconds++
	}
	return time.Duration(nanoseconds)
}

// countIn returns how many whole periods fit in d.
func (r Rate) countIn(d time.Duration) int64 {
	count, _ := mulDiv(uint64(max(d, 0)), uint64(r), onePeriod)
	return int64(count)
}

// mulDiv divides a × b by c. The product has 128 bits, since 64 overflow
// after five hours at 1000 Hz.
func mulDiv(a, b, c uint64) (quotient, remainder uint64) {
	high, low := bits.Mul64(a, b)
	return bits.Div64(high, low, c)
}

func divideRoundingUp(a, b uint64) uint64 { return (a + b - 1) / b }
