package term

import (
	"io"
	"sync"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

const (
	shortestFrame = time.Second / 120
	// recheck is how often a blocked link is looked at, in case its answers were lost.
	recheck = 100 * time.Millisecond
)

// show sends the present picture if it may, and otherwise returns when to try again.
// A picture that must wait is never queued: the next try draws a fresh one.
func (d *driver) show(now time.Time) time.Duration {
	d.noteFinishedWrite()
	if now.Before(d.nextFrame) {
		return d.nextFrame.Sub(d.advancedAt)
	}
	if d.writing || !d.linkHasRoom(now) {
		d.echoIfSilent(now)
		return recheck
	}

	d.scheduleNextFrame(now)
	link := d.measureLink(now)
	if picture := d.draw(link); len(picture) > 0 {
		d.send(picture, now)
	}
	return setup.Forever
}

// noteFinishedWrite frees the writer if it has succeeded, without waiting for it.
func (d *driver) noteFinishedWrite() {
	select {
	case err := <-d.written:
		if err != nil {
			d.written <- err // left for await, which ends the driving
			return
		}
		d.writing = false
	default:
	}
}

func (d *driver) scheduleNextFrame(now time.Time) {
	d.nextFrame = d.nextFrame.Add(shortestFrame)
	if d.nextFrame.Before(now) {
		d.nextFrame = now.Add(shortestFrame / 2) // the half is slack for a late timer
	}
}

// measureLink counts the picture about to be sent, and returns what is known of the link.
func (d *driver) measureLink(now time.Time) host.Link {
	pacer := d.activePacer(now)
	worthReporting := true
	isRunning := d.runMoved && d.appWait != setup.Forever
	if isRunning {
		isMeasured := d.rate.count(now)
		isFirstPicture := d.drawnArea == cells.Rect{}
		worthReporting = isMeasured || isFirstPicture
		if overSSH := d.Echo != nil || d.MayCompress; isMeasured && overSSH {
			d.isUnsteady = pacer.jitter.isFelt(d.rate.perSecond, d.isUnsteady)
		}
	}
	link := host.Link{
		Mode:        d.Mode,
		Shown:       d.rate.perSecond,
		Delay:       pacer.delay,
		Limited:     d.rate.linkLimited && !d.rate.busy, // a busy server reads answers late too
		RoundTrip:   pacer.roundTrip,
		MayCompress: d.MayCompress,
		Busy:        d.rate.busy,
	}
	if d.Judder != nil {
		link.Judder = d.Judder()
	} else if d.isUnsteady {
		link.Judder = host.UnsteadyLink
	}
	if d.Report != nil && worthReporting {
		d.Report(link)
	}
	return link
}

// spareGrids is shared by all drivers, so that a class draws in memory that the processor still has at hand.
var spareGrids = sync.Pool{New: func() any { return &cells.Grid{} }}

// draw returns the bytes that bring the screen up to date.
func (d *driver) draw(link host.Link) []byte {
	d.drawnVersion = d.app.Version()
	d.stale = false
	d.runMoved = false
	width, height := d.usableSize()
	if sameSize := d.drawnArea == (cells.Rect{W: width, H: height}); sameSize {
		if frame, ok := d.patch(link); ok {
			return frame
		}
	}
	grid := spareGrids.Get().(*cells.Grid)
	defer spareGrids.Put(grid)
	grid.Resize(width, height)
	d.app.Draw(grid, link)
	d.drawnMode = grid.Mode
	d.drawnArea = grid.Bounds()
	return d.Encoder.Encode(grid)
}

func (d *driver) patch(link host.Link) (frame []byte, ok bool) {
	encoder, takesPatches := d.Encoder.(PatchEncoder)
	if !takesPatches || d.Patch == nil {
		return nil, false
	}
	patch := d.Patch(link)
	if patch == nil {
		return nil, false
	}
	return encoder.EncodePatch(patch)
}

// send adds the queries that are due to a picture, and starts to write it.
func (d *driver) send(picture []byte, now time.Time) {
	var probe []byte
	if d.pacer.sent == 0 && d.drawnMode < cells.ASCII && d.Query == "" {
		probe = []byte(d.parser.answers.askWidth())
	}
	if d.pacer.wantsProbe(now) {
		probe = append(probe, d.parser.answers.askStatus(now)...)
		d.pacer.send(0, now)
	}

	d.frame = append(d.frame[:0], picture...)
	unasked := d.pacer.letsPassUnasked(len(picture), now)
	if !unasked {
		d.frame = append(d.frame, d.parser.answers.askStatus(now)...)
		d.pacer.send(len(d.frame), now)
	}
	if d.Echo != nil && !d.pacer.hasAnswered {
		d.echoPacer.send(len(d.frame), now)
	}
	d.writing = true
	d.outputs <- output{probe: probe, frame: d.frame}
}

// output is a frame, and any queries that go ahead of it.
type output struct {
	probe, frame []byte
}

// writeTo writes the two parts apart, or SSH would put them in one packet.
func (o output) writeTo(w io.Writer) error {
	if len(o.probe) > 0 {
		if _, err := w.Write(o.probe); err != nil {
			return err
		}
	}
	_, err := w.Write(o.frame)
	return err
}

// writeOutputs has a goroutine of its own, so that a stalled terminal stops neither the run nor its keys.
func (d *driver) writeOutputs() {
	for next := range d.outputs {
		d.written <- next.writeTo(d.Output)
	}
}

// writeInline does the writer's work, for a terminal that has none. It comes after a turn, so that no other waits.
func (d *driver) writeInline() error {
	if !d.WritesInline || !d.writing {
		return nil
	}
	next := <-d.outputs
	err := next.writeTo(d.Output)
	d.writing = false
	d.echoIfSilent(time.Now())
	return err
}
