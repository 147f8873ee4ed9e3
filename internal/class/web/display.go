package web

import (
	"sync/atomic"
	"time"

	"fixstep/internal/cells"
	"fixstep/internal/class/access"
	"fixstep/internal/sim/setup"
	"fixstep/internal/term"
	"fixstep/internal/term/host"
	"fixstep/internal/term/keys"
)

// window is the view that a page last asked for.
type window struct {
	view    atomic.Pointer[view]
	changed chan struct{}
}

func newWindow() *window { return &window{changed: make(chan struct{}, 1)} }

func (w *window) set(asked view) {
	asked.Columns = min(max(asked.Columns, minColumns), access.MaxWidth)
	asked.Rows = min(max(asked.Rows, minRows), access.MaxHeight)
	if asked.Judder != host.UnsteadyLink && asked.Judder != host.BrowserScreen {
		asked.Judder = host.NoCulprit
	}
	w.view.Store(&asked)
	term.Nudge(w.changed)
}

// display fits a student's screen to a page. It is the driver's App, and its Encoder.
type display struct {
	term.App
	seat        access.Seat
	window      *window
	view        *view // as last taken from the window
	encodedView *view
	encoder     encoder
	changes     uint64 // of the view and the text, for Version

	askToLeave func()

	text        unsent[host.Text]
	textAt      time.Time
	textVersion uint64 // the App's, at that time
	live        unsent[host.Live]
	liveAt      time.Time

	now     time.Time // by the driver's count, which is what moves the run
	lastDue time.Time // as the page was told
}

func (d *display) size() (width, height int) { return d.view.Columns, d.view.Rows }

func (d *display) Version() uint64 { return d.App.Version() + d.changes }

// Handle leaves quitting to the page, which must ask first and then forget the student.
func (d *display) Handle(event keys.Event) host.Request {
	if event.Mouse != keys.Drag {
		d.textAt = time.Time{}
		d.liveAt = time.Time{}
	}
	request := d.App.Handle(event)
	if request == host.Quit {
		d.askToLeave()
		return host.Nothing
	}
	return request
}

// Advance lets the run of a hidden page rest. The run takes that for a suspension, and does not catch up.
func (d *display) Advance(elapsed time.Duration, more func() bool) time.Duration {
	d.now = d.now.Add(elapsed)
	d.takeView()
	if d.view.Hidden {
		return setup.Forever
	}
	wait := d.App.Advance(elapsed, more)
	if isUpToDate := d.updateText(); !isUpToDate {
		return min(wait, textInterval)
	}
	return wait
}

func (d *display) takeView() {
	latest := d.window.view.Load()
	if latest == d.view {
		return
	}
	// The theme can also be chosen in a menu, so only a new wish counts.
	if d.view == nil || latest.Light != d.view.Light {
		d.seat.UseLightTheme(latest.Light)
	}
	d.view = latest
	d.changes++
}

// updateText looks at the screen's words, unless it did a moment ago. They change far less often than the picture.
// A new question never waits.
func (d *display) updateText() (isUpToDate bool) {
	version := d.App.Version()
	if d.text.latest != nil && version == d.textVersion {
		return true
	}
	if time.Since(d.textAt) < textInterval && d.seat.Question() == d.text.latest.Question {
		return false
	}
	d.textAt = time.Now()
	d.textVersion = version
	if changed := d.text.set(d.seat.Text()); changed {
		d.changes++
	}
	return true
}

func (d *display) Draw(grid *cells.Grid, link host.Link) {
	if !d.view.Hidden {
		link.PictureOnly = d.view.PictureOnly
		d.App.Draw(grid, link)
	}
}

// judder is what the page says adds some. It alone knows when its pictures reach the screen.
func (d *display) judder() host.Culprit { return d.view.Judder }

func (d *display) Encode(grid *cells.Grid) []byte {
	if d.view.Hidden {
		return nil
	}
	d.encodedView = d.view
	return d.encoder.encode(grid, d.takeExtras())
}

func (d *display) EncodePatch(patch *cells.Patch) (frame []byte, ok bool) {
	if d.view != d.encodedView || !d.encoder.hasGrid() {
		return nil, false
	}
	return d.encoder.encodePatch(patch, d.takeExtras()), true
}

func (d *display) takeExtras() extras {
	due := d.seat.PictureDue(d.now)
	if isStill := due.IsZero(); d.view.PictureOnly && (isStill || d.now.Sub(d.liveAt) >= liveInterval) {
		d.liveAt = d.now
		d.live.set(d.seat.Live())
	}
	more := extras{text: d.text.take(), live: d.live.take()}
	if isNewPicture := due.Sub(d.lastDue) >= time.Millisecond; isNewPicture {
		more.sinceLastDue = due.Sub(d.lastDue).Round(time.Microsecond)
		d.lastDue = d.lastDue.Add(more.sinceLastDue)
	}
	return more
}

func (d *display) Forget() { d.encoder.forget() }
