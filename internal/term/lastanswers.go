package term

import (
	"context"
	"time"
)

// How long the last answers are waited for, by whether the terminal has ever given one.
const (
	lastAnswerWait     = 3 * time.Second
	unlikelyAnswerWait = 300 * time.Millisecond
)

// awaitLastAnswers waits for the last frame to be written, and for the answers that are still due.
// Left unread, they would be typed into the user's shell.
func (d *driver) awaitLastAnswers(ctx context.Context) {
	start := time.Now()
	ended := ctx.Done()
	var outOfTime <-chan time.Time
	for d.writing || d.expectsAnswer(time.Now()) {
		deadline := start.Add(d.longestLastWait()) // it gets later once the terminal has answered at all
		select {
		case <-time.After(time.Until(deadline)):
			return
		case <-ended:
			ended = nil
			if d.StopWithin > 0 {
				outOfTime = time.After(d.StopWithin)
			}
		case <-outOfTime:
			return
		case err := <-d.written:
			d.writing = false
			if err != nil {
				return
			}
		case data, open := <-d.Input:
			if !open {
				return
			}
			d.receive(data)
			d.parser.events = nil
		}
	}
}

// expectsAnswer does not go by the pacer's frames, since it gives those up when their answers are overdue.
func (d *driver) expectsAnswer(now time.Time) bool {
	hasShell := d.Query == ""
	return hasShell && d.parser.answers.onTheirWay(now) && !d.pacer.silent(now)
}

func (d *driver) longestLastWait() time.Duration {
	if d.pacer.hasAnswered {
		return lastAnswerWait
	}
	return unlikelyAnswerWait
}
