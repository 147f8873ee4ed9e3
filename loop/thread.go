package loop

import (
	"sync"
	"time"
)

// Thread steps a simulation on a goroutine of its own and hands over its last
// two states. The lock is held only to swap them, never during a step, so a
// slow step cannot hold up a frame. The zero value is a thread that has stopped.
type Thread[State any] struct {
	rate Rate
	stop func()
	done chan struct{}

	mutex             sync.Mutex
	previous, current State
	finished          time.Time
}

// StartThread calls step at the given rate, with ticks counting from 1, until
// Stop. A late step starts as soon as the one before it ends. Readers keep the
// states that step returns, so step must not change them afterward.
func StartThread[State any](rate Rate, initial State, step func(tick int64) State) *Thread[State] {
	rate.mustBeUsable() // on the new goroutine, a panic would not point at the caller
	stopping := make(chan struct{})
	t := &Thread[State]{
		rate:     rate,
		stop:     sync.OnceFunc(func() { close(stopping) }),
		done:     make(chan struct{}),
		previous: initial,
		current:  initial,
		finished: time.Now(),
	}
	go t.run(t.finished, step, stopping)
	return t
}

func (t *Thread[State]) run(start time.Time, step func(tick int64) State, stopping <-chan struct{}) {
	defer close(t.done)
	for tick := int64(1); ; tick++ {
		// Each step is due by the start, not by the last step, so lateness does not add up.
		due := start.Add(t.rate.TimeOf(tick))
		select {
		case <-stopping:
			return
		case <-time.After(time.Until(due)):
		}
		state := step(tick)

		t.mutex.Lock()
		t.previous = t.current
		t.current = state
		t.finished = time.Now()
		t.mutex.Unlock()
	}
}

// Latest returns the last two states and the alpha to blend them by: the time
// since the last step finished, in steps, and at most 1.
func (t *Thread[State]) Latest() (previous, current State, alpha float64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	steps := time.Since(t.finished).Seconds() * t.rate.PerSecond()
	return t.previous, t.current, min(steps, 1)
}

// Stop ends the goroutine and waits for it. It may be called more than once.
func (t *Thread[State]) Stop() {
	if t.stop == nil {
		return
	}
	t.stop()
	<-t.done
}
