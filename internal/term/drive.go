package term

import (
	"context"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term/host"
)

// Slice is the longest that work goes on without a look at the keyboard.
const Slice = 12 * time.Millisecond

// UntilWoken is the wait of an App whose picture moves, but which signals Wake for each frame. It needs no timer.
const UntilWoken = setup.Forever - 1

// driver is the state of one call of Drive.
type driver struct {
	Served
	app        App
	parser     parser
	pacer      pacer
	rate       pictureRate
	cpu        cpuLimit
	isUnsteady bool // the link is, as last measured
	turns      turnTaker

	advancedAt time.Time     // when the App was last moved on
	appWait    time.Duration // how long it then said that it would not change
	slice      time.Duration // of this turn
	sliceEnd   time.Time
	inSlice    func() bool // made once, since a closure allocates

	drawnMode    cells.Mode
	drawnArea    cells.Rect
	drawnVersion uint64
	stale        bool      // the screen is out of date
	runMoved     bool      // it is out of date because of the run, and not a key or a new size
	dueAt        time.Time // when the present turn should have begun
	nextFrame    time.Time // no frame is sent before this

	frame   []byte // reused for each frame
	outputs chan output
	written chan error
	writing bool // an output's result has not yet been taken from written

	echoPacer pacer
	echoed    chan echo
	echoing   bool
}

func newDriver(app App, terminal Served) *driver {
	d := &driver{
		Served:     terminal,
		app:        app,
		cpu:        cpuLimit{share: terminal.Share},
		turns:      turnTaker{turns: terminal.Turns},
		advancedAt: time.Now(),
		dueAt:      time.Now(),
		stale:      true,
		outputs:    make(chan output, 1),
		written:    make(chan error, 1),
		echoed:     make(chan echo, 1),
	}
	d.parser.answers.statusQuery = terminal.Query
	d.pacer.alwaysAnswers = terminal.Query != ""
	d.inSlice = func() bool { return time.Now().Before(d.sliceEnd) }
	return d
}

// Drive shows an App until it asks to quit or suspend, its run ends, or ctx does.
func Drive(ctx context.Context, app App, terminal Terminal) (host.Request, error) {
	return Serve(ctx, app, Served{Terminal: terminal})
}

// Serve is Drive for one of a server's terminals.
func Serve(ctx context.Context, app App, terminal Served) (host.Request, error) {
	d := newDriver(app, terminal)
	if !d.WritesInline {
		go d.writeOutputs()
	}
	defer close(d.outputs)
	defer d.awaitLastAnswers(ctx)

	if d.Echo != nil {
		d.startEcho() // measures the link while it is still empty
	}
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		request, wait := d.turn()
		wakeAt := time.Now().Add(min(wait, time.Hour)) // Forever would overflow
		if err := d.writeInline(); err != nil {
			return host.Quit, ErrGone
		}
		if request != host.Nothing {
			return request, nil
		}
		if wait >= UntilWoken {
			timer.Stop()
		} else {
			timer.Reset(time.Until(wakeAt))
		}
		if err := d.await(ctx, timer); err != nil {
			return host.Quit, err
		}
		d.dueAt = earlier(wakeAt, time.Now())
	}
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// turn moves the App on, gives it the keys, and sends a picture if one is due.
// It returns how long there is nothing to do.
func (d *driver) turn() (host.Request, time.Duration) {
	if rest := d.cpu.restNeeded(time.Now()); rest > 0 {
		return host.Nothing, rest
	}
	d.slice = d.turns.take(d.appWait != UntilWoken)
	start := time.Now()
	defer d.endTurn(start)

	d.rate.noteTurn(d.Turns != nil && start.Sub(d.dueAt) > lateTurn)
	d.endOverduePaste(start)
	wait := d.advance(start)
	if d.parser.hasEvents() {
		if request := d.handleEvents(); request != host.Nothing {
			return request, 0
		}
		wait = d.advance(time.Now())
		if d.parser.hasEvents() {
			wait = 0
		}
	}
	if wait == setup.Forever {
		d.rate.reset()
	}

	finished := d.app.Finished()
	d.stale = d.stale || d.app.Version() != d.drawnVersion
	if d.stale {
		retry := d.show(time.Now())
		wait = min(wait, retry)
	}
	// A run that is over waits for its last picture only while the link has room.
	if finished && (!d.stale || !d.linkHasRoom(start)) {
		return host.Quit, 0
	}
	if timeout, pending := d.parser.timeout(); pending {
		wait = min(wait, timeout)
	}

	return host.Nothing, d.sleepTime(wait, time.Now())
}

func (d *driver) endTurn(start time.Time) {
	now := time.Now()
	d.cpu.addWork(start, now)
	d.turns.release(now.Sub(start))
}

// sleepTime turns a wait that counts from the last advance into one that counts from now.
func (d *driver) sleepTime(wait time.Duration, now time.Time) time.Duration {
	if wait >= UntilWoken {
		return wait
	}
	left := wait - now.Sub(d.advancedAt)
	// A fast display must not wake the driver for each of the frames that cannot be sent.
	shortest := d.nextFrame.Sub(now) / 2
	return max(left, shortest)
}

// advance moves the App on to now, and returns how long it will not change.
func (d *driver) advance(now time.Time) time.Duration {
	elapsed := now.Sub(d.advancedAt)
	before := d.app.Version()
	if elapsed >= d.appWait { // a run that is shared may have been moved on by another driver
		before = d.drawnVersion
	}
	d.sliceEnd = now.Add(d.slice)
	d.appWait = d.app.Advance(elapsed, d.inSlice)
	d.advancedAt = now

	if d.app.Version() != before {
		overdue := d.runMoved && now.After(d.nextFrame) // the picture before this one was never sent
		if overdue && (d.writing || !d.linkHasRoom(now)) {
			d.rate.skipped++
		}
		d.runMoved = true
	}
	return d.appWait
}

// endOverduePaste lets keys through again after a paste that never ends.
func (d *driver) endOverduePaste(now time.Time) {
	if d.parser.hasEvents() || !d.parser.pasteIsOverdue(now) {
		return
	}
	// The rest may only have been waiting while the driver was busy, and must not run as keys.
	select {
	case data := <-d.Input:
		d.receive(data)
	default:
	}
	if d.parser.pasteIsOverdue(now) {
		d.parser.pasting = false
	}
}

// handleEvents gives the App as many events as fit in a slice.
func (d *driver) handleEvents() host.Request {
	d.sliceEnd = time.Now().Add(d.slice)
	for d.parser.hasEvents() && d.inSlice() {
		request := d.app.Handle(d.parser.nextEvent())
		if request == host.Repaint {
			d.Encoder.Forget()
		} else if request != host.Nothing {
			return request
		}
	}
	return host.Nothing
}
