package term

import "time"

// A terminal that does not answer is paced by echoes from its machine, in a pacer of their own. The terminal's pacer
// keeps its frames meanwhile: a slow terminal may answer after all, and the echoes then say nothing of its queue.

// activePacer returns the pacer that the link is judged by.
func (d *driver) activePacer(now time.Time) *pacer {
	if d.Echo != nil && d.pacer.silent(now) {
		return &d.echoPacer
	}
	return &d.pacer
}

// linkHasRoom always holds if neither the terminal nor its machine answers.
func (d *driver) linkHasRoom(now time.Time) bool {
	if d.Echo == nil && d.pacer.silent(now) {
		return true
	}
	return d.activePacer(now).ready(now)
}

// echo is an answer from the far machine: it has every frame up to a number.
type echo struct {
	number int64
	took   time.Duration
}

// echoIfSilent asks the far machine, if its terminal does not answer and nothing else is under way.
func (d *driver) echoIfSilent(now time.Time) {
	if d.Echo == nil || d.echoing || d.writing || !d.pacer.silent(now) {
		return
	}
	d.startEcho()
}

func (d *driver) startEcho() {
	d.echoing = true
	number := d.echoPacer.sent
	start := time.Now()
	go func() {
		if err := d.Echo(); err == nil {
			d.echoed <- echo{number: number, took: time.Since(start)}
		}
	}()
}
