package term

import (
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/lab"
)

// show sends the present picture if it may, and otherwise returns when to try again.
// A picture that must wait is never queued: the next try draws a fresh one.
func (d *driver) show(now time.Time) time.Duration {
	if d.writing && len(d.written) > 0 {
		d.writing = <-d.written != nil // after a failure the input closes too
	}
	unpaced := d.pacer.silent(now) && d.Echo == nil
	switch {
	case now.Before(d.nextFrame):
		return d.nextFrame.Sub(d.advanced)
	case d.writing || !unpaced && !d.pacer.ready(now):
		d.askForEcho(now)
		return recheck
	}
	if d.nextFrame = d.nextFrame.Add(shortestFrame); d.nextFrame.Before(now) {
		d.nextFrame = now.Add(shortestFrame / 2) // the half is slack for a late timer
	}
	measured := d.moved && d.gauge.count(now)
	link := host.Link{Mode: d.Mode, Shown: d.gauge.shown, Delay: d.pacer.delay, Limited: d.gauge.limited}
	if d.Report != nil && (measured || !d.moved) {
		d.Report(link)
	}
	d.drawn, d.stale, d.moved = d.app.Version(), false, false
	d.grid.Resize(d.size())
	d.app.Draw(&d.grid, link)
	if picture := d.Encoder.Encode(&d.grid); len(picture) > 0 {
		d.send(picture, now, unpaced)
	}
	return lab.Forever
}

// size gives 80x24 for a terminal that does not know its own.
func (d *driver) size() (width, height int) {
	if width, height = d.Size(); width <= 0 || height <= 0 {
		return 80, 24
	}
	return min(width, maxWidth), min(height, maxHeight)
}

func (d *driver) send(picture []byte, now time.Time, unpaced bool) {
	var probe []byte
	if d.pacer.sent == 0 && d.grid.Mode < cells.ASCII {
		probe = []byte(widthQuery)
	}
	if d.pacer.wantsProbe(now) {
		probe = append(probe, statusQuery...)
		d.pacer.send(0, now)
	}
	if d.frame = append(d.frame[:0], picture...); !d.pacer.silent(now) {
		d.frame = append(d.frame, statusQuery...)
	}
	if !unpaced {
		d.pacer.send(len(d.frame), now)
	}
	d.writing = true
	d.frames <- [2][]byte{probe, d.frame}
}

func (d *driver) askForEcho(now time.Time) {
	if d.Echo == nil || d.echoing || d.writing || !d.pacer.silent(now) {
		return
	}
	d.echo()
}

// echo is an answer from the far machine: it has every frame up to a number.
type echo struct {
	number int64
	took   time.Duration
}

func (d *driver) echo() {
	d.echoing = true
	go func(number int64, start time.Time) {
		if d.Echo() == nil {
			d.echoed <- echo{number, time.Since(start)}
		}
	}(d.pacer.sent, time.Now())
}
