// Package term is the one live driver: it ties an App to a terminal's bytes and
// to the wall clock. Local and served terminals differ only in their Encoder.
package term

import (
	"context"
	"errors"
	"io"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/host"
	"fixstep/internal/keys"
	"fixstep/internal/lab"
)

// App is what a terminal shows. ui.Session is one.
type App interface {
	Handle(keys.Event) host.Request
	Advance(elapsed time.Duration, more func() bool) (wait time.Duration)
	Version() uint64
	Draw(*cells.Grid, host.Link)
	Finished() bool
}

// Encoder turns a grid into the bytes that bring the terminal up to date.
type Encoder interface {
	Encode(*cells.Grid) []byte
	Forget()
}

// Terminal is the far end.
type Terminal struct {
	Input   <-chan []byte // closed when the terminal is gone
	Output  io.Writer
	Encoder Encoder
	Mode    cells.Mode
	Size    func() (width, height int)
	Wake    <-chan struct{} // the size or the App has changed from outside

	// Echo, if set, returns once all that was written has reached the far
	// machine. It paces a terminal that answers no queries.
	Echo   func() error
	Share  float64         // of one core; 0 for no limit
	Report func(host.Link) // called about once a second
}

// InputOn and InputOff switch on and off the mouse and the marking of pasted text.
const (
	InputOn  = "\x1b[?1002h\x1b[?1006h\x1b[?2004h"
	InputOff = "\x1b[?2004l\x1b[?1006l\x1b[?1002l"
)

const (
	statusQuery = "\x1b[5n"
	// widthQuery asks where the cursor is after one half block. Some East Asian set-ups draw it two columns wide.
	widthQuery = "\x1b[H▀\x1b[6n"

	maxWidth, maxHeight = 1000, 500
	shortestFrame       = time.Second / 120
	// Slice is the longest that work goes on without a look at the keyboard.
	Slice = 12 * time.Millisecond
	// recheck is how often a blocked link is looked at, in case its answers were lost.
	recheck = 100 * time.Millisecond
)

// ErrGone reports that the terminal closed.
var ErrGone = errors.New("the terminal has gone")

type driver struct {
	Terminal
	app       App
	parser    parser
	pacer     pacer
	gauge     gauge
	allowance allowance
	grid      cells.Grid

	advanced, sliceEnd, nextFrame time.Time
	wait                          time.Duration // as the App last asked
	more                          func() bool
	drawn                         uint64 // the version that was last sent
	stale, moved                  bool   // the screen is out of date; and the run is why

	frame   []byte
	frames  chan [2][]byte // a probe, if any, and a frame
	written chan error
	writing bool
	echoed  chan echo
	echoing bool
}

// Drive shows an App until it asks to quit or suspend, its run ends, or ctx does.
func Drive(ctx context.Context, app App, terminal Terminal) (host.Request, error) {
	d := &driver{
		Terminal: terminal, app: app, allowance: allowance{share: terminal.Share}, advanced: time.Now(), stale: true,
		frames: make(chan [2][]byte, 1), written: make(chan error, 1), echoed: make(chan echo, 1),
	}
	d.more = func() bool { return time.Now().Before(d.sliceEnd) }
	// Writing has a goroutine of its own, so that a stalled terminal stops neither the run nor its keys.
	go func() {
		for parts := range d.frames {
			var err error
			for _, part := range parts { // apart, or SSH would put them in one packet
				if len(part) > 0 && err == nil {
					_, err = d.Output.Write(part)
				}
			}
			d.written <- err
		}
	}()
	defer close(d.frames)
	defer d.settle()

	if d.Echo != nil {
		d.echo() // measures the link while it is still empty
	}
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		request, wait := d.turn()
		if request != host.Nothing {
			return request, nil
		}
		if timer.Stop(); wait != lab.Forever {
			timer.Reset(wait)
		}
		if err := d.await(ctx, timer); err != nil {
			return host.Quit, err
		}
	}
}

// turn moves the App on, gives it the keys, and sends a picture if one is due.
// It returns how long there is nothing to do.
func (d *driver) turn() (host.Request, time.Duration) {
	start := time.Now()
	if rest := d.allowance.spend(start, start); rest > 0 {
		return host.Nothing, rest
	}
	wait := d.advance(start)
	if len(d.parser.events) > 0 {
		if request := d.handleKeys(); request != host.Nothing {
			return request, 0
		}
		if wait = d.advance(time.Now()); len(d.parser.events) > 0 {
			wait = 0
		}
	}
	if wait == lab.Forever {
		d.gauge.rest()
	}
	finished := d.app.Finished()
	if d.stale = d.stale || d.app.Version() != d.drawn; d.stale {
		wait = min(wait, d.show(time.Now()))
	}
	if finished && (!d.stale || !d.pacer.ready(start)) {
		return host.Quit, 0
	}
	if patience, waiting := d.parser.patience(); waiting {
		wait = min(wait, patience)
	}
	now := time.Now()
	if d.allowance.spend(start, now); wait == lab.Forever {
		return host.Nothing, wait
	}
	return host.Nothing, max(wait-now.Sub(d.advanced), d.nextFrame.Sub(now)/2)
}

func (d *driver) advance(now time.Time) time.Duration {
	before := d.app.Version()
	if now.Sub(d.advanced) >= d.wait { // a run that is shared may have been moved on by another driver
		before = d.drawn
	}
	d.sliceEnd = now.Add(Slice)
	wait := d.app.Advance(now.Sub(d.advanced), d.more)
	if d.advanced, d.wait = now, wait; d.app.Version() != before {
		if d.moved && now.After(d.nextFrame) && (d.writing || !d.pacer.ready(now)) {
			d.gauge.skipped++
		}
		d.moved = true
	}
	return wait
}

func (d *driver) handleKeys() host.Request {
	d.sliceEnd = time.Now().Add(Slice)
	for len(d.parser.events) > 0 && d.more() {
		event := d.parser.events[0]
		d.parser.events = d.parser.events[1:]
		if request := d.app.Handle(event); request == host.Repaint {
			d.Encoder.Forget()
		} else if request != host.Nothing {
			return request
		}
	}
	return host.Nothing
}

// await sleeps until something needs a turn.
func (d *driver) await(ctx context.Context, timer *time.Timer) error {
	for {
		var written <-chan error
		if d.stale && d.writing || d.writing && d.Echo != nil && !d.pacer.answers {
			written = d.written
		}
		input := d.Input
		if len(d.parser.events) > 0 {
			input = nil // what is not read yet waits with the sender
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-timer.C:
			d.parser.feed(nil, time.Now())
		case <-d.Wake:
			d.stale = true
		case err := <-written:
			if d.writing = false; err != nil {
				return ErrGone
			}
			d.askForEcho(time.Now())
		case answer := <-d.echoed:
			d.echoing = false
			d.pacer.echoed(answer.number, answer.took, time.Now())
		case data, open := <-input:
			if !open {
				return ErrGone
			}
			if d.receive(data); !d.stale && len(d.parser.events) == 0 && d.parser.state != afterEscape {
				continue // a mere answer changes nothing on screen
			}
		}
		return nil
	}
}

func (d *driver) receive(data []byte) {
	now := time.Now()
	for d.parser.feed(data, now); d.parser.acks > 0; d.parser.acks-- {
		d.pacer.answer(now)
	}
	if d.parser.cursorColumn == 3 {
		d.Mode, d.parser.cursorColumn, d.stale = asciiFor(d.Mode), 0, true
		d.Encoder.Forget()
	}
}

// settle waits a moment for the last frame and its answer. Left unread, the
// answer would be typed into the user's shell.
func (d *driver) settle() {
	patience := 300 * time.Millisecond
	if d.pacer.answers {
		patience = time.Second
	}
	deadline := time.After(patience)
	for d.writing || len(d.pacer.flights) > 0 && !d.pacer.silent(time.Now()) {
		select {
		case <-deadline:
			return
		case err := <-d.written:
			if d.writing = false; err != nil {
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
