package setup

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"fixstep/internal/words"
)

// Unit is what the numbers in a frame-time file count.
type Unit uint8

// The units, in the order of the table.
const (
	NoUnit Unit = iota
	Seconds
	Milliseconds
	Microseconds
	Nanoseconds
)

var (
	unitSymbols = [...]string{"auto", "s", "ms", "us", "ns"}
	unitLengths = [...]time.Duration{0, time.Second, time.Millisecond, time.Microsecond, time.Nanosecond}
)

func (u Unit) String() string { return unitSymbols[u] }

// Nanoseconds returns so many of the unit in whole nanoseconds. It is a float, since it may not fit a Duration.
func (u Unit) Nanoseconds(number float64) float64 {
	return math.Round(number * float64(unitLengths[u]))
}

// Unitless is frame lengths as written in a file that gives no unit, for frame-unit to read again.
type Unitless struct {
	Numbers []float64 // all above 0

	// A million frames are converted once, and not at each change of a setting.
	once   [len(unitLengths)]sync.Once
	chains [len(unitLengths)]Chain
}

// inUnit returns a chain as it is if its numbers count this unit.
func (c *Chain) inUnit(unit Unit) *Chain {
	u := c.Unitless
	if u == nil || unit == NoUnit {
		return c
	}
	u.once[unit].Do(func() {
		lengths := make([]time.Duration, len(u.Numbers))
		for i, number := range u.Numbers {
			// Just outside the limits is far enough for checkFrameUnit to refuse it.
			lengths[i] = time.Duration(min(max(unit.Nanoseconds(number), 1), float64(LongestCapturedFrame+1)))
		}
		u.chains[unit] = NewChain(c.Name, lengths)
		u.chains[unit].Unitless = u
	})
	return &u.chains[unit]
}

func (s *Settings) overridesUnit() bool {
	return s.Capture != nil && s.FrameUnit != NoUnit && s.Chain().Unitless != nil
}

func (s *Settings) checkFrameUnit() error {
	if !s.overridesUnit() {
		return s.checkGuessedUnit()
	}
	chain := s.Chain()
	var number float64
	switch {
	case chain.shortest < ShortestCapturedFrame:
		number = slices.Min(chain.Unitless.Numbers)
	case chain.longest > LongestCapturedFrame:
		number = slices.Max(chain.Unitless.Numbers)
	default:
		return nil
	}
	return fmt.Errorf("frame-unit: %s would have a frame of %v %s; allowed: %v to 24 hours",
		words.Plain(s.Capture.Name), number, s.FrameUnit, ShortestCapturedFrame)
}

// checkGuessedUnit refuses a guess that gives a frame rate which hardly any game has.
// A capture inside a recording has no Format, and plays as it was recorded.
func (s *Settings) checkGuessedUnit() error {
	const slowest, fastest = 1, 2000 // frames a second
	if s.Capture == nil || s.Capture.Format == "" || s.Chain().Unitless == nil {
		return nil
	}
	chain := s.Chain()
	meanFrame := chain.total / time.Duration(len(chain.Lengths))
	if meanFrame <= time.Second/slowest && meanFrame >= time.Second/fastest {
		return nil
	}
	return fmt.Errorf("frame-times: %s gives no unit, and in %s it would play at %.1f fps; "+
		"name the unit with --frame-unit s, ms, us or ns", s.Capture.Name, s.Capture.Unit, chain.FramesPerSecond())
}
