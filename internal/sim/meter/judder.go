package meter

import (
	"math"
	"time"
)

// Sight is a frame as it reached the screen.
type Sight struct {
	Number, Tick  int64
	Started, Seen time.Duration
	Shown         float64 // the simulated instant that was drawn
	FountainShown float64 // 0 if there is none, or it has yet to move
}

// evenness holds how far each frame moved the world on against how long the eye waited for it.
// It keeps only sums, since the speed that turns the one into the other is not known until the end.
type evenness struct {
	count                                 float64
	moved, waited                         float64
	movedSquared, products, waitedSquared float64
}

func evennessOf(moved, waited float64) evenness {
	return evenness{
		count: 1, moved: moved, waited: waited,
		movedSquared: moved * moved, products: moved * waited, waitedSquared: waited * waited,
	}
}

func (e *evenness) merge(other evenness) {
	e.count += other.count
	e.moved += other.moved
	e.waited += other.waited
	e.movedSquared += other.movedSquared
	e.products += other.products
	e.waitedSquared += other.waitedSquared
}

// seconds returns the judder: the root mean square of moved / speed − waited.
func (e *evenness) seconds() float64 {
	slowness := ratio(e.waited, e.moved)
	squares := e.movedSquared*slowness*slowness - 2*e.products*slowness + e.waitedSquared
	return math.Sqrt(ratio(max(squares, 0), e.count)) // rounding can take the sum just under 0
}

// percent returns that as a share of the mean wait.
func (e *evenness) percent() float64 { return 100 * ratio(e.seconds(), ratio(e.waited, e.count)) }

// tallyOfSight returns the tally of a single frame on the screen.
func tallyOfSight(last, now *Sight) tally {
	t := tally{seen: 1}
	t.screenDelay.add((now.Seen - now.Started).Seconds())
	waited := (now.Seen - last.Seen).Seconds()
	if last.Tick == 0 || waited <= 0 { // nothing moves before the first step, and a new display may be sooner
		return t
	}
	t.evenness = evennessOf(now.Shown-last.Shown, waited)
	t.frameEvenness = evennessOf((now.Started - last.Started).Seconds(), waited)
	if last.FountainShown > 0 && now.FountainShown > 0 {
		t.fountainEvenness = evennessOf(now.FountainShown-last.FountainShown, waited)
	}
	return t
}
