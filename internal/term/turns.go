package term

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	heavyTurn = 500 * time.Microsecond
	// queueingWeight takes two heavy turns. One may have been a light turn that was interrupted.
	queueingWeight = 3
	// roundTime is how long all the drivers in the queue may advance between them. Drawing comes on top.
	roundTime     = 200 * time.Millisecond
	shortestSlice = 2 * time.Millisecond
)

// Turns makes drivers with heavy runs queue for the processor. Go would run them all in rotation, and each step
// of a teacher's key would then wait for a whole round. Light runs do not queue, so heavy ones hardly hold them up.
type Turns struct {
	working chan struct{} // has room for one for each core
	waiting atomic.Int64
}

// NewTurns lets so many heavy drivers work at once.
func NewTurns(cores int) *Turns { return &Turns{working: make(chan struct{}, cores)} }

// turnTaker is one driver's part in Turns. With nil Turns, it never queues.
type turnTaker struct {
	turns  *Turns
	weight int // goes up by two with a heavy turn, and down by one with a light one
	queued bool
}

// take waits for a turn, and returns how long the App may advance in it.
func (t *turnTaker) take(keepsOwnTime bool) (slice time.Duration) {
	if t.turns != nil && keepsOwnTime {
		// Go runs what a timer woke before what the network did. On a busy server, answers would then hardly be read.
		runtime.Gosched()
	}
	slice = Slice
	t.queued = t.turns != nil && t.weight >= queueingWeight
	if t.queued {
		t.turns.waiting.Add(1)
		t.turns.working <- struct{}{}
		inQueue := t.turns.waiting.Add(-1) + 1
		slice = min(max(roundTime/time.Duration(inQueue), shortestSlice), Slice)
	}
	return slice
}

func (t *turnTaker) release(work time.Duration) {
	if work >= heavyTurn {
		t.weight = min(t.weight+2, 2*queueingWeight)
	} else {
		t.weight = max(t.weight-1, 0)
	}
	if t.queued {
		runtime.Gosched() // or Go would go straight from one heavy turn to the next, and put off all else
		<-t.turns.working
	}
}
